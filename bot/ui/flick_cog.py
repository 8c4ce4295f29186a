"""The aim panel and the `flick` command's plumbing, for both flick games."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from discord import ButtonStyle, SelectOption, app_commands, ui

from bot.engine.aim import Aim, degrees, read_aim
from bot.engine.game import Refusal, View
from bot.engine.phrases import listed, shortened
from bot.store import queries
from bot.tables.table import Table
from bot.ui.address import Address, Row, table_number
from bot.ui.client import Interaction
from bot.ui.desk import Desk, Draft, move, step
from bot.ui.game_cog import GameCog
from bot.ui.panel import Part

TURNS = ((-10, "↺ 10°"), (-1, "↺ 1°"), (1, "↻ 1°"), (10, "↻ 10°"))
PUSHES = ((-10, "Power −10"), (-2, "−2"), (2, "+2"), (10, "+10"))
ANGLE_OPTION = "Degrees clockwise, from -180 to 180"
POWER_OPTION = "From 1 to 100"
AID_OPTION = "False cuts the aiming aid down to a short line"
TABLE_OPTION = "Needed only when several tables wait on you"


@dataclass(frozen=True)
class Target:
    label: str
    aim: Aim
    description: str | None = None
    emoji: str | None = None


class FlickCog(GameCog[View, Draft]):
    """Its drafts are dataclasses with an `aim` field."""

    warm_up = True

    def draft(self, desk: Desk[View, Draft]) -> Draft:
        """The saved draft, or the sensible one to start from."""
        raise NotImplementedError

    def targets(self, desk: Desk[View, Draft]) -> Sequence[Target]:
        raise NotImplementedError

    def flick_action(self, desk: Desk[View, Draft]) -> Any:
        raise NotImplementedError

    async def cog_load(self) -> None:
        await super().cog_load()
        self.club.router.forms[self.game.name, "exact"] = _exact_form

    def aim_of(self, desk: Desk[View, Draft]) -> Aim:
        aim: Aim = self.draft(desk).aim  # type: ignore[attr-defined]
        return aim

    def aim_controls(self, desk: Desk[View, Draft], *extra: ui.Button[Any], verb: str = "Flick") -> list[Part]:
        controls, aim, targets = desk.controls, self.aim_of(desk), self.targets(desk)[:25]
        chosen = next((target for target in targets if target.aim == aim), None)
        options = [
            SelectOption(label=t.label, value=str(n), description=t.description, emoji=t.emoji, default=t is chosen)
            for n, t in enumerate(targets)
        ]
        return [
            f"Angle **{degrees(aim.angle)}** · Power **{aim.power:g}**",
            controls.menu("target", "Aim at…", options) if options else None,
            Row(*(controls.button("turn", label, by) for by, label in TURNS)),
            Row(*(controls.button("push", label, by) for by, label in PUSHES)),
            Row(
                controls.button("flick", verb, style=ButtonStyle.success),
                controls.button("exact", "Type numbers"),
                *extra,
            ),
        ]

    def aimed(self, desk: Desk[View, Draft], aim: Aim) -> Draft:
        return replace(self.draft(desk), aim=aim)  # type: ignore[type-var]

    @step("target")
    def choose_target(self, desk: Desk[View, Draft]) -> Draft:
        targets, chosen = self.targets(desk), int(desk.values[0])
        return self.aimed(desk, targets[min(chosen, len(targets) - 1)].aim)

    @step("turn")
    def turn(self, desk: Desk[View, Draft]) -> Draft:
        return self.aimed(desk, self.aim_of(desk).nudged(angle=int(desk.values[0])))

    @step("push")
    def push(self, desk: Desk[View, Draft]) -> Draft:
        return self.aimed(desk, self.aim_of(desk).nudged(power=int(desk.values[0])))

    @step("exact")
    def type_numbers(self, desk: Desk[View, Draft]) -> Draft:
        aim, (angle, power) = self.aim_of(desk), desk.values
        return self.aimed(desk, read_aim(angle.strip() or f"{aim.angle:f}", power.strip() or f"{aim.power:f}"))

    @move("flick")
    def flick_as_aimed(self, desk: Desk[View, Draft]) -> Any:
        return self.flick_action(desk)

    async def flick_by_command(self, interaction: Interaction, action: Any, wanted: str | None) -> None:
        table_id = await self._table_meant(interaction, wanted)
        press = self.club.press(interaction, Address(self.game.name, "flick", table_id))
        table = await self.club.table_to_play(press)
        await self.turns.commit(press, table.id, action, None)

    async def table_choices(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        choices = []
        for table in await self._tables_of(interaction):
            rivals = listed(seat.name for seat in table.seats if seat.user_id != interaction.user.id)
            name = shortened(f"Table {table.id}, with {rivals}", 100)
            if table.waits_on(interaction.user.id) and typed.strip().casefold() in name.casefold():
                choices.append(app_commands.Choice(name=name, value=str(table.id)))
        return choices[:25]

    async def _tables_of(self, interaction: Interaction) -> list[Table]:
        rows = await queries.open_tables_of(self.club.db, interaction.user.id, interaction.guild_id or 0)
        return [self.club.tables.wrap(row) for row in rows if row.game == self.game.name]

    async def _table_meant(self, interaction: Interaction, wanted: str | None) -> int:
        if wanted:
            return table_number(wanted)
        tables = await self._tables_of(interaction)
        if not tables:
            raise Refusal(f"You are not at a {self.game.title} table here. Open one with `/{self.game.name} play`.")
        waiting = [table for table in tables if table.waits_on(interaction.user.id)]
        here = [table for table in waiting if table.row.channel_id == interaction.channel_id] or waiting
        if len(here) > 1:
            numbers = listed((str(table.id) for table in here), "or")
            raise Refusal(f"Several tables are waiting on you. Add the `table` option: {numbers}.")
        return (here or [table for table in tables if table.playing] or tables)[0].id


def _exact_form(address: Address) -> ui.Modal:
    return numbers_form(address, "Exact aim", Angle=ANGLE_OPTION, Power=POWER_OPTION)


def numbers_form(address: Address, title: str, **boxes: str) -> ui.Modal:
    """A box for each name, with a line on what it allows."""
    form = ui.Modal(title=title, custom_id=str(address))
    for name, allowed in boxes.items():
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=name.lower(), placeholder="Leave empty to keep it as it is", required=False, max_length=20
        )
        form.add_item(ui.Label(text=name, description=allowed, component=box))
    return form
