"""A month of the daily puzzle, with a person's streak."""

import calendar
from datetime import date
from functools import cache

from bot.engine.language import N_, tr, trn
from bot.engine.phrases import capitalised, day_named, listed
from bot.engine.scene import Picture, Player
from bot.engine.standings import Habit
from renderers.kit import furniture, theme
from renderers.kit.canvas import Canvas
from renderers.kit.encode import page
from renderers.kit.stage import LEFT, RIGHT, Placed, Sprite
from renderers.kit.text import drawable_name, label, phrase
from renderers.kit.theme import MARGIN, WIDTH, XY

_TOP, _WEEK, _DAY = 350, 118, 132
_AT_PAR, _PLAYED, _DOWN = N_("Par or better"), N_("Played"), N_("I was offline")


def picture(player: Player, habit: Habit, month: date) -> Picture:
    pieces = [
        label(drawable_name(player), 52, theme.GOLD, 560).at((2 * MARGIN, 54), LEFT),
        phrase(tr("Daily puzzle"), theme.MEDIUM, theme.MIST, 320).at((WIDTH - 2 * MARGIN, 58), RIGHT),
        label(capitalised(day_named(month, "yMMMM")), 40).at((WIDTH / 2, 272)),
    ]
    figures = {tr("Streak"): habit.streak, tr("Best streak"): habit.best_streak, tr("Played"): len(habit.over_par)}
    for column, (name, value) in enumerate(figures.items()):
        x = WIDTH / 2 + 312 * (column - 1)
        pieces += [furniture.card(302, 124).at((x, 168)), label(str(value), 52, theme.GOLD).at((x, 152))]
        pieces.append(phrase(name, theme.SMALL, theme.MIST, 282).at((x, 203)))
    weeks = calendar.Calendar().monthdatescalendar(month.year, month.month)
    pieces += [
        label(day_named(day, "E"), theme.SMALL, theme.MIST).at((_x(day.weekday()), _TOP - 24)) for day in weeks[0]
    ]
    kinds: dict[str, list[str]] = {_AT_PAR: [], _PLAYED: [], _DOWN: []}
    for row, day in ((row, day) for row, week in enumerate(weeks) for day in week if day.month == month.month):
        pieces += _day(habit, day, (_x(day.weekday()), _TOP + _WEEK * (row + 0.5)))
        if kind := _kind(habit, day):
            kinds[kind].append(str(day.day))
    foot = _TOP + _WEEK * len(weeks) + 40
    for x, room, kind in zip((70, 400, 640), (254, 168, 268), kinds, strict=True):
        pieces += [_sign(kind).at((x, foot)), phrase(tr(kind), theme.SMALL, theme.MIST, room).at((x + 36, foot), LEFT)]
    alt = trn(
        "{name} has a streak of {count} day, and a best of {best}.",
        "{name} has a streak of {count} days, and a best of {best}.",
        habit.streak,
        name=player.name,
        best=habit.best_streak,
    )
    alt += f" {capitalised(day_named(month, 'yMMMM'))}."
    alt += "".join(f" {tr(kind)}: {listed(numbers)}." for kind, numbers in kinds.items() if numbers)
    return page(furniture.night(foot + 48), pieces, alt)


def _x(weekday: int) -> float:
    return WIDTH / 2 + _DAY * (weekday - 3)


def _kind(habit: Habit, day: date) -> str | None:
    if day in habit.over_par:
        return _AT_PAR if habit.over_par[day] >= 0 else _PLAYED
    return _DOWN if day in habit.excused else None


def _day(habit: Habit, day: date, spot: XY) -> list[Placed]:
    (x, y), kind = spot, _kind(habit, day)
    fill = theme.CARD_LIT if day in habit.over_par else theme.CARD if day <= habit.today else theme.NIGHT
    edge = theme.GOLD if day == habit.today else theme.CARD if day > habit.today else None
    return [
        furniture.card(_DAY - 10, _WEEK - 10, fill, edge, 16).at(spot),
        label(str(day.day), theme.SMALL, theme.SNOW if kind else theme.MIST).at((x - 48, y - 28), LEFT),
        *([_sign(kind).at((x + 14, y + 16))] if kind else []),
    ]


@cache
def _sign(kind: str) -> Sprite:
    if kind == _AT_PAR:
        return furniture.emblem("star", 64, theme.GOLD)
    canvas = Canvas(56, 56, centred=True)
    if kind == _PLAYED:
        canvas.line([(-16, 2), (-5, 13), (16, -12)], 9, theme.GOOD)
    else:
        canvas.line([(-14, 0), (14, 0)], 9, theme.MIST)
    return canvas.sprite()
