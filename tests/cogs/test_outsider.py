"""Someone who cannot see a channel learns nothing of what is played there, and changes none of it.

The walk is driven by the command tree and the router, so a new command or control is covered without being named here.
"""

import json
import re
import sqlite3
from collections import deque
from contextlib import closing
from dataclasses import dataclass

import discord
import pytest
from discord import AppCommandOptionType as Kind
from discord import app_commands

from bot.ui.address import Address
from tests.cogs.snowp_player import miss
from tests.limits import walk
from tests.threads import private_thread

BUTTON, TEXT_MENU, TEXT_INPUT, USER_MENU = 2, 3, 4, 5
DEPTH = 3
"""Presses, after a command."""
TOURNAMENT, RIVAL = "Surprise party", "Quillon"
"""The rival plays only in hiding and is never asked about, so wherever he is named a hidden game has been shown."""
RATINGS = ("standings:leaders:",)
"""These count hidden games, so they may name the rival."""
HIDDEN_ROWS = {
    "tables": "id IN ({tables})",
    "seats": "table_id IN ({tables})",
    "moves": "table_id IN ({tables})",
    "tournaments": "id IN ({tournaments})",
    "entrants": "tournament_id IN ({tournaments})",
}


def rows(world, query):
    with closing(sqlite3.connect(world.bot.db.url.database)) as connection:
        return connection.execute(query).fetchall()


def components_in(requests):
    bodies = (request.json.get("data") or request.json for request in requests if isinstance(request.json, dict))
    return [component for body in bodies for component in walk(body.get("components") or [])]


def controls_in(requests):
    return [each for each in components_in(requests) if "custom_id" in each and each["type"] != TEXT_INPUT]


async def play_in_hiding(world, place, rival):
    """A finished game, one in progress, a lobby, a tournament that is won and one that is open."""
    players = [world.ann, rival]
    number = await world.start("snowp", players, place, rounds=1, pace="async")
    for _ in players:
        table = await world.stored(number)
        await miss(world, next(player for player in players if table.waits_on(player.id)), channel=place)
        await world.wait(10)
    await world.resign(rival, place)
    await world.wait(15)
    await world.press(world.ann, "Review", channel=place)
    await world.tap(world.ann, "Moment 1", channel=place)
    await world.start("elf", players, place, pace="async")
    await world.press(rival, "Menu", channel=place)
    await world.slash(rival, "meltdown play", place, pace="async")

    await world.slash(world.ann, "tournament create", place, game="elf", name=f"{TOURNAMENT} I", pace="async")
    for player in (*players, world.bob):
        await world.press(player, "Join", channel=place)
    await world.press(world.ann, "Start", channel=place)
    for loser in (world.bob, rival):
        await world.wait(15)
        ((channel_id,),) = rows(world, "SELECT channel_id FROM tables ORDER BY id DESC LIMIT 1")
        await world.lose(loser, next((thread for thread in place.threads if thread.id == channel_id), place))
    await world.wait(15)
    await world.slash(world.bob, "tournament create", place, game="snowp", name=f"{TOURNAMENT} II", pace="async")
    for command in ("games", "lobbies", "replay", "stats", "tournament list"):  # for the controls that insiders get
        await world.slash(world.ann, command, place)


class Hidden:
    """All that has been played so far."""

    def __init__(self, world):
        self.world = world
        self.tables = [number for (number,) in rows(world, "SELECT id FROM tables")]
        self.tournaments = [number for (number,) in rows(world, "SELECT id FROM tournaments")]
        self.channels = [str(channel) for (channel,) in rows(world, "SELECT DISTINCT channel_id FROM tables")]
        self.controls = controls_in(world.env.http_requests)

    def stored(self):
        ids = {"tables": str(self.tables)[1:-1], "tournaments": str(self.tournaments)[1:-1]}
        return {
            name: rows(self.world, f"SELECT * FROM {name} WHERE {which.format(**ids)}")
            for name, which in HIDDEN_ROWS.items()
        }

    def shown_by(self, step, request):
        """What a request to Discord gives away, be it in text, a choice, alt text, a link or a control's id."""
        numbers = "|".join(map(str, self.tables))
        secrets = [TOURNAMENT, *self.channels, rf"\b[Tt]able #?(?:{numbers})\b", rf'"\w+:\w+:(?:{numbers}):']
        secrets += [] if step.startswith(RATINGS) else [RIVAL]
        sent = f"{request.path} {json.dumps(request.json)}"
        return re.findall("|".join(secrets), sent.replace(f'"{step}"', ""))  # a form has the id that opened it


