"""The aim panel and the `flick` command's plumbing, for both flick games."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from discord import ButtonStyle, SelectOption, app_commands, ui

from bot.engine.aim import Aim, degrees, read_aim
from bot.engine.game import Refusal, View
from bot.engine.language import N_, tr
from bot.engine.phrases import listed, number, shortened
from bot.engine.touch import Target as Target
from bot.store.places import NO_SERVER
from bot.tables.table import Table
from bot.ui.address import CARRYING_IDS, Address, Button, Row, table_number
from bot.ui.client import Interaction, Snowflick
from bot.ui.desk import Desk, Draft, move, step
from bot.ui.game_cog import GameCog
from bot.ui.game_ui import Form
from bot.ui.interactions.press import Press
from bot.ui.panel import Part
from bot.ui.play.stamps import CHANGED

ANGLE_OPTION = N_("Degrees clockwise, from -180 to 180")
POWER_OPTION = N_("From 1 to 100")
AID_OPTION = N_("Solve each flick, for learning. If not given, it is on only against easy")
TABLE_OPTION = N_("Only needed if it's your turn at several tables")


@dataclass(frozen=True)
class Nudges:
    """The coarse and the fine step."""

    degrees: tuple[float, float] = (10, 1)
    power: tuple[float, float] = (10, 2)


_POWERS = 1001  # in tenths


def _carrying(button: Button, aim: Aim) -> Button:
    button.id = CARRYING_IDS[round(10 * (aim.angle + 180)) * _POWERS + round(10 * aim.power)]
    return button


def exact_form(zero: str) -> Form:
    """`zero` is the line on the angle, which says where 0° points."""

    def form(address: Address) -> ui.Modal:
        now = {}
        if address.argument:
            angle, power = divmod(int(address.argument), _POWERS)
            now = {"angle": degrees(angle / 10 - 180), "power": number(power / 10, 1)}
        boxes = {"angle": (tr("Angle"), tr(zero)), "power": (tr("Power"), tr(POWER_OPTION))}
        return numbers_form(replace(address, argument=""), tr("Exact aim"), boxes, now)

    return form


def numbers_form(
    address: Address, title: str, boxes: Mapping[str, tuple[str, str]], now: Mapping[str, str] | None = None
) -> ui.Modal:
    """Each box is given by its id, with its label and a line on what it allows."""
    form = ui.Modal(title=title, custom_id=str(address))
    for id, (name, allowed) in boxes.items():
        empty = tr("Leave empty to keep {number}", number=now[id]) if now else tr("Leave empty to keep it as it is")
        box: ui.TextInput[Any] = ui.TextInput(custom_id=id, placeholder=empty, required=False, max_length=20)
        form.add_item(ui.Label(text=name, description=allowed, component=box))
    return form


class FlickCog(GameCog[View, Draft]):
    """Its drafts are dataclasses with an `aim` field and, if it has a `spread`, a flag `fine_tuning`."""

    warm_up = True
    forms: ClassVar[Mapping[str, Form]] = {"exact": exact_form(ANGLE_OPTION)}

    def __init__(self, bot: Snowflick) -> None:
        super().__init__(bot)
        self._repository = bot.tables.repository

    def draft(self, desk: Desk[View, Draft]) -> Draft:
        """The saved draft, or the sensible one to start from."""
        raise NotImplementedError

    def targets(self, desk: Desk[View, Draft]) -> Sequence[Target]:
        raise NotImplementedError

    def flick_action(self, desk: Desk[View, Draft]) -> Any:
        raise NotImplementedError

    def nudges(self, desk: Desk[View, Draft]) -> Nudges:
        """Steps that suit the shot. They should not change as it is nudged, or quick presses would miss."""
        return Nudges()

    def aim_of(self, desk: Desk[View, Draft]) -> Aim:
        aim: Aim = self.draft(desk).aim  # type: ignore[attr-defined]
        return aim

    def spread(self, desk: Desk[View, Draft]) -> Mapping[str, Aim]:
        """Without the aid: the flicks to either side of the draft's that the player judges between, by label."""
        return {}

    def target_chosen(self, desk: Desk[View, Draft], targets: Sequence[Target]) -> Target | None:
        aim = self.aim_of(desk)
        return next((target for target in targets if target.aim == aim), None)

    def aim_controls(
        self,
        desk: Desk[View, Draft],
        *extra: Button,
        verb: str | None = None,
        warning: str | None = None,
        instead: Button | None = None,
    ) -> list[Part]:
        """A `warning` stands beside what commits. `instead` is suggested in place of a flick, which turns grey."""
        controls, aim = desk.controls, self.aim_of(desk)
        targets = self.targets(desk)[:25]
        chosen = self.target_chosen(desk, targets)
        options = [
            SelectOption(label=t.label, value=str(n), description=t.description, emoji=t.emoji, default=t is chosen)
            for n, t in enumerate(targets)
        ]
        menu = controls.menu("target", tr("Aim at…"), options) if options else None
        numbers = tr("Angle **{angle}** · Power **{power}**", angle=degrees(aim.angle), power=number(aim.power, 4))
        exact = _carrying(controls.button("exact", tr("Type numbers")), aim)
        spread, first = self.spread(desk), [instead] if instead else []
        style = ButtonStyle.secondary if instead else ButtonStyle.success
        flicks = [controls.button("flick", verb or tr("Flick"), style=style)]
        if not spread:
            return [numbers, menu, *self._nudge_rows(desk), warning, Row(*first, *flicks, exact, *extra)]
        if len(spread) > 1:
            flicks = [controls.button("judge", label, n, style=style) for n, label in enumerate(spread)]
            exactly = next(label for label, each in spread.items() if each == aim)
            numbers += "\n-# " + tr("Button {label} flicks exactly this.", label=exactly)
        greens, extra = (Row(*flicks), (*first, *extra)) if len(spread) > 1 else (Row(*first, *flicks), extra)
        if not self.draft(desk).fine_tuning:  # type: ignore[attr-defined]
            return [warning, greens, menu, Row(controls.button("tune", tr("Fine-tune")), *extra)]
        return [warning, greens, menu, numbers, *self._nudge_rows(desk), Row(exact, *extra)]

    def _nudge_rows(self, desk: Desk[View, Draft]) -> list[Row]:
        controls, nudges = desk.controls, self.nudges(desk)
        turns, pushes = ((-coarse, -fine, fine, coarse) for coarse, fine in (nudges.degrees, nudges.power))
        labels = [number(by, signed=True) for by in pushes]
        labels[0] = tr("Power {change}", change=labels[0])
        return [
            Row(*(controls.button("turn", f"{'↺' if by < 0 else '↻'} {number(abs(by))}°", f"{by:g}") for by in turns)),
            Row(*(controls.button("push", label, f"{by:g}") for by, label in zip(pushes, labels, strict=True))),
        ]

    def aimed(self, desk: Desk[View, Draft], aim: Aim) -> Draft:
        return replace(self.draft(desk), aim=aim)  # type: ignore[type-var]

    def aimed_at(self, desk: Desk[View, Draft], entry: int) -> Draft:
        return self.aimed(desk, self.targets(desk)[entry].aim)

    @step("target")
    def choose_target(self, desk: Desk[View, Draft]) -> Draft:
        return self.aimed_at(desk, min(int(desk.values[0]), len(self.targets(desk)) - 1))

    @step("tune")
    def fine_tune(self, desk: Desk[View, Draft]) -> Draft:
        return replace(self.draft(desk), fine_tuning=True)  # type: ignore[type-var]

    @move("judge")
    def flick_as_judged(self, desk: Desk[View, Draft]) -> Any:
        aim = dict(enumerate(self.spread(desk).values())).get(int(desk.values[0]))
        if aim is None:
            raise Refusal(CHANGED, code="changed")
        return self.flick_action(replace(desk, saved=replace(self.draft(desk), aim=aim)))  # type: ignore[type-var]

    @step("turn")
    def turn(self, desk: Desk[View, Draft]) -> Draft:
        return self.aimed(desk, self.aim_of(desk).nudged(angle=float(desk.values[0])))

    @step("push")
    def push(self, desk: Desk[View, Draft]) -> Draft:
        return self.aimed(desk, self.aim_of(desk).nudged(power=float(desk.values[0])))

    @step("exact")
    def type_numbers(self, desk: Desk[View, Draft]) -> Draft:
        aim = self.aim_of(desk)
        angle, power = desk.values
        return self.aimed(desk, read_aim(angle.strip() or f"{aim.angle:f}", power.strip() or f"{aim.power:f}"))

    @move("flick")
    def flick_as_aimed(self, desk: Desk[View, Draft]) -> Any:
        return self.flick_action(desk)

    async def flick_by_command(self, interaction: Interaction, action: Any, wanted: str | None) -> None:
        press = Press.of(interaction)
        press.address = Address(self.game.name, "flick", await self._table_meant(interaction, wanted))
        await self._panels.move_by_command(press, action)

    async def table_choices(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        choices = []
        for table in await self._tables_of(interaction):
            rivals = listed(table.names[seat.number] for seat in table.seats if seat.user_id != interaction.user.id)
            name = shortened(tr("Table {table}, with {names}", table=table.id, names=rivals), 100)
            if table.waits_on(interaction.user.id) and typed.strip().casefold() in name.casefold():
                choices.append(app_commands.Choice(name=name, value=str(table.id)))
        return choices[:25]

    async def _tables_of(self, interaction: Interaction) -> list[Table]:
        tables = await self._repository.open_tables_of(interaction.user.id, interaction.guild_id or NO_SERVER)
        return [table for table in tables if table.row.game == self.game.name]

    async def _table_meant(self, interaction: Interaction, wanted: str | None) -> int:
        if wanted:
            return table_number(wanted)
        tables = await self._tables_of(interaction)
        if not tables:
            raise Refusal(
                "You aren't playing {game} here. Start a game with `/{command} play`.",
                game=self.game.title,
                command=self.game.name,
                code="not_playing",
            )
        waiting = [table for table in tables if table.waits_on(interaction.user.id)]
        here = [table for table in waiting if table.row.channel_id == interaction.channel_id] or waiting
        if len(here) > 1:
            numbers = listed((str(table.id) for table in here), "or")
            raise Refusal(
                "It's your turn at several tables. Add the `table` option: {tables}.",
                tables=numbers,
                code="several_tables",
            )
        return (here or [table for table in tables if table.playing] or tables)[0].id
