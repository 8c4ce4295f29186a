"""A turn in motion: the walk, off one edge and on at the other, and then the blow dryer or the coin."""

from collections.abc import Iterator, Sequence

from bot.engine.language import tr
from bot.engine.phrases import shortened
from bot.engine.scene import Picture, Turn
from bot.games.meltdown.model import Event, Melted, MeltedOwn, Moved, Paid, Snowman, State
from renderers.kit import furniture
from renderers.kit.canvas import between, eased
from renderers.kit.encode import Frame, animation
from renderers.kit.stage import Placed
from renderers.kit.text import NAME, names_of
from renderers.meltdown import art, board, crowd, trail, words

STEP_MS, SET_OUT_MS, PUFF_MS, SETTLE_MS = 360, 520, 170, 480
FRAMES_A_STEP, PUFFS, COIN_FRAMES = 6, 4, 10
WALKING_FRAMES = 18
"""About as many as a replay spends on walking: long walks get fewer to a step, which keeps the file small."""
MOST_TURNS = 3


def picture(scene: words.MeltdownScene) -> Picture | None:
    names = names_of(scene)
    turns = [
        turn
        for turn in scene.unseen_turns
        if any(isinstance(e, Moved | Melted | MeltedOwn | Paid) for e in turn.events)
    ]
    if not turns:
        return None
    turns = turns[-MOST_TURNS:]
    steps = sum(event.route.distance for turn in turns for event in turn.events if isinstance(event, Moved))
    smoothness = max(2, min(FRAMES_A_STEP, WALKING_FRAMES // max(1, steps)))
    fixed = board.cards(scene.view, names)  # as they end up: changing them makes the file much larger
    frames = [frame for turn in turns for frame in _turn(turn, names, fixed, smoothness)]
    ground = board.background(scene.view.tiles, len(names))
    return animation(ground, frames[:-1], board.layout(scene), words.alt(scene))


def _turn(
    turn: Turn[State, Event], names: Sequence[str], fixed: Sequence[Placed], frames_a_step: int
) -> Iterator[Frame]:
    """It ends on a still of the result, which the last turn has no need of."""
    before, snowmen = turn.before, list(turn.before.snowmen)
    news = furniture.caption(words.last_move(turn.events, [shortened(name, 14) for name in names]), board.CAPTION_Y)
    under, over = board.fields(before)
    deed = tr("{name} answers", name=NAME) if before.held_up else tr("{name} moves", name=NAME)
    over += [*fixed, *furniture.headline(names[turn.seat], deed, turn.seat, badge=art.badge), news]
    for event in turn.events:
        if isinstance(event, Moved):
            under += trail.line(event.snowman.square, event.route)
            over += trail.signs(event.snowman.square, event.route)
            yield Frame([*under, *crowd.everyone(snowmen), *over], SET_OUT_MS)
            snowmen.remove(event.snowman)
            scenery = [*under, *crowd.everyone(snowmen), *over]
            yield from (Frame([*scenery, walker], STEP_MS // frames_a_step) for walker in _walk(event, frames_a_step))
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


def _walk(moved: Moved, frames_a_step: int) -> Iterator[Placed]:
    sprite = art.snowman(moved.snowman.seat, moved.snowman.size)
    for stride in trail.strides(moved.snowman.square, moved.route):
        for frame in range(frames_a_step):
            share = (frame + 1) / frames_a_step
            x, y = stride.at(eased(share - 0.5 / frames_a_step))
            yield sprite.at((x, y + crowd.GROUND - 150 * share * (1 - share)), art.FEET)


def _dryer(snowmen: Sequence[Snowman], victim: Snowman, puff: int) -> Placed:
    left, _, right, bottom = crowd.find(snowmen, victim).box
    return art.dryer(puff).at(((left + right) / 2 + 56, bottom - 22))
