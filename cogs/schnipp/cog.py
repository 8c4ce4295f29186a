"""Schnipp's commands, and the presses on its panels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Literal

from discord import ButtonStyle, app_commands, ui

from bot.engine.aim import Aim, read_aim, read_number
from bot.engine.language import N_, tr, trc, trn
from bot.engine.scene import Turn
from bot.games.schnipp import nudging, rules, shifting, strikes
from bot.games.schnipp.draft import (
    Draft,
    aiming_at,
    aiming_with,
    draft_of,
    menu_of,
    pawn_of,
    placing_as,
    playing,
    study_of,
)
from bot.games.schnipp.events import Event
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
    exact_form,
    numbers_form,
)
from bot.ui.game_ui import Form, Length
from bot.ui.panel import Layout
from bot.ui.slash import slash
from bot.ui.translator import choices
from cogs.schnipp import aiming, arranging, panels
from cogs.schnipp.desk import SchnippDesk
from renderers.schnipp import debrief
from renderers.schnipp.targets import flick_targets, throw_targets

MOVES_A_GOAL = 4.5  # for each side, and for each goal that it takes to win

RULES = "\n".join(
    (
        N_("**Start.** Set up three pawns in your half. The lower roll kicks off, with a pawn behind the ball."),
        N_(
            "**Your move.** The die gives that many flicks, at most three for one pawn; a 1 gives each pawn one. You "
            "may stop early. The die stays on the pitch as the referee, and gets in the way. Every flick wobbles."
        ),
        N_(
            "**Judging it.** The ball leaves away from where it is struck, so pick the letter whose line runs through "
            "the ball to the flag. The aim aid does this for you."
        ),
        N_(
            "**Goals.** Get the whole ball under their crossbar, which stops pawns. Both sides set up again, and they "
            "kick off. First to two goals wins, unless the table says otherwise."
        ),
        N_(
            "**Tumbles.** A pawn falls if it's flicked too hard, hit hard, or leaves the board, and that ends your "
            "move. Each opponent that you knock over is a yellow card, and cancels a goal."
        ),
        N_("**Cards.** Two yellows make a red, which costs you a pawn. Three reds lose the game."),
        N_(
            "**Out.** The side that didn't touch the ball last gets a throw-in, a goal kick or a corner. It puts one "
            "pawn behind the ball and may move another; then the other side may move one, which I do for them "
            "unless they ask. Moved pawns keep two fingers from everything."
        ),
        N_("**Partners** (with three or four players) each flick at least once in a move, and use at least two pawns."),
        N_(
            "**Options.** Lawn or clay, poodles as obstacles, and a referee that you throw: hit a pawn, a goal or the "
            "ball, or miss the board, and you lose the move and get a yellow card."
        ),
        N_(
            "-# Our rulings, not the publisher's: the sizes and the physics; both sides set up at once; own goals "
            "always count; a cancelled goal gives a goal kick; the restarting side places first and moves next; you "
            "pick the pawn that you lose. House rules: unless it's thrown, the die drops wherever there is room; each "
            "side has 30 moves in all, or 10 in each half of a timed game, and the score then stands."
        ),
    )
)
SURFACES = {"lawn": N_("Lawn"), "clay": N_("Clay")}


def _spot_form(address: Address) -> ui.Modal:
    across, down = arranging.axes()
    boxes = {"across": (tr("Across"), across), "down": (trc("a coordinate", "Down"), down)}
    return numbers_form(address, tr("Exact spot"), boxes)


class SchnippCog(FlickCog[View, Draft], group_name="schnipp"):
    emoji = "⚽"
    tagline = N_("Flick three pawns at a ball and score, without knocking anyone over.")
    suits = N_("For football fans with time for a match")
    effort = 4
    rules_text = RULES
    tournament_options = ("goals",)
    draft_type = Draft
    opens_any_time = True
    forms: ClassVar[Mapping[str, Form]] = {
        "exact": exact_form(N_("Degrees clockwise. 0° is the ball; for the die, the centre spot")),
        "spot": _spot_form,
    }

    @app_commands.describe(
        goals=N_("How many goals win the game (usually 2)"),
        halves=N_("Play two halves of 10 moves a side, however many goals are scored"),
        surface=N_("Lawn or clay; they play the same"),
        thrown_referee=N_("Throw the die yourself, and get a card for a bad throw"),
        poodles=N_("Put two poodles on the pitch as obstacles"),
        aim_aid=AID_OPTION,
    )
    @app_commands.choices(surface=choices(**SURFACES))
    def options(
        self,
        goals: Literal[1, 2, 3] = 2,
        halves: bool = False,
        surface: Literal["lawn", "clay"] = "lawn",
        thrown_referee: bool = False,
        poodles: bool = False,
        aim_aid: bool | None = None,
    ) -> Options:
        return Options(goals, halves, surface, thrown_referee, poodles, aim_aid)

    def length(self, options: Options) -> Length:
        return Length(turns=round(2 * MOVES_A_GOAL * options.goals), minutes=9 * options.goals)

    def describe(self, options: Options, seats: int) -> str:
        to_a_score = trn(
            "First to {count} goal, about {moves} moves a side",
            "First to {count} goals, about {moves} moves a side",
            options.goals,
            moves=round(MOVES_A_GOAL * options.goals),
        )
        notes = (
            tr("Two halves of {moves} moves a side", moves=rules.MOVES_A_HALF) if options.halves else to_a_score,
            tr("Up to 6 flicks a move"),
            tr("{orange} v {violet}", orange=(seats + 1) // 2, violet=seats // 2),
            tr(SURFACES[options.surface]),
            tr("Thrown referee") if options.thrown_referee else "",
            tr("Poodles") if options.poodles else "",
        )
        return " · ".join(filter(None, notes))

    @slash("Flick a pawn by typing numbers. 0° points at the ball")
    @app_commands.describe(
        pawn=N_("The number on its shirt"), angle=ANGLE_OPTION, power=POWER_OPTION, table=TABLE_OPTION
    )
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
                controls.button(
                    "accept", tr("Ready") if setting_up else tr("Place as shown"), style=ButtonStyle.success
                ),
                controls.button("open", tr("Change formation") if setting_up else tr("Place it myself")),
            ]
        label, emoji = {Phase.SEND_OFF: (tr("Choose a pawn"), "🟥"), Phase.THROW: (tr("Aim"), "🎲")}.get(
            phase, (tr("Aim"), "🎯")
        )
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
        """It keeps the frame and the nudges."""
        draft = draft_of(desk)
        return replace(draft, aim=aim, chosen=draft.chosen or draft.aim, stopping=False)

    def aimed_at(self, desk: SchnippDesk, entry: int) -> Draft:
        draft = draft_of(desk)
        if desk.view.position.phase is Phase.THROW:
            return aiming_at(draft.pawn, self.targets(desk)[entry].aim)
        return replace(playing(desk, menu_of(desk, draft.pawn).offers[entry].play), fine_tuning=draft.fine_tuning)

    def spread(self, desk: SchnippDesk) -> Mapping[str, Aim]:
        position, draft = desk.view.position, draft_of(desk)
        if position.options.aim_aid or position.phase is Phase.THROW:
            return {}
        return strikes.around(position, pawn_of(desk, draft.pawn), draft.aim) or {tr("Flick"): draft.aim}

    def flick_action(self, desk: SchnippDesk) -> Action:
        draft = draft_of(desk)
        return Throw(draft.aim) if desk.view.position.phase is Phase.THROW else Flick(draft.pawn, draft.aim, draft.to)

    def lesson_verb(self, view: View) -> str | None:
        return None if view.position.options.aim_aid else "judge"

    def debrief(self, turn: Turn[View, Event]) -> partial[str] | None:
        return partial(debrief.words, turn.before, turn.events) if debrief.shot_in(turn.events) else None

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
            return [*above, *self.aim_controls(desk, verb=tr("Throw"), warning=warning)]
        above, warning = panels.flick(desk)
        end = desk.controls.button("end", tr("End the move"), style=ButtonStyle.success)
        instead = end if draft_of(desk).stopping else None
        controls = self.aim_controls(desk, *aiming.other_choices(desk), warning=warning, instead=instead)
        pawns = aiming.pawn_buttons(desk, draft_of(desk).pawn)
        if desk.view.position.options.aim_aid:
            return [*above, pawns, *controls]
        return [*above, *controls[:2], pawns, *controls[2:]]  # the green buttons stand next to the picture

    @step("pawn")
    def choose_pawn(self, desk: SchnippDesk) -> Draft:
        return replace(aiming_with(desk, pawn_of(desk, int(desk.values[0]))), fine_tuning=draft_of(desk).fine_tuning)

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
        """What the player's panel shows. Until they change that, the table shows the same."""
        return draft_of(desk).place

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
        helps = (tr("Type a number of millimetres. {axis}.", axis=axis) for axis in arranging.axes())
        typed = zip(desk.values, shifting.held_at(desk), helps, strict=True)
        x, y = (
            read_number(text, ("", "mm"), allowed, "bad_spot") if text.strip() else was for text, was, allowed in typed
        )
        return shifting.at_spot(desk, x, y)

    @step("corner")
    def switch_corner(self, desk: SchnippDesk) -> Draft:
        return shifting.at_other_corner(desk)

    def hint(self, desk: SchnippDesk, action: Action) -> tuple[Draft, str]:
        if isinstance(action, Flick):
            return aiming.hint(desk, action)
        if isinstance(action, EndMove):
            return replace(draft_of(desk), stopping=True), tr(
                "End the move: no flick that I tried would leave you better placed."
            )
        if isinstance(action, Throw):
            return aiming_at(draft_of(desk).pawn, action.aim), tr(
                "I have set a throw that should stay clear of everything."
            )
        if isinstance(action, SendOff):
            return draft_of(desk), tr("Your goal would miss pawn {number} least.", number=action.pawn)
        assert isinstance(action, Place)
        if action.taker:
            return placing_as(desk, action), tr("I have lined a pawn up behind the ball.")
        return placing_as(desk, action), tr("I have placed your pawns to guard your goal first, and then the ball.")
