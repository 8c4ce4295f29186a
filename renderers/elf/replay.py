"""The snowball in flight, through every dodge, and its burst on whoever it hits."""

from bot.engine.language import tr
from bot.engine.scene import Picture
from renderers.elf import board, figures, park, words
from renderers.kit import furniture
from renderers.kit.encode import Frame, animation
from renderers.kit.text import NAME, names_of

PAUSE_MS = 480  # at each player
FRAMES_A_LEG = 16
BURST, BURST_MS = (48, 90, 130, 160, 140, 110), 80  # pixels across
MOST_LEGS = 6


def picture(scene: words.ElfScene) -> Picture | None:
    """Only the latest throw flies; the text tells of any before it."""
    snowball, seats, names = scene.view.position.snowball, len(scene.players), names_of(scene)
    before = None
    for turn in scene.unseen_turns:
        if turn.before.position.snowball != turn.after.position.snowball:
            before = before if before and turn.before.position.flying else turn.before
    if snowball is None or before is None:
        return None
    legs, earlier = board.legs(snowball), before.position.flying
    unseen = range(len(board.legs(earlier)) if earlier else 0, len(legs))[-MOST_LEGS:]
    if not unseen and snowball.victim is None:
        return None
    heading = furniture.headline(names[snowball.thrower], tr("{name} throws", name=NAME), snowball.thrower)
    fixed = [*heading, *board.players(before, names), *board.tray(snowball, seats)]
    frames, token = [], board.token(before)
    for index in unseen:
        points, behind = park.flight(*legs[index], seats), board.trail(snowball, seats, index)
        for step in range(FRAMES_A_LEG + 1):
            pieces = [*fixed, *behind, *token, figures.snowball().at(points[(len(points) - 1) * step // FRAMES_A_LEG])]
            frames.append(Frame(pieces, PAUSE_MS) if step == 0 else Frame(pieces))
    if snowball.victim is not None:
        landed = [*fixed, *board.trail(snowball, seats), *token]
        frames += [] if frames else [Frame(landed, PAUSE_MS)]
        frames += [Frame([*landed, figures.splat(n).at(park.SPOTS[seats][snowball.victim])], BURST_MS) for n in BURST]
    return animation(board.background(seats), frames, board.layout(scene), words.alt(scene))
