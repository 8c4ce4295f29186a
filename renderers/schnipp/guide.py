"""Schnipp taught in one picture."""

from bot.engine.language import cache_by_language, tr
from bot.engine.scene import Picture
from renderers.kit import furniture, pages, theme
from renderers.kit.aid import AID
from renderers.kit.stage import Sprite
from renderers.kit.text import label
from renderers.schnipp import art, ground


@cache_by_language()
def picture() -> Picture:
    lawn = furniture.card(*pages.STEP_ART, art.LAWN).at((0, 0))
    roll = [lawn, art.die(4, 84).at((-100, 0))]
    for x, number, flicks in ((10, 1, 3), (104, 2, 1)):
        roll.append(art.pawn(0, number, 0, 1.3).at((x, 6)))
        roll += [art.pip(True).at((x + 13 * (2 * n + 1 - flicks), 62)) for n in range(flicks)]
    board, (width, height) = ground.board("lawn").image, pages.STEP_ART
    left, top = board.width - width - 9, (board.height - height) // 2
    goal_end = board.crop((left, top, left + width, top + height))
    goal_end.putalpha(lawn.sprite.image.getchannel("A"))
    shoot = [
        Sprite(goal_end).at((0, 0)),
        *furniture.dotted((-120, 40), (-50, 22), furniture.dot(4, AID, theme.SNOW)),
        *furniture.dotted((-30, 18), (130, -22), furniture.dot(3, theme.SNOW), 16),
        art.pawn(0, 3).at((-120, 40)),
        art.ball().at((-30, 18)),
    ]
    foul = [lawn, art.pawn(0, 2).at((-120, 24)), art.pawn(1, 1, art.FALL_STEPS).at((-54, 30))]
    foul += [*(art.star().at(spot) for spot in ((-44, -14), (-16, -22), (10, -8))), art.card(False, 110).at((98, 0))]
    win = [lawn, label("2–1", 96, theme.GOLD, edge=theme.INK).at((50, 0)), art.ball(46).at((-98, 0))]
    return pages.guide(
        "Schnipp Es!",
        [
            (tr("Roll for flicks"), tr("The die gives your flicks. It stays on the pitch, in the way."), roll),
            (tr("Flick at the ball"), tr("Pick a shot or a pass. The ball carries straight on."), shoot),
            (tr("Stay on your feet"), tr("If any pawn falls, your move ends. If it's theirs, you get a card."), foul),
            (tr("Score two goals"), tr("Put the ball in their net. If you put it out, it's their ball."), win),
        ],
    )
