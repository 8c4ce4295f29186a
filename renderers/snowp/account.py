"""The whole of a Snowp position in sentences, for a player who cannot see the picture."""

import math
from collections.abc import Iterator, Sequence

from bot.engine.aim import degrees
from bot.engine.phrases import listed, plural
from bot.games.snowp import field, rules, scoring, shots
from bot.games.snowp.model import Phase, Position
from renderers.snowp import words

NEIGHBOURS = 40.0  # mm; bells this close fit in the ring together with room to spare


def describe(position: Position, seat: int | None, names: Sequence[str]) -> str:
    lines = [f"{words.prompt(position, names)} It is round {position.round} of {position.options.rounds}."]
    own = None if seat is None else position.sides[seat]
    lines += (_sled(position, side, names, side == own) for side in sorted(set(position.sides), key=lambda s: s != own))
    lines.append(f"The ice holds {words.bells(scoring.in_order([bell.colour for bell in position.bells]))}.")
    if position.phase is not Phase.OVER:
        lines += _bells(position, seat, names)
        lines += _reminders(position, names)
    return "\n".join(lines)


def _sled(position: Position, side: int, names: Sequence[str], own: bool) -> str:
    sled, team = position.sleds[side], words.team(position.seats_of(side), names)
    unscored = sled and position.phase not in (Phase.CARRY, Phase.OVER)
    worth = f", worth {scoring.sled_points(sled, None)} more so far" if unscored else ""
    whose = f"Your sled ({team})" if own else f"The sled of {team}"
    return f"{whose} has scored {plural(position.totals[side], 'point')}, and holds {words.bells(sled)}{worth}."


def _bells(position: Position, seat: int | None, names: Sequence[str]) -> Iterator[str]:
    viewer = position.turn if seat is None else seat
    start, letters = field.launcher(viewer, len(position.sides)), words.letters(position)
    plain = shots.plain_shots(position.bells, start)
    bonuses = rules.bonus_bells(position) if position.phase is Phase.BONUS else []
    whose = f"{names[viewer]}'s" if seat is None else "your"
    yield f"Angles and distances are from {whose} circle. Each power allows for the bells on the way."
    for index, letter in letters.items():
        bell, shot = position.bells[index], plain[index]
        gain = plural(scoring.gain(position.sleds[position.sides[viewer]], bell.colour), "point")
        near = [letters[n] for n in letters if n != index and math.dist(position.bells[n].at, bell.at) < NEIGHBOURS]
        yield (
            f"{letter} is {bell.colour}, adds {gain} and lies {math.dist(start.origin, bell.at):.0f} mm away"
            + (f", close to {listed(near)}" if near else "")
            + f". Aim {degrees(shot.aim.angle)} at power {shot.aim.power:g}."
            + (" It is a long shot." if shot.long_shot else "")
            + (" It can be the bonus." if index in bonuses else "")
        )


def _reminders(position: Position, names: Sequence[str]) -> Iterator[str]:
    seats = len(position.sides)
    yield f"The order of play is {listed(names[(position.turn + ahead) % seats] for ahead in range(seats))}."
    if position.options.double_action:
        gloved = listed(name for name, ready in zip(names, position.gloves, strict=True) if ready)
        yield f"{gloved or 'Nobody'} can still use a glove this round."
    if position.misses:
        left = plural(rules.MISSES_EACH * seats - position.misses, "more miss", "more misses")
        yield f"The round would end after {left} in a row."
    yield f"The ring is {2 * field.RING_RADIUS:g} mm across, and a step of power slides it {field.REACH / 100:g} mm."
    yield "Sets of 1 to 5 bells score 1, 3, 5, 8 and 12. The last colour left on the ice scores nothing."
