"""Keeping the slash commands that Discord offers the same as ours."""

import json
import logging
from collections.abc import Iterable
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.runtime.scheduler import Scheduler
from bot.store import notes
from bot.store.database import Database
from bot.ui import api

log = logging.getLogger(__name__)

Command = dict[str, Any]

ENTRY_POINT = 4
"""The type of the command that Discord makes when Activities are switched on. A sync that omits it is refused."""
_ENTRY_POINT_FIELDS = {
    *("id", "type", "handler", "contexts", "integration_types", "nsfw"),
    *("name", "name_localizations", "description", "description_localizations"),
}
SYNC_SECONDS = 10.0
"""The longest that one request may hold up the start."""
RETRY_SECONDS = 300.0


class CommandSync:
    """Writes only when the commands have changed, and from one process: Discord allows few syncs a day."""

    def __init__(
        self, tree: app_commands.CommandTree[Any], db: Database, scheduler: Scheduler, may_write: bool
    ) -> None:
        self._tree = tree
        self._db = db
        self._scheduler = scheduler
        self._may_write = may_write
        self.ids: dict[str, int] = {}

    async def run(self) -> None:
        """If Discord refuses, the bot runs with the commands that are already there, and this is tried again."""
        try:
            await self._sync()
        except api.DISCORD_ERRORS as error:
            if api.is_our_bug(error):
                api.report("Syncing the commands", error)
                return
            wait = error.retry_after if isinstance(error, discord.RateLimited) else RETRY_SECONDS
            log.warning(
                "Could not sync the commands: %r. Running with those that Discord has, and trying again in %d s.",
                error,
                wait,
            )
            self._scheduler.call_later(self, wait, self.run)

    async def _sync(self) -> None:
        client, ours = self._tree.client, await declared(self._tree)
        key, digest = f"commands:{client.application_id}", sha256(json.dumps(ours).encode()).hexdigest()
        synced = await notes.get(self._db, key)
        theirs = await api.in_time(registered(client), SYNC_SECONDS)
        self._remember(theirs)
        if self._may_write and (synced != digest or differing(ours, theirs)):
            kept = [_as_request(command) for command in theirs if command.get("type") == ENTRY_POINT]
            writing = client.http.bulk_upsert_global_commands(client.application_id, ours + kept)
            self._remember(await api.in_time(writing, SYNC_SECONDS))
            await notes.keep(self._db, key, digest)
            log.info("Synced %d commands", len(ours))

    def _remember(self, commands: Iterable[Command]) -> None:
        self.ids = {command["name"]: int(command["id"]) for command in commands if command.get("type") != ENTRY_POINT}


async def declared(tree: app_commands.CommandTree[Any]) -> list[Command]:
    """With their translations, so that a change in one is a change in the commands."""
    assert tree.translator is not None
    commands = sorted(tree.get_commands(), key=lambda command: command.name)
    return [await command.get_translated_payload(tree, tree.translator) for command in commands]


async def registered(client: discord.Client) -> list[Command]:
    """As Discord sends them: discord.py's own type for a command drops what an Entry Point needs."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    commands: list[Command] = await client.http.request(route, params={"with_localizations": "true"})
    return commands


def differing(ours: Iterable[Command], theirs: Iterable[Command]) -> list[str]:
    """The names of the commands that only one side has, or whose subcommands or options are not the same."""
    left, right = ({_outline(each) for each in side if each.get("type") != ENTRY_POINT} for side in (ours, theirs))
    return sorted({name for name, _ in left ^ right})


def _outline(command: Command) -> tuple[str, frozenset[object]]:
    return command["name"], frozenset(map(_outline, command.get("options") or ()))


def _as_request(command: Command) -> Command:
    request = {key: value for key, value in command.items() if key in _ENTRY_POINT_FIELDS}
    if (permissions := command.get("default_member_permissions")) is not None:
        request["default_member_permissions"] = int(permissions)
    return request
