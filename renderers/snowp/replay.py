"""A Snowp flick in motion, from the tracks stored with its move."""

from collections.abc import Sequence

from bot.engine.language import tr
from bot.engine.scene import Picture
from bot.games.snowp import field
from bot.games.snowp.model import Bell, Flicked, Phase, Position
from renderers.kit.canvas import between, eased
from renderers.kit.encode import FRAME_MS, Frame, animation
from renderers.kit.stage import Placed
from renderers.kit.text import NAME, names_of
from renderers.snowp import art, board, words

SLOW_MOTION = 2.2
"""A real flick is over in half a second, which is too quick to follow."""
WIND_UP_MS, LANDED_MS = 360, 480
FLIGHT_FRAMES = 9
MOST_FLICKS = 5


def picture(scene: words.SnowpScene) -> Picture | None:
    names = names_of(scene)
    flicks = [
        (turn.before.position, event, turn.after.position)
        for turn in scene.unseen_turns
        for event in turn.events
        if isinstance(event, Flicked)
    ]
    if not flicks:
        return None
    frames = [frame for flick in flicks[-MOST_FLICKS:] for frame in _flick(*flick, names, not scene.is_highlight)]
    ground = board.background(scene.view.position.sides)
    return animation(ground, frames, _landed(frames) if scene.is_highlight else board.layout(scene), words.alt(scene))


def _landed(frames: Sequence[Frame]) -> Sequence[Placed]:
    """The ring on its catch."""
    return next(frame.pieces for frame in reversed(frames) if frame.ms == LANDED_MS)


def _flick(before: Position, flick: Flicked, after: Position, names: Sequence[str], scores: bool) -> list[Frame]:
    fixed = [
        *board.circles(before),
        *board.heading(before, names, tr("{name} flicks", name=NAME)),
        *board.sleds(before, names, scores),
    ]
    steps = max(1, round(flick.motion.seconds * SLOW_MOTION * 1000 / FRAME_MS))
    frames = []
    for step in range(steps + 1):
        spots = flick.motion.at(flick.motion.seconds * step / steps)
        lying = [Bell(bell.colour, spots.get(index + 1, bell.at)) for index, bell in enumerate(before.bells)]
        ring = art.ring(flick.seat).at(board.pixel(spots[0]))
        ms = WIND_UP_MS if step == 0 else LANDED_MS if step == steps else FRAME_MS
        frames.append(Frame([*fixed, *board.bells(lying), ring], ms))

    # The catch flies to the sled, and strays to the centre unless a second slide is still to come.
    lying.sort(key=lambda bell: (bell.at[0] - flick.ring[0]) ** 2 + (bell.at[1] - flick.ring[1]) ** 2)
    caught, left = lying[: len(flick.caught)], lying[len(flick.caught) :]
    flights = [(bell, board.sled_slot(before.sides, before.sides[flick.seat], bell.colour)) for bell in caught]
    if after.phase is not Phase.GLOVE:
        homes = zip(left, field.return_to_centre(left), strict=True)
        flights += [(bell, board.pixel(home.at)) for bell, home in homes if home != bell]
    resting = board.bells(set(lying) - {bell for bell, _ in flights})
    for step in range(1, FLIGHT_FRAMES + 1) if flights else ():
        share = eased(step / FLIGHT_FRAMES)
        flying = [art.bell(bell.colour).at(between(board.pixel(bell.at), to, share)) for bell, to in flights]
        frames.append(Frame([*fixed, *resting, ring, *flying]))
    return frames
