"""Snowp's commands, and what its buttons and menus do."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar, Literal

from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.engine.aim import Aim, read_aim
from bot.engine.language import N_, tr, trn
from bot.engine.phrases import number
from bot.engine.scene import Turn
from bot.games.snowp import scoring, shots
from bot.games.snowp.model import Action, Carry, Colour, Event, Flick, Options, Pass, Phase, TakeBonus, View
from bot.ui.address import Button, Controls
from bot.ui.client import Interaction, Snowflick
from bot.ui.desk import move, step
from bot.ui.flick_cog import AID_OPTION, ANGLE_OPTION, POWER_OPTION, TABLE_OPTION, FlickCog, Nudges, Target, exact_form
from bot.ui.game_ui import Form, Length
from bot.ui.panel import Layout
from bot.ui.slash import slash
from cogs.snowp import advice, panels
from cogs.snowp.panels import SnowpDesk, warning_of
from renderers.snowp import debrief, words
from renderers.snowp.draft import Draft, aiming_at, draft_of, study_of, targets_of

FLICKS_A_ROUND = {2: 12, 3: 15, 4: 18, 5: 17, 6: 17}  # by seats, as easy computers play

NUDGES = Nudges(shots.NUDGE_DEGREES, shots.NUDGE_POWER)

RULES = "\n".join(
    (
        N_(
            "**Your turn.** Flick your ring from your circle. Bells inside it when it stops go onto your sled. Too "
            "soft pushes a bell away, and too hard hops on and off again. Every flick wobbles."
        ),
        N_(
            "**Judging it.** Five marks show how far each green button slides on empty ice. Take the one about a "
            "step past your bell, and a little more for each bell on the way. The aim aid does this for you."
        ),
        N_("**Strays.** Bells knocked off the blue ice go back to the centre."),
        N_(
            "**Bonus.** Catch the last bell of a colour and you also take one of the most common colour, if it has "
            "two or more left."
        ),
        N_(
            "**Scoring.** The round ends when a catch leaves one colour or none. For each colour, 1, 2, 3, 4 or 5+ "
            "bells score 1, 3, 5, 8 or 12. The colour left on the ice scores nothing."
        ),
        N_(
            "**Next round.** The ice is refilled. Keep up to 2 bells after round 1 and 4 after round 2, at most 2 of "
            "a colour. They score again. The leader chooses first, and the lowest score starts."
        ),
        N_("**Winning.** Most points after three rounds wins. If it's a tie, most bells on the sled."),
        N_(
            "**Teams** (an option with four players, always with six) share a sled and sit opposite. **Double "
            "Action** (an option): once a round, after a miss that stays on the board, your glove lets you flick "
            "again."
        ),
        N_(
            "-# Our rulings, not the publisher's: the sizes and the physics, one bonus a turn, and that tied players "
            "choose their bells in secret. House rules: a round ends, with every colour scoring, once everybody has "
            "missed six times in a row; a game may be a single round."
        ),
    )
)


class SnowpCog(FlickCog[View, Draft], group_name="snowp"):
    emoji = "🔔"
    tagline = N_("Flick a ring across the ice and catch sets of bells.")
    suits = N_("For anyone, and the easiest to start with")
    effort = 1
    rules_text = RULES
    draft_type = Draft
    tournament_options = ("rounds",)
    forms: ClassVar[Mapping[str, Form]] = {"exact": exact_form(N_("Degrees clockwise. 0° points at the centre dot"))}

    @app_commands.describe(
        rounds=N_("Three rounds, or one for a quick game"),
        teams=N_("Play two against two (six players always play in teams)"),
        double_action=N_("Once a round, flick again after a miss"),
        aim_aid=AID_OPTION,
    )
    @app_commands.choices(
        rounds=[Choice(name=N_("One quick round"), value=1), Choice(name=N_("Three rounds"), value=3)]
    )
    def options(
        self, rounds: Literal[1, 3] = 3, teams: bool = False, double_action: bool = False, aim_aid: bool | None = None
    ) -> Options:
        return Options(rounds, teams, double_action, aim_aid)

    def length(self, options: Options) -> Length:
        return Length(turns=FLICKS_A_ROUND[2] * options.rounds, minutes=5 * options.rounds)

    def describe(self, options: Options, seats: int) -> str:
        each, other = FLICKS_A_ROUND[seats] / seats, 4 - options.rounds
        notes = (
            trn(
                "{count} round, about {turns} turns each (`rounds:{other}` is about {other_turns})",
                "{count} rounds, about {turns} turns each (`rounds:{other}` is about {other_turns})",
                options.rounds,
                turns=round(each * options.rounds),
                other=other,
                other_turns=round(each * other),
            ),
            tr("Teams") if options.teams else "",
            tr("Double Action") if options.double_action else "",
        )
        return " · ".join(filter(None, notes))

    @slash("Flick your ring by typing numbers. 0° points at the centre dot")
    @app_commands.describe(angle=ANGLE_OPTION, power=POWER_OPTION, table=TABLE_OPTION)
    @app_commands.autocomplete(table=FlickCog.table_choices)
    async def flick(self, interaction: Interaction, angle: str, power: str, table: str | None = None) -> None:
        await self.flick_by_command(interaction, Flick(read_aim(angle, power)), table)

    def table_buttons(self, view: View, controls: Controls) -> Sequence[Button]:
        phase = view.position.phase
        label, emoji = {
            Phase.BONUS: (tr("Pick a bonus bell"), "🔔"),
            Phase.CARRY: (tr("Choose bells"), "🔔"),
            Phase.GLOVE: (tr("Aim again"), "🎯"),
        }.get(phase, (tr("Aim"), "🎯"))
        buttons = [controls.button("open", label, style=ButtonStyle.primary, emoji=emoji)]
        if phase is Phase.GLOVE:
            buttons.append(controls.button("pass", tr("Keep the glove")))
        return buttons

    def study(self, view: View) -> partial[Any] | None:
        return study_of(view)

    def draft(self, desk: SnowpDesk) -> Draft:
        return draft_of(desk)

    def targets(self, desk: SnowpDesk) -> Sequence[Target]:
        return targets_of(desk)

    def nudges(self, desk: SnowpDesk) -> Nudges:
        return NUDGES

    def flick_action(self, desk: SnowpDesk) -> Action:
        draft = draft_of(desk)
        return Flick(draft.aim, draft.bell)

    def spread(self, desk: SnowpDesk) -> Mapping[str, Aim]:
        aims = [] if desk.view.position.options.aim_aid else shots.marks(self.aim_of(desk))
        return {number(aim.power, 4): aim for aim in aims}

    def aimed_at(self, desk: SnowpDesk, entry: int) -> Draft:
        chosen = aiming_at(desk, [*words.letters(desk.view.position)][entry])
        return replace(chosen, fine_tuning=draft_of(desk).fine_tuning)

    def target_chosen(self, desk: SnowpDesk, targets: Sequence[Target]) -> Target | None:
        """Two bells in a line may have the same marks."""
        draft, entries = draft_of(desk), zip(words.letters(desk.view.position), targets, strict=False)
        return next((target for bell, target in entries if bell == draft.bell and target.aim == draft.aim), None)

    def lesson_verb(self, view: View) -> str | None:
        return None if view.position.options.aim_aid else "judge"

    def debrief(self, turn: Turn[View, Event]) -> partial[str] | None:
        return partial(debrief.words, turn.before, turn.events) if debrief.flick_in(turn.events) else None

    def panel(self, desk: SnowpDesk) -> Layout:
        phase = desk.view.position.phase
        if phase is Phase.BONUS:
            return panels.bonus(desk)
        if phase is Phase.CARRY:
            return panels.carry(desk)
        keep = [desk.controls.button("pass", tr("Keep the glove"))] if phase is Phase.GLOVE else []
        verb = tr("Flick with the glove") if keep else None
        return [*panels.aiming(desk), *self.aim_controls(desk, *keep, verb=verb, warning=warning_of(desk))]

    @step("choose")
    def choose_bells(self, desk: SnowpDesk) -> Draft:
        return replace(self.draft(desk), keep=scoring.in_order([Colour(value.split()[0]) for value in desk.values]))

    @move("keep")
    def keep_bells(self, desk: SnowpDesk) -> Action:
        return Carry(self.draft(desk).keep)

    @move("bonus")
    def take_bonus(self, desk: SnowpDesk) -> Action:
        return TakeBonus(int(desk.values[0]))

    @move("pass")
    def keep_glove(self, desk: SnowpDesk) -> Action:
        return Pass()

    def hint(self, desk: SnowpDesk, action: Action) -> tuple[Draft, str]:
        return advice.hint(desk, action)


async def setup(bot: Snowflick) -> None:
    await bot.add_cog(SnowpCog(bot))
