"""Snowp's commands and panels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from discord import ButtonStyle, SelectOption, app_commands

from bot.engine.aim import Aim, read_aim
from bot.engine.phrases import plural
from bot.games.snowp import computer, field, rules, scoring
from bot.games.snowp.model import Action, Carry, Colour, Flick, Options, Pass, Phase, Sled, TakeBonus, View
from bot.ui.address import Button, Controls, Row
from bot.ui.client import Interaction, Snowflick
from bot.ui.desk import Desk, move, step
from bot.ui.flick_cog import AID_OPTION, ANGLE_OPTION, POWER_OPTION, TABLE_OPTION, FlickCog, Target
from bot.ui.panel import Layout
from bot.ui.slash import slash
from renderers.snowp import board, words

FLICKS_A_ROUND = {2: 12, 3: 15, 4: 18, 5: 17, 6: 17}  # by seats, as easy computers play

RULES = """\
**Your turn.** Flick your ring from your circle. Bells inside it when it stops go onto your sled. A fast ring hops \
over bells and a slow one pushes them, so a little too far is better than a little short. Every flick wobbles.
**Strays.** Bells knocked off the blue ice go back to the centre.
**Bonus.** Catch the last bell of a colour and you also take one of the commonest colour, if it has two or more left.
**Scoring.** The round ends when a catch leaves one colour or none. For each colour, 1, 2, 3, 4 or 5+ bells score \
1, 3, 5, 8 or 12. The colour left on the ice scores nothing.
**Next round.** The ice is refilled. Leaders first, keep up to 2 bells after round 1 and 4 after round 2, at most 2 of \
a colour; they score again. The lowest total starts.
**Winning.** Most points after three rounds, then most bells on the sled.
**Teams** (an option at four, always at six) share a sled and sit opposite. **Double Action** (an option): once a \
round, after a miss that stays on the board, slide again.
-# Our rulings, not the publisher's: the sizes and the physics, one bonus a turn, and that tied players choose their \
bells in secret. House rules: a round ends, with every colour scoring, once everybody has missed six times running; \
a game may be a single round."""


@dataclass(frozen=True)
class Draft:
    aim: Aim
    keep: Sled = ()


SnowpDesk = Desk[View, Draft]


def _first_catch(desk: SnowpDesk) -> bool:
    position = desk.view.position
    return position.round == 1 and 0 < len(position.sleds[position.sides[desk.seat]]) <= 2


class SnowpCog(FlickCog[View, Draft], group_name="snowp"):
    emoji = "🔔"
    tagline = "Flick a ring across the ice and catch sets of bells."
    rules_text = RULES
    draft_type = Draft

    @app_commands.describe(
        rounds="Three rounds, or one for a quick game",
        teams="Play two against two (six players always play in teams)",
        double_action="Once a round, slide again after a miss",
        aim_aid=AID_OPTION,
    )
    def options(
        self, rounds: Literal[1, 3] = 3, teams: bool = False, double_action: bool = False, aim_aid: bool = True
    ) -> Options:
        return Options(rounds, teams, double_action, aim_aid)

    def describe(self, options: Options, seats: int) -> str:
        each = FLICKS_A_ROUND[seats] / seats
        lengths = {1: f"about {round(each)} turns each", 3: f"about {round(3 * each)} turns each"}
        other = 4 - options.rounds
        notes = (
            f"{plural(options.rounds, 'round')}, {lengths[options.rounds]} (`rounds:{other}` is {lengths[other]})",
            "Teams" if options.teams else "",
            "Double Action" if options.double_action else "",
            "" if options.aim_aid else "Short aiming line",
        )
        return " · ".join(filter(None, notes))

    @slash("Flick your ring by the numbers; 0° points at the centre dot")
    @app_commands.describe(angle=ANGLE_OPTION, power=POWER_OPTION, table=TABLE_OPTION)
    @app_commands.autocomplete(table=FlickCog.table_choices)
    async def flick(self, interaction: Interaction, angle: str, power: str, table: str | None = None) -> None:
        await self.flick_by_command(interaction, Flick(read_aim(angle, power)), table)

    def table_buttons(self, view: View, controls: Controls) -> Sequence[Button]:
        phase = view.position.phase
        label = {Phase.BONUS: "Pick a bonus bell", Phase.CARRY: "Choose bells", Phase.GLOVE: "Aim again"}.get(
            phase, "Aim"
        )
        buttons = [controls.button("open", label, style=ButtonStyle.primary, emoji="🎯" if "Aim" in label else "🔔")]
        if phase is Phase.GLOVE:
            buttons.append(controls.button("pass", "Keep the glove"))
        return buttons

    def draft(self, desk: SnowpDesk) -> Draft:
        position = desk.view.position
        if desk.saved:
            return desk.saved
        if position.phase is Phase.CARRY:
            return Draft(Aim(0, 50), computer.best_carry(position, position.sides[desk.seat]))
        return Draft(self.targets(desk)[0].aim)

    def targets(self, desk: SnowpDesk) -> Sequence[Target]:
        position = desk.view.position
        start, sled = field.launcher(desk.seat, len(position.sides)), position.sleds[position.sides[desk.seat]]
        targets = []
        for index, letter in words.letters(position).items():
            colour = position.bells[index].colour
            held, left = sled.count(colour), sum(bell.colour is colour for bell in position.bells)
            gain = scoring.set_points(held + 1) - scoring.set_points(held)
            note = f"+{plural(gain, 'point')} · you hold {held} · " + (
                f"{left} on the ice" if left > 1 else "the last one"
            )
            targets.append(
                Target(f"{letter}: {colour} bell", start.aim_at(position.bells[index].at), note, words.EMOJI[colour])
            )
        return targets

    def flick_action(self, desk: SnowpDesk) -> Action:
        return Flick(self.aim_of(desk))

    def panel(self, desk: SnowpDesk) -> Layout:
        phase = desk.view.position.phase
        if phase is Phase.BONUS:
            return self._bonus_panel(desk)
        if phase is Phase.CARRY:
            return self._carry_panel(desk)
        keep = [desk.controls.button("pass", "Keep the glove")] if phase is Phase.GLOVE else []
        return [
            "**Put the red marker over the bells you want, then flick.**"
            if desk.view.position.options.aim_aid
            else "**Aim, then flick.**",
            partial(board.choosing, desk.scene, self.aim_of(desk)),
            "-# The + beside a score is what that sled is worth so far." if _first_catch(desk) else None,
            *self.aim_controls(desk, *keep, verb="Flick with the glove" if keep else "Flick"),
        ]

    def _bonus_panel(self, desk: SnowpDesk) -> Layout:
        position = desk.view.position
        letters, allowed = words.letters(position), rules.bonus_bells(position)
        colours = {index: position.bells[index].colour for index in letters if index in allowed}
        buttons = [
            desk.controls.button("bonus", f"{letters[index]}: {colour}", index, emoji=words.EMOJI[colour])
            for index, colour in colours.items()
        ]
        return [
            "**You cleared a colour, so one more bell is yours.**",
            partial(board.choosing, desk.scene),
            *(Row(*buttons[first : first + 3]) for first in range(0, len(buttons), 3)),
        ]

    def _carry_panel(self, desk: SnowpDesk) -> Layout:
        position, keep = desk.view.position, self.draft(desk).keep
        bells, limit = scoring.carriable(position.sleds[position.sides[desk.seat]]), scoring.carry_limit(position)
        options = []
        for index, colour in enumerate(bells):
            earlier, on_ice = bells[:index].count(colour), sum(bell.colour is colour for bell in position.bells)
            options.append(
                SelectOption(
                    label=f"A second {colour} bell" if earlier else f"A {colour} bell",
                    value=f"{colour} {earlier}",
                    description=f"{on_ice} more on the new ice",
                    emoji=words.EMOJI[colour],
                    default=keep.count(colour) > earlier,
                )
            )
        return [
            f"**Keep up to {limit} bells for the next round.** They score again, with the bells you add to them.",
            partial(board.picture, desk.scene),
            desk.controls.menu("choose", "Keep nothing", options, fewest=0, most=limit),
            Row(desk.controls.button("keep", f"Keep {words.bells(keep)}", style=ButtonStyle.success)),
        ]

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
        position, draft = desk.view.position, self.draft(desk)
        if isinstance(action, Carry):
            return replace(
                draft, keep=action.bells
            ), f"Keep {words.bells(action.bells)}: they have the most to gain from the new ice."
        if isinstance(action, TakeBonus):
            bell = f"{words.letters(position)[action.bell]} ({position.bells[action.bell].colour})"
            return draft, f"Take {bell}: that colour does most for your lead."
        assert isinstance(action, Flick)
        start = field.launcher(desk.seat, len(position.sides))
        shot = field.shoot(position.bells, start, action.aim)
        nearest = min(position.bells, key=lambda bell: math.dist(bell.at, start.stop(action.aim)))
        prize = words.bells(scoring.in_order([bell.colour for bell in shot.caught or (nearest,)]))
        why = f"I have set the aim for {prize}, the best catch I found for your sled."
        if math.dist(shot.ring, start.stop(action.aim)) > field.RING_RADIUS / 2:
            why += " Bells on the way will slow the ring, so it should not stop at the marker."
        return replace(draft, aim=action.aim), why


async def setup(bot: Snowflick) -> None:
    await bot.add_cog(SnowpCog(bot))
