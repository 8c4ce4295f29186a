"""A turn in motion: the walk, off one edge and on at the other, and then the blow dryer or the coin."""

from collections.abc import Iterator, Sequence

from bot.engine.phrases import shortened
from bot.engine.scene import Picture, Turn
from bot.games.meltdown.model import Event, Melted, MeltedOwn, Moved, Paid, Snowman, State
from renderers.kit import furniture
from renderers.kit.canvas import between, eased
from renderers.kit.encode import Frame, animation
from renderers.kit.stage import Placed
from renderers.meltdown import art, board, crowd, trail, words

SET_OUT_MS, PUFF_MS, SETTLE_MS = 320, 110, 400
FRAMES_A_STEP, PUFFS, COIN_FRAMES = 6, 4, 10
MOST_TURNS = 3


def picture(scene: words.MeltdownScene) -> Picture | None:
    names = board.names_of(scene)
    turns = [
        turn
        for turn in scene.unseen_turns
        if any(isinstance(e, Moved | Melted | MeltedOwn | Paid) for e in turn.events)
    ]
    if not turns:
        return None
    frames = [frame for turn in turns[-MOST_TURNS:] for frame in _turn(turn, names)]
    ground = board.background(scene.view.tiles, len(names))
    return animation(ground, frames[:-1], board.layout(scene), words.alt(scene), board.palette())


def _turn(turn: Turn[State, Event], names: Sequence[str]) -> Iterator[Frame]:
    """It ends on a still of the result, which the last turn has no need of."""
    before, snowmen = turn.before, list(turn.before.snowmen)
    news = furniture.caption(words.last_move(turn.events, [shortened(name, 14) for name in names]), board.CAPTION_Y)
    under, over = board.fields(before.fields)
    over += [*board.heading(before, names), *board.cards(before, names), news]
    for event in turn.events:
        if isinstance(event, Moved):
            under += trail.line(event.snowman.square, event.route)
            over += trail.signs(event.snowman.square, event.route)
            yield Frame([*under, *crowd.everyone(snowmen), *over], SET_OUT_MS)
            snowmen.remove(event.snowman)
            scenery = [*under, *crowd.everyone(snowmen), *over]
            yield from (Frame([*scenery, walker]) for walker in _walk(event))
            snowmen.append(event.snowman._replace(square=event.to))
        elif isinstance(event, Melted | MeltedOwn):
            scenery = [*under, *crowd.everyone(snowmen), *over]
            yield from (Frame([*scenery, _dryer(snowmen, event.victim, puff)], PUFF_MS) for puff in range(PUFFS))
        elif isinstance(event, Paid):
            scenery, purses = (
                [*under, *crowd.everyone(snowmen), *over],
                (board.purse(event.victim.seat), board.purse(event.seat)),
            )
            for step in range(COIN_FRAMES + 1):
                yield Frame([*scenery, art.coin(56).at(between(*purses, eased(step / COIN_FRAMES)))])
    yield Frame([*under, *crowd.everyone(turn.after.snowmen), *over], SETTLE_MS)


def _walk(moved: Moved) -> Iterator[Placed]:
    sprite = art.snowman(moved.snowman.seat, moved.snowman.size)
    for stride in trail.strides(moved.snowman.square, moved.route):
        for frame in range(FRAMES_A_STEP):
            share = (frame + 1) / FRAMES_A_STEP
            x, y = stride.at(eased(share - 0.5 / FRAMES_A_STEP))
            yield sprite.at((x, y + crowd.GROUND - 150 * share * (1 - share)), art.FEET)


def _dryer(snowmen: Sequence[Snowman], victim: Snowman, puff: int) -> Placed:
    left, _, right, bottom = crowd.find(snowmen, victim).box
    return art.dryer(puff).at(((left + right) / 2 + 56, bottom - 22))
