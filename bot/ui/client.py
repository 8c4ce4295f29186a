"""The discord.py client: start-up, shutdown, and the way in for commands and presses."""

import asyncio
import json
import logging
import sys
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.catalog import Source
from bot.engine.game import Refusal
from bot.store.database import Database
from bot.store.queries import Shards
from bot.store.rows import NoteRow
from bot.tables.errands import Sleep, report
from bot.ui import errors
from bot.ui.club import Club

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, attach_files=True, create_public_threads=True, send_messages_in_threads=True
)
IN_SERVERS = app_commands.AppCommandContext(guild=True)
SHUTDOWN_SECONDS = 8.0
"""Docker kills a container ten seconds after asking it to stop."""
LONGEST_RATE_LIMIT = 30.0
"""Past this, discord.py raises, and the table is tried again by its timer."""


class Tree(app_commands.CommandTree["Snowflick"]):
    async def interaction_check(self, interaction: "Interaction", /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        self.client.finish_before_closing()
        return await self.client.club.router.acknowledge(interaction)

    async def on_error(self, interaction: "Interaction", error: app_commands.AppCommandError, /) -> None:
        cause: BaseException = getattr(error, "original", error)
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            cause = Refusal("That command has changed. Restart Discord to get the new one, or use `/help`.")
        await errors.explain(self.client.club.press(interaction), cause)


class Snowflick(commands.Bot):
    def __init__(
        self, db: Database, sources: Mapping[str, Source], shards: Shards, sleep: Sleep, **options: Any
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Messages are only counted, to see a table buried or deleted. Their content is never asked for.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=IN_SERVERS,
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_ratelimit_timeout=LONGEST_RATE_LIMIT,
            **options,
        )
        self.club = Club(self, db, sources, shards, sleep)
        self._command_ids: dict[str, int] = {}

    @property
    def invite_url(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    def mention(self, command: str) -> str:
        """A command that can be tapped."""
        known = self._command_ids.get(command.split()[0])
        return f"</{command}:{known}>" if known else f"`/{command}`"

    async def setup_hook(self) -> None:
        await self.club.db.migrate()
        for extension in ("cogs.general", *(source.cog for source in self.club.sources.values())):
            await self.load_extension(extension)
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Only when they have changed, and by one process: Discord allows few syncs a day."""
        ours = sorted((command.to_dict(self.tree) for command in self.tree.get_commands()), key=lambda c: c["name"])
        note = NoteRow(key=f"commands:{self.application_id}", value=sha256(json.dumps(ours).encode()).hexdigest())
        async with self.club.db.session() as session:
            synced = await session.get(NoteRow, note.key)
        theirs = await self.tree.fetch_commands()
        same = synced and synced.value == note.value and {c.name for c in theirs} == {c["name"] for c in ours}
        if not same and 0 in self.club.shards.ids:
            theirs = await self.tree.sync()
            await self.club.db.put(note)
            log.info("Synced %d commands", len(theirs))
        self._command_ids = {command.name: command.id for command in theirs}

    def finish_before_closing(self) -> None:
        if task := asyncio.current_task():
            self.club.errands.track(task)

    async def on_interaction(self, interaction: "Interaction") -> None:
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            self.finish_before_closing()
            await self.club.router.dispatch(interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def on_error(self, event: str, /, *arguments: Any, **options: Any) -> None:
        report(event, sys.exception())

    async def close(self) -> None:
        await self.club.errands.close(SHUTDOWN_SECONDS)
        await super().close()
        await self.club.db.close()


class ShardedSnowflick(Snowflick, commands.AutoShardedBot):
    pass


Interaction = discord.Interaction[Snowflick]
