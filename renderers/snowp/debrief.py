"""What only its player is told of a flick: how it went, what would have worked, and its numbers."""

from collections.abc import Sequence

from bot.engine.aim import asked_and_flown, degrees
from bot.engine.language import N_, tr
from bot.engine.phrases import number
from bot.games.snowp import field, shots
from bot.games.snowp.model import Event, Flicked, Position, View


def flick_in(events: Sequence[Event]) -> Flicked | None:
    return next((event for event in events if isinstance(event, Flicked)), None)


def words(before: View, events: Sequence[Event]) -> str:
    if (flick := flick_in(events)) is None:
        return ""
    numbers = f"-# {asked_and_flown(flick.asked, flick.flown)}"
    advice = _advice(before.position, flick)
    return f"🎯 {advice}\n{numbers}" if advice else numbers


def _advice(position: Position, flick: Flicked) -> str:
    bells, start = position.bells, field.launcher(flick.seat, len(position.sides))
    if flick.meant is None:
        return "" if flick.caught else tr("Your last flick had no bell on its line.")
    if shots.catches(flick.meant, bells, start, flick.flown):
        return ""
    why = _why_it_missed(position, flick, flick.meant)
    return f"{tr('You missed the bell that you had lined up.')} {why}" if flick.caught else why


def _why_it_missed(position: Position, flick: Flicked, meant: int) -> str:
    bells, start = position.bells, field.launcher(flick.seat, len(position.sides))
    best = shots.best_power(meant, bells, start, flick.asked.angle)
    if best is None:
        own_line = start.aim_at(bells[meant].at).angle
        if abs(own_line - flick.asked.angle) < 1:
            return tr("Your last flick was at a crowded bell, which no power would have caught along that line.")
        return tr("Your last flick was off line. The bell lay at {angle}.", angle=degrees(own_line))
    if shots.catches(meant, bells, start, flick.asked):
        if abs(best - flick.asked.power) <= shots.MARK_STEP / 2:
            return tr("You judged your last flick well, and only the wobble spoilt it.")
        return tr("Your last flick left no room for a wobble. About {power} was safer.", power=number(best))
    if flick.asked.power > best:
        how = N_("Your last flick was too hard: the ring hopped off again. About {power} would have caught it.")
    elif start.meets(flick.flown, bells[meant].at, field.TOUCH) and _was_moved(flick):
        how = N_("Your last flick was too soft: the ring pushed the bell. About {power} would have caught it.")
    else:
        how = N_("Your last flick was too soft: the ring stopped short. About {power} would have caught it.")
    return tr(how, power=number(best))


def _was_moved(flick: Flicked) -> bool:
    return any(track.disc - 1 == flick.meant for track in flick.motion.tracks)
