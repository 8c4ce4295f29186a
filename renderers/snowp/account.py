"""The whole of a Snowp position in sentences, for a player who cannot see the picture."""

import math
from collections.abc import Iterator, Sequence

from bot.engine.aim import Launcher, degrees
from bot.engine.language import tr, trn
from bot.engine.phrases import listed, number
from bot.games.snowp import field, rules, scoring, shots
from bot.games.snowp.model import Bell, Phase, Position
from renderers.snowp import words

NEIGHBOURS = 40.0  # mm; bells this close fit in the ring together with room to spare


def describe(position: Position, seat: int | None, names: Sequence[str]) -> str:
    lines = [f"{words.prompt(position, names)} {words.progress(position)}."]
    own = None if seat is None else position.sides[seat]
    lines += (_sled(position, side, names, side == own) for side in sorted(set(position.sides), key=lambda s: s != own))
    lines.append(
        tr("The ice holds {bells}.", bells=words.bells(scoring.in_order([bell.colour for bell in position.bells])))
    )
    if position.phase is not Phase.OVER:
        lines += _bells(position, seat, names)
        lines += _reminders(position, names)
    return "\n".join(lines)


def _sled(position: Position, side: int, names: Sequence[str], own: bool) -> str:
    sled, team = position.sleds[side], words.team(position.seats_of(side), names)
    points, bells = words.points(position.totals[side]), words.bells(sled)
    if own:
        told = tr("Your sled ({names}) has scored {points}, and holds {bells}.", names=team, points=points, bells=bells)
    else:
        told = tr("The sled of {names} has scored {points}, and holds {bells}.", names=team, points=points, bells=bells)
    if not sled or position.phase in (Phase.CARRY, Phase.OVER):
        return told
    return f"{told} {tr('That is worth {points} more so far.', points=words.points(scoring.sled_points(sled, None)))}"


def _bells(position: Position, seat: int | None, names: Sequence[str]) -> Iterator[str]:
    viewer = position.turn if seat is None else seat
    start, letters = field.launcher(viewer, len(position.sides)), words.letters(position)
    aided = position.options.aim_aid
    plain = shots.plain_shots(position.bells, start) if aided else ()
    bonuses = rules.bonus_bells(position) if position.phase is Phase.BONUS else []
    if seat is None:
        yield tr("Angles and distances are from {name}'s circle.", name=names[viewer])
    else:
        yield tr("Angles and distances are from your circle.")
    if aided:
        yield tr("Each power allows for the bells on the way.")
    else:
        yield tr("Each bell has five strengths, given with how many mm they slide on empty ice.")
    for index, letter in letters.items():
        bell = position.bells[index]
        gain = words.points(scoring.gain(position.sleds[position.sides[viewer]], bell.colour))
        near = [letters[n] for n in letters if n != index and math.dist(position.bells[n].at, bell.at) < NEIGHBOURS]
        sentences = (
            tr(
                "{letter} is {colour}, adds {points} and lies {distance} mm away.",
                letter=letter,
                colour=words.colour_name(bell.colour),
                points=gain,
                distance=round(math.dist(start.origin, bell.at)),
            ),
            tr("It is close to {letters}.", letters=listed(near)) if near else "",
            tr("Aim {aim}.", aim=plain[index].aim) if aided else _to_judge(bell, position, start),
            tr("It is a long shot.") if aided and plain[index].long_shot else "",
            tr("It can be the bonus.") if index in bonuses else "",
        )
        yield " ".join(filter(None, sentences))


def _to_judge(bell: Bell, position: Position, start: Launcher) -> str:
    middle = shots.lined_up(bell, position.bells, start)
    return trn(
        "At {angle}, past {count} bell: {marks}.",
        "At {angle}, past {count} bells: {marks}.",
        shots.on_the_way(bell, position.bells, start),
        angle=degrees(middle.angle),
        marks=", ".join(f"{number(aim.power)} ({round(start.distance(aim))})" for aim in shots.marks(middle)),
    )


def _reminders(position: Position, names: Sequence[str]) -> Iterator[str]:
    seats = len(position.sides)
    yield tr(
        "The order of play is {names}.", names=listed(names[(position.turn + ahead) % seats] for ahead in range(seats))
    )
    if gloved := [name for name, ready in zip(names, position.gloves, strict=True) if ready]:
        yield trn(
            "{names} still has a glove this round.",
            "{names} still have a glove this round.",
            len(gloved),
            names=listed(gloved),
        )
    elif position.options.double_action:
        yield tr("Nobody has a glove left this round.")
    if position.misses:
        left = rules.MISSES_EACH * seats - position.misses
        yield trn(
            "The round would end after {count} more miss.",
            "The round would end after {count} more misses in a row.",
            left,
        )
    yield tr(
        "The ring is {width} mm across, and a step of power slides it {step} mm.",
        width=number(2 * field.RING_RADIUS),
        step=number(field.REACH / 100),
    )
    yield tr("Sets of 1 to 5 bells score 1, 3, 5, 8 and 12. The last colour left on the ice scores nothing.")