@dataclass
class Outsider:
    """They act from the public channel. Every request that the bot makes in answer is searched."""

    world: object
    member: object
    hidden: Hidden

    def __post_init__(self):
        self.leaks, self.to_press, self.pressed = {}, deque(), set()

    async def do(self, step, act, depth=0):
        mark = self.world.mark()
        result = await act
        requests = self.world.env.http_requests[mark:]
        assert requests, f"{step} was not answered"
        if shown := [secret for request in requests for secret in self.hidden.shown_by(step, request)]:
            self.leaks[step] = sorted(set(shown))
        if modal := getattr(result, "modal", None):
            typed = {each["custom_id"]: "1" for each in inputs_of(modal)}
            await self.do(f"{step}, its form", self.member.submit_modal(result, typed), depth)
        elif depth < DEPTH:
            self.to_press.extend((control, depth + 1) for control in controls_in(requests))

    def values_for(self, command, option):
        """None if it is of a kind that this walk cannot fill."""
        if option.choices:
            return [option.choices[0].value]
        if option.type is Kind.user:
            return [self.world.ann]
        if option.type is Kind.string:
            return [*map(str, self.hidden.tables)] if "table" in option.name else ["1"]
        if option.type in (Kind.integer, Kind.number):
            return [option.min_value or 1]
        return [True] if option.type is Kind.boolean else None

    async def run(self, command):
        """With only what is required, then naming a hidden player, and then each hidden table."""
        name, required = command.qualified_name, {}
        for option in command.parameters:
            if option.required:
                values = self.values_for(command, option)
                assert values, f"teach this walk to fill {option.name} of /{name}, which is a {option.type.name}"
                required[option.display_name] = values[0]
        people = [each for each in command.parameters if each.type is Kind.user]
        pointers = [*people[:1], *(each for each in command.parameters if "table" in each.name)]
        for more in [{}, *({each.display_name: v} for each in pointers for v in self.values_for(command, each))]:
            await self.do(f"/{name} {more}", self.member.slash(self.world.channel, name, **required | more))

    async def complete(self, command):
        for option in (each for each in command.parameters if each.autocomplete):
            for typed in ("", "1", "a", RIVAL[:3], TOURNAMENT[:3]):
                act = self.member.autocomplete(self.world.channel, command.qualified_name, option.display_name, typed)
                await self.do(f"typing {typed!r} for {option.name} of /{command.qualified_name}", act)

    async def press(self, control, depth, values=None):
        """An id says all that a press needs, so the control is put on any panel that the outsider has."""
        world = self.world
        if not world.panel(self.member):
            await world.slash(self.member, "help")
        panel = world.panel(self.member).message
        stored = world.env.backend.get_message(world.channel.id, panel.id)
        stored.components = [{"type": 1, "components": [control | {"disabled": False}]}]
        custom_id = control["custom_id"]
        if values is None:
            await self.do(custom_id, self.member.click(panel, custom_id=custom_id), depth)
        else:
            await self.do(f"{custom_id} {values}", self.member.select(panel, values, custom_id=custom_id), depth)

    def ways_to_press(self, control):
        if control["type"] == BUTTON:
            return [None]
        if control["type"] == USER_MENU:
            return [[self.world.ann]]
        assert control["type"] == TEXT_MENU, f"teach this walk to use {control}"
        values = [option["value"] for option in control["options"]]
        if (fewest := control.get("min_values", 1)) > 1:
            return [values[:fewest]]
        may_be_tables = not Address.parse(control["custom_id"]).table and {*values} & {*map(str, self.hidden.tables)}
        return [[value] for value in (values if may_be_tables else values[:1])]

    async def press_all(self, controls):
        for control in {control["custom_id"]: control for control in controls}.values():
            for values in self.ways_to_press(control):
                await self.press(control, DEPTH, values)

    async def explore(self):
        """Each kind of control that has come back, and that comes back from those, once for each person it names."""
        while self.to_press:
            control, depth = self.to_press.popleft()
            address = Address.parse(control["custom_id"])
            kind = address.scope, address.verb, str(self.world.ann.id) in address.argument
            if kind not in self.pressed and not control.get("disabled"):
                self.pressed.add(kind)
                for values in self.ways_to_press(control):
                    await self.press(control, depth, values)


def inputs_of(modal):
    inputs = [each.get("component", each) for each in walk(modal["components"])]
    return [each for each in inputs if each["type"] == TEXT_INPUT]


def every_route_at(world, tables):
    """A button for each route, at the tables in turn. The server's own settings are about no table."""
    routes = [(scope, verb) for scope, verb in world.bot.router.routes if scope != "settings" or "close" in verb]
    for index, (scope, verb) in enumerate(routes):
        address = Address(scope, verb, tables[index % len(tables)])
        yield {"type": BUTTON, "style": 2, "label": verb, "custom_id": str(address)}


@pytest.mark.slow
async def test_no_command_or_control_shows_or_changes_what_is_played_out_of_sight(world):
    rival = world.member(RIVAL)
    managers = world.guild.create_role("managers", permissions=discord.Permissions(manage_guild=True))
    manager = world.guild.add_member(world.env.create_user("manager"), roles=[managers])
    shut_out = dict.fromkeys((world.cat, manager), discord.PermissionOverwrite(view_channel=False))
    staff = world.guild.create_text_channel("staff", overwrites=shut_out)
    for place in staff, await private_thread(world, world.channel, world.ann, world.bob, rival):
        await play_in_hiding(world, place, rival)
    hidden = Hidden(world)
    assert rows(world, "SELECT count(*) FROM tournaments WHERE ended_at IS NOT NULL") == [(2,)]
    await world.start("snowp", [world.cat, world.ann], rounds=1, pace="async")  # so that Cat's lists are not empty
    await world.lose(world.cat)
    await world.wait(15)
    before = hidden.stored()

    cat, manager = Outsider(world, world.cat, hidden), Outsider(world, manager, hidden)
    commands = [each for each in world.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    for_everyone = [each for each in commands if not (each.root_parent or each).default_permissions]
    for command in commands:  # first, or the tables that Cat opens could push hidden ones off a list
        await (cat if command in for_everyone else manager).complete(command)
    await cat.press_all(hidden.controls)
    for command in for_everyone:  # a manager may close a table that they cannot see
        await cat.run(command)
    await cat.explore()
    await cat.press_all(every_route_at(world, hidden.tables))  # last, as one of them deletes Cat's data

    assert cat.leaks | manager.leaks == {}
    assert hidden.stored() == before
    offered = {":".join(control["custom_id"].split(":")[:2]) for control in hidden.controls}
    assert {"review:open", "review:moment", "review:again"} <= offered
    assert {("replay", "step", False), ("standings", "career", True)} <= cat.pressed
