"""The lobby's warm-up: a few private rolls that show a person's reaction time. Nothing of it is stored."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from random import Random
from statistics import median

from cachetools import TTLCache
from discord import ButtonStyle

from bot.engine.game import Refusal
from bot.engine.language import tr
from bot.games.snipsnap import choices, warm_up
from bot.games.snipsnap.game import COUNTDOWN, LEAD_IN
from bot.games.snipsnap.model import State
from bot.tables.commands.turns import Turns
from bot.ui import api
from bot.ui.address import Button, Controls, Row
from bot.ui.emojis import GameEmojis
from bot.ui.interactions import errors
from bot.ui.interactions.press import PANEL_SECONDS, Press
from bot.ui.interactions.router import route
from bot.ui.panel import Panel, Part
from cogs.snipsnap import message
from renderers.snipsnap import words
from renderers.snipsnap.emojis import name_of

MOST_AT_ONCE = 4096
DOUBLE_TAP = timedelta(seconds=1)


@dataclass
class _Practice:
    rolls: list[State]
    emojis: message.Emojis
    called: list[State] = field(default_factory=list)
    """The rolls so far, each with its one call."""
    dice_shown_at: datetime | None = None
    called_at: datetime | None = None
    called_early: bool = False


class WarmUp:
    def __init__(self, turns: Turns, emojis: GameEmojis) -> None:
        self._turns = turns
        self._emojis = emojis
        self._practices: TTLCache[tuple[int, int], _Practice] = TTLCache(MOST_AT_ONCE, PANEL_SECONDS)

    @route("warm_up")
    async def begin(self, press: Press) -> None:
        if await self._is_in_lobby(press):
            practice = _Practice(warm_up.rolls(Random(press.interaction.id)), self._emojis.current())
            await self._count_down(press, practice)

    @route("practise")
    async def call(self, press: Press) -> None:
        """Timed as in a race: by Discord's clock, from the edit that showed the dice to the press."""
        practice = self._practices.get(_whose(press))
        if practice is None or press.is_displaced:  # this panel's rolls are forgotten, as in a restart
            await self.begin(press)
            return
        if not await self._is_in_lobby(press):
            return
        at, choice = press.interaction.created_at, press.address.argument
        if len(practice.called) == len(practice.rolls) or (practice.called_at and at < practice.called_at + DOUBLE_TAP):
            return
        if practice.dice_shown_at is None or at < practice.dice_shown_at:
            practice.called_early |= choices.is_call(0, choice)
            return
        if not choices.is_call(0, choice):
            await self._show(press, practice, _roll(press, practice, face_up=True, tip=message.OWN_DIE))
            return
        took = round((at - practice.dice_shown_at) / timedelta(milliseconds=1))
        called = warm_up.call(practice.rolls[len(practice.called)], choices.die_of(choice), took)
        if not called.calls:  # an empty place
            return
        practice.called.append(called)
        practice.called_at = at
        if len(practice.called) < len(practice.rolls):
            await self._count_down(press, practice)
        else:
            await self._show(press, practice, _summary(press, practice))

    async def _is_in_lobby(self, press: Press) -> bool:
        """If not, the panel gives way to the race."""
        try:
            await self._turns.warm_up(press.game_request)
        except Refusal as refusal:
            await press.dismiss()
            await errors.explain(press, refusal, message.BRIEFLY)
            return False
        return True

    async def _show(self, press: Press, practice: _Practice, parts: list[Part]) -> None:
        """If it cannot be shown the practice is forgotten, so that a press on the old panel starts afresh."""
        self._practices.pop(_whose(press), None)
        await press.show(Panel(parts))
        self._practices[_whose(press)] = practice

    async def _count_down(self, press: Press, practice: _Practice) -> None:
        practice.dice_shown_at = None
        practice.called_early = False
        await self._show(press, practice, _roll(press, practice, face_up=False))
        wait = (Random(press.interaction.id).uniform(*COUNTDOWN) + (0 if practice.called else LEAD_IN)) / 1000
        press.redraw_later((self, press.address.table), wait, partial(self._show_dice, press, practice))

    async def _show_dice(self, press: Press, practice: _Practice) -> None:
        if self._practices.get(_whose(press)) is not practice or not press.panel_is_open:
            return
        with api.best_effort("Showing a warm-up's dice"):
            if await press.show(Panel(_roll(press, practice, face_up=True)), unless_dismissed=True):
                practice.dice_shown_at = press.panel_shown_at
                return
        self._practices.pop(_whose(press), None)  # so that the next press starts afresh


def _whose(press: Press) -> tuple[int, int]:
    return press.user_id, press.address.table


def _close(press: Press, label: str) -> Button:
    return Controls("table", press.address.table).button("dismiss", label)


def _roll(press: Press, practice: _Practice, face_up: bool, tip: str = "") -> list[Part]:
    number = len(practice.called)
    emojis = practice.emojis
    state = practice.rolls[number] if face_up else replace(practice.rolls[number], faces=())
    last = practice.called[-1] if practice.called and not face_up else None
    tip = tip or (message.TOO_EARLY if practice.called_early else "")
    note = message.note(last, 0) if last else tip and tr(tip)
    controls = Controls(press.address.scope, press.address.table)  # its move is the table's, and a lobby has none
    return [
        f"### {tr('Grab a match!') if face_up else tr('Get ready…')}\n"
        f"-# {tr('Warm-up {number} of {rolls}', number=number + 1, rolls=len(practice.rolls))}\n"
        f"-# {_advice(last)}\n"
        f"{message.GAP}\n{message.name_line(emojis[name_of(0)], tr('You'), note)}",
        *message.dice(controls, "practise", state, 0, emojis),
        f"{message.GAP}\n{message.name_line(emojis[name_of(1)], tr('Rival'), '')}",
        *message.dice(controls, "practise", state, 1, emojis),
        Row(message.snip_snap(controls, "practise", emojis), _close(press, tr("Stop"))),
    ]


def _advice(last: State | None) -> str:
    if last is None or last.claims:
        return tr(message.HOW_TO_GRAB)
    die = warm_up.right_calls(last)[0]
    if die is None:
        return tr("No match: that was SNIP SNAP.")
    return tr("The die to grab: {picture}.", picture=words.face_name(last.faces[die[0]][die[1]]))


def _summary(press: Press, practice: _Practice) -> list[Part]:
    times = [state.claims[0].call.at for state in practice.called if state.claims]
    controls = Controls(press.address.scope, press.address.table)
    return [
        "### " + tr("You got {right} of {rolls} right", right=len(times), rolls=len(practice.called)),
        "\n".join(message.note(state, 0) for state in practice.called),
        _speed(times) if times else message.how_to_play(practice.emojis),
        "-# " + tr("Times include your connection, as they do in the race."),
        Row(controls.button("warm_up", tr("Warm up again"), style=ButtonStyle.primary), _close(press, tr("Done"))),
    ]


def _speed(times: list[int]) -> str:
    fastest, usual = words.seconds(min(times)), words.seconds(round(median(times)))
    return tr("Your fastest was **{fastest}**, and your usual time **{usual}**.", fastest=fastest, usual=usual)
