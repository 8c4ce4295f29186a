"""Schnipp's commands, and the presses on its panels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Literal

from discord import ButtonStyle, app_commands, ui

from bot.engine.aim import Aim, read_aim, read_number
from bot.engine.phrases import plural
from bot.games.schnipp import lineups, nudging, rules, shifting
from bot.games.schnipp.draft import Draft, aiming_at, aiming_with, draft_of, pawn_of, placing_as, study_of
from bot.games.schnipp.model import (
    PLACING,
    Action,
    EndMove,
    Flick,
    HandOver,
    LetStand,
    Options,
    Phase,
    Place,
    SendOff,
    Throw,
    View,
)
from bot.ui.address import Address, Button, Controls
from bot.ui.client import Interaction
from bot.ui.desk import move, step
from bot.ui.flick_cog import (
    AID_OPTION,
    ANGLE_OPTION,
    POWER_OPTION,
    TABLE_OPTION,
    FlickCog,
    Nudges,
    Target,
    numbers_form,
)
from bot.ui.game_ui import Form
from bot.ui.panel import Layout
from bot.ui.slash import slash
from cogs.schnipp import aiming, arranging, panels
from cogs.schnipp.desk import SchnippDesk
from renderers.schnipp.targets import flick_targets, throw_targets

MOVES_A_GOAL = 4.5  # for each side, and for each goal that it takes to win

RULES = """\
**Start.** Set up three pawns in your half. The lower roll kicks off, with a pawn behind the ball.
**Your move.** The die gives that many flicks, at most three for one pawn; a 1 gives each pawn one. You may stop \
early. The die stays on the pitch as the referee, and gets in the way. Every flick wobbles.
**Goals.** Get the whole ball under their goal card, which stops pawns. Both sides set up again, and they kick off. \
First to two goals wins, unless the table says otherwise.
**Tumbles.** A pawn falls if it is flicked too hard, hit hard, or leaves the board, and that ends your move. Each \
opponent that you fell is a yellow card, and voids a goal.
**Cards.** Two yellows make a red, which costs you a pawn. Three reds lose the match.
**Out.** The side that did not touch the ball last gets a throw-in, a goal kick or a corner. It puts one pawn behind \
the ball and may move another; then the other side may move one. Moved pawns keep two fingers from everything.
**Partners** (at three or four players) each flick at least once in a move, and use at least two pawns.
**Options.** Lawn or clay, poodles as obstacles, and a referee that you throw: hit a pawn, a goal or the ball, or miss \
the board, and you lose the move and get a yellow card.
-# Our rulings, not the publisher's: the sizes and the physics; both sides set up at once; own goals always count; a \
voided goal gives a goal kick; the restarting side places first and moves next; you pick the pawn that you lose. House \
rules: unless it is thrown, the die drops wherever there is room; each side has 30 moves in all, or 10 in each half of \
a timed match, and the score then stands."""


def _spot_form(address: Address) -> ui.Modal:
    return numbers_form(
        address, "Exact spot", across=("Across", arranging.ACROSS_HELP), down=("Down", arranging.DOWN_HELP)
    )


class SchnippCog(FlickCog[View, Draft], group_name="schnipp"):
    emoji = "⚽"
    tagline = "Flick three pawns at a ball and score, without knocking anyone over."
    rules_text = RULES
    tournament_options = ("goals",)
    draft_type = Draft
    opens_any_time = True
    forms: ClassVar[Mapping[str, Form]] = {**FlickCog.forms, "spot": _spot_form}

    @app_commands.describe(
        goals="How many goals win the match (2 if not given)",
        halves="Play two halves of 10 moves a side, however many goals are scored",
        surface="Lawn or clay; they play the same",
        thrown_referee="Throw the die yourself, and get a card for a bad throw",
        poodles="Put two poodles on the pitch as obstacles",
        aim_aid=AID_OPTION,
    )
    def options(
        self,
        goals: Literal[1, 2, 3] = 2,
        halves: bool = False,
        surface: Literal["lawn", "clay"] = "lawn",
        thrown_referee: bool = False,
        poodles: bool = False,
        aim_aid: bool = True,
    ) -> Options:
        return Options(goals, halves, surface, thrown_referee, poodles, aim_aid)

    def describe(self, options: Options, seats: int) -> str:
        to_a_score = (
            f"First to {plural(options.goals, 'goal')}, about {round(MOVES_A_GOAL * options.goals)} moves a side"
        )
        notes = (
            f"Two halves of {rules.MOVES_A_HALF} moves a side" if options.halves else to_a_score,
            "Up to 6 flicks a move",
            f"{(seats + 1) // 2} v {seats // 2}",
            options.surface.capitalize(),
            "Thrown referee" if options.thrown_referee else "",
            "Poodles" if options.poodles else "",
            "" if options.aim_aid else "Short aiming line",
        )
        return " · ".join(filter(None, notes))

    @slash("Flick a pawn by the numbers; 0° points at the ball")
    @app_commands.describe(pawn="The number on its shirt", angle=ANGLE_OPTION, power=POWER_OPTION, table=TABLE_OPTION)
    @app_commands.autocomplete(table=FlickCog.table_choices)
    async def flick(
        self,
        interaction: Interaction,
        pawn: app_commands.Range[int, 1, 3],
        angle: str,
        power: str,
        table: str | None = None,
    ) -> None:
        await self.flick_by_command(interaction, Flick(pawn, read_aim(angle, power)), table)

    def table_buttons(self, view: View, controls: Controls) -> Sequence[Button]:
        phase = view.position.phase
        if phase in PLACING:
            setting_up = phase is Phase.SET_UP
            return [
                controls.button("accept", "Ready" if setting_up else "Place as shown", style=ButtonStyle.success),
                controls.button("open", "Change formation" if setting_up else "Place it myself"),
            ]
        label, emoji = {Phase.SEND_OFF: ("Choose a pawn", "🟥"), Phase.THROW: ("Aim", "🎲")}.get(phase, ("Aim", "🎯"))
        return [controls.button("open", label, style=ButtonStyle.primary, emoji=emoji)]

    def study(self, view: View) -> partial[Any] | None:
        return study_of(view)

    def draft(self, desk: SchnippDesk) -> Draft:
        return draft_of(desk)

    def targets(self, desk: SchnippDesk) -> Sequence[Target]:
        position = desk.view.position
        if position.phase is Phase.THROW:
            return throw_targets(position)
        return flick_targets(desk, draft_of(desk).pawn)

    def nudges(self, desk: SchnippDesk) -> Nudges:
        position, draft = desk.view.position, draft_of(desk)
        if position.phase is Phase.THROW:
            return Nudges()
        return Nudges(*nudging.steps(position, pawn_of(desk, draft.pawn), draft.chosen or draft.aim))

    def aimed(self, desk: SchnippDesk, aim: Aim) -> Draft:
        """An aim from the menu is a fresh start. Any other keeps the frame and the nudges."""
        draft = draft_of(desk)
        if any(target.aim == aim for target in self.targets(desk)):
            return aiming_at(draft.pawn, aim)
        return replace(draft, aim=aim, chosen=draft.chosen or draft.aim)

    def flick_action(self, desk: SchnippDesk) -> Action:
        draft = draft_of(desk)
        return Throw(draft.aim) if desk.view.position.phase is Phase.THROW else Flick(draft.pawn, draft.aim)

    def panel(self, desk: SchnippDesk) -> Layout:
        if not desk.waited_on:
            return panels.waiting(desk)
        phase = desk.view.position.phase
        desk = replace(desk, saved=draft_of(desk))
        if phase in PLACING:
            return arranging.panel(desk)
        if phase is Phase.SEND_OFF:
            return panels.send_off(desk)
        if phase is Phase.THROW:
            above, warning = panels.throw(desk)
            return [*above, *self.aim_controls(desk, verb="Throw", warning=warning)]
        above, warning = panels.flick(desk)
        return [*above, *self.aim_controls(desk, *aiming.other_choices(desk), warning=warning)]

    @step("pawn")
    def choose_pawn(self, desk: SchnippDesk) -> Draft:
        return aiming_with(desk, pawn_of(desk, int(desk.values[0])))

    @move("end")
    def end_the_move(self, desk: SchnippDesk) -> Action:
        return EndMove()

    @move("partner")
    def hand_over(self, desk: SchnippDesk) -> Action:
        return HandOver()

    @move("off")
    def send_off(self, desk: SchnippDesk) -> Action:
        return SendOff(int(desk.values[0]))

    @move("stand", any_time=True)
    def let_stand(self, desk: SchnippDesk) -> Action:
        return LetStand(desk.values[0] == "1")

    @move("accept")
    def accept(self, desk: SchnippDesk) -> Action:
        """A set-up is secret, so Ready plays what the player's panel shows. Later, the table shows the placement."""
        if desk.view.position.phase is Phase.SET_UP:
            return draft_of(desk).place
        return lineups.suggestion(desk.view.position, desk.seat % 2)

    @move("place")
    def place_as_drafted(self, desk: SchnippDesk) -> Action:
        return draft_of(desk).place

    @step("who")
    def choose_who(self, desk: SchnippDesk) -> Draft:
        return shifting.with_choice(desk, desk.values[0])

    @step("post")
    def choose_place(self, desk: SchnippDesk) -> Draft:
        return shifting.at_named_place(desk, desk.values[0])

    @step("shift")
    def shift(self, desk: SchnippDesk) -> Draft:
        x, y = shifting.held_at(desk)
        right, down = map(int, desk.values[0].split())
        return shifting.at_spot(desk, x + right, y + down)

    @step("spot")
    def type_a_spot(self, desk: SchnippDesk) -> Draft:
        helps = (
            f"Across is a number of millimetres: {arranging.ACROSS_HELP}.",
            f"Down is a number of millimetres: {arranging.DOWN_HELP}.",
        )
        typed = zip(desk.values, shifting.held_at(desk), helps, strict=True)
        x, y = (read_number(text, ("", "mm"), allowed) if text.strip() else was for text, was, allowed in typed)
        return shifting.at_spot(desk, x, y)

    @step("corner")
    def switch_corner(self, desk: SchnippDesk) -> Draft:
        return shifting.at_other_corner(desk)

    def hint(self, desk: SchnippDesk, action: Action) -> tuple[Draft, str]:
        if isinstance(action, Flick):
            return aiming.hint(desk, action)
        if isinstance(action, EndMove):
            return draft_of(desk), "End the move: no flick that I tried would leave you better placed."
        if isinstance(action, Throw):
            return aiming_at(
                draft_of(desk).pawn, action.aim
            ), "I have set a throw that should stay clear of everything."
        if isinstance(action, SendOff):
            return draft_of(desk), f"Send off pawn {action.pawn}: your goal will miss it least."
        assert isinstance(action, Place)
        reason = "lines a pawn up behind the ball" if action.taker else "sees to your goal first, and then to the ball"
        return placing_as(desk, action), f"I have set a placement that {reason}."
