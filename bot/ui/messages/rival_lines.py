"""What is said of and by the computer players. One speaks at the start and one at the end, and never more."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.engine.game import Level
from bot.engine.language import N_, tr
from bot.engine.rivals import RIVALS, level_name, strength
from bot.store.rows import SeatRow
from bot.tables.results import ladder
from bot.tables.table import Table
from bot.ui.address import Button, Controls
from bot.ui.names import seat_names


class Speech(NamedTuple):
    text: str
    level: Level


def greeting(table: Table) -> Speech | None:
    """It stays up until a person has moved."""
    rival = ladder.rival_of(table)
    if rival is None or rival.level not in RIVALS or table.row.undone or any(seat.last_move for seat in table.seats):
        return None
    return _says(table, rival, RIVALS[rival.level].greetings)


def farewell(table: Table) -> Speech | None:
    """With the news of the ladder. It keeps quiet about a draw, and does not gloat over a resignation."""
    rival, outcome = ladder.rival_of(table), table.outcome
    if rival is None or rival.level not in RIVALS or outcome is None or outcome.drawn:
        return None
    has_won = rival.number in outcome.winners
    if has_won and any(seat.left is not None for seat in table.seats):
        return None
    said = _says(table, rival, RIVALS[rival.level].on_winning if has_won else RIVALS[rival.level].on_losing)
    return Speech("\n".join(filter(None, (said.text, _ladder_news(table, rival.level)))), said.level)


def next_rung(table: Table) -> Button | None:
    level, rival = table.row.next_level, ladder.rival_of(table)
    if level is None or rival is None:
        return None
    words = N_("Next: {name} ({level})") if strength(level) > strength(rival.level) else N_("Try {name} ({level})")
    label = tr(words, name=RIVALS[level].name, level=level_name(level))
    return Controls("table", table.id).button("rematch", label, level, style=ButtonStyle.success)


def _ladder_news(table: Table, rival: Level) -> str | None:
    person = ladder.climber(table)
    if person is None or table.outcome is None or person.number not in table.outcome.winners:
        return None
    if ladder.is_barred_by_the_aim_aid(table):
        return f"-# {tr('Above easy, a win with the aim aid on does not climb the ladder.')}"
    if ladder.is_aided(table):
        return f"-# {tr('A win with a hint or a take-back does not climb the ladder.')}"
    is_the_top = rival is table.game.levels[-1]
    return f"-# 👑 {tr('That was the strongest computer at this game.')}" if is_the_top else None


def _says(table: Table, seat: SeatRow, lines: Sequence[str]) -> Speech:
    assert seat.level is not None
    said = tr(lines[table.id % len(lines)])
    name, level = seat_names(table)[seat.number], level_name(seat.level)
    return Speech(tr("**{name}**, the {level} computer:\n“{said}”", name=name, level=level, said=said), seat.level)
