"""What the daily sends unasked: a server's morning post, and a person's reminder."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import date, datetime

import discord
from cachetools import FIFOCache
from discord.utils import format_dt

from bot.daily.attempts import Attempts, Finisher
from bot.daily.days import DAY
from bot.daily.mornings import Sent
from bot.daily.puzzles import DailyPuzzle, PuzzleShelf
from bot.engine import language
from bot.engine.language import tr, trc
from bot.engine.moments import Story
from bot.engine.scene import Picture
from bot.store.languages import Languages
from bot.store.rows import DailyReminderRow, ServerRow
from bot.tables.history import History
from bot.tables.repository import TableRepository
from bot.ui import api
from bot.ui.address import Row
from bot.ui.delivery import messages
from bot.ui.game_ui import GameUIs
from bot.ui.messages import daily_words
from bot.ui.messages.painter import Painter
from bot.ui.names import plain
from bot.ui.panel import Panel, Part

BUSY = 6
"""With this many pictures waiting, a post goes without its replay, so that no player waits behind it."""


@dataclass(eq=False)
class DailyPosts:
    client: discord.Client
    shelf: PuzzleShelf
    attempts: Attempts
    languages: Languages
    repository: TableRepository
    history: History
    painter: Painter
    game_uis: GameUIs
    _boards: FIFOCache[tuple[str, str], Picture] = field(default_factory=lambda: FIFOCache(12), init=False)
    _drawing: asyncio.Lock = field(default_factory=asyncio.Lock, init=False)

    async def morning(self, server: ServerRow, day: date) -> Sent:
        if server.morning_channel_id is None or server.removed_at or not self.shelf.is_served(server.games_off):
            return Sent.DONE
        with language.speaking(await self.languages.of_server(server.guild_id)):
            return await self._post(server, server.morning_channel_id, day)

    async def _post(self, server: ServerRow, channel_id: int, day: date) -> Sent:
        puzzle = await self.shelf.of_the_day(day, server.games_off)
        task = daily_words.task(self.game_uis[puzzle.game.name].renderer, puzzle)
        today: list[Part] = [f"### 📅 {daily_words.title(puzzle)}\n{task}", await self._board(puzzle)]
        panel = Panel([*await self._yesterday(server, day - DAY), *today, Row(daily_words.play_button())])
        channel = self.client.get_partial_messageable(channel_id)
        nonce = messages.nonce("morning", server.guild_id, day)
        for version in (panel, panel.in_words()):
            view, files = version.build()
            try:
                await api.in_time(channel.send(view=view, files=files, nonce=nonce, silent=True))
            except api.DISCORD_ERRORS as error:
                api.report(f"The morning post of server {server.guild_id}", error)
                if api.may_be_about_uploads(error):
                    continue
                if api.is_outage(error):
                    was_refused = isinstance(error, discord.RateLimited) or getattr(error, "status", 0) in (429, 503)
                    return Sent.NOT_YET if was_refused else Sent.UNKNOWN
            break
        return Sent.DONE

    async def _board(self, puzzle: DailyPuzzle) -> Picture:
        """Drawn once in each language, for every server."""
        key = daily_words.about(puzzle), language.current()
        async with self._drawing:
            if key not in self._boards:
                renderer = self.game_uis[puzzle.game.name].renderer
                self.painter.puzzles_drawn += 1
                self._boards[key] = await self.painter.draw(
                    renderer.board,
                    puzzle.scene(trc("the name of the player in a puzzle that nobody has begun", "Everyone")),
                )
        return self._boards[key]

    async def _yesterday(self, server: ServerRow, day: date) -> list[Part]:
        game = await self.attempts.most_played(server.guild_id, day)
        if game is None or game in server.games_off:
            return []
        finishers = await self.attempts.finishers(server.guild_id, day, game)
        if not finishers:
            return []
        puzzle, renderer = await self.shelf.get(day, game), self.game_uis[game].renderer
        heading = tr("Yesterday")
        parts: list[Part] = [f"### {heading}\n{daily_words.standings(renderer, puzzle, finishers)}"]
        if finishers[0].attempt.points and self.painter.backlog < BUSY:
            parts += [
                "-# " + tr("The best shot was by {name}.", name=plain(daily_words.name_of(finishers[0]))),
                await self._shot(finishers[0]),
            ]
        return parts

    async def _shot(self, finisher: Finisher) -> Picture:
        table = await self.repository.load(finisher.attempt.table_id)
        renderer = self.game_uis[table.row.game].renderer
        scene = (await self.history.excerpt(table, None, table.row.moves, 1)).scene
        players = replace(scene.players[0], name=daily_words.name_of(finisher)), *scene.players[1:]
        assert table.outcome is not None
        moves = [(move, turn.events) for move, turn in enumerate(scene.turns)]
        best = max(renderer.moments(Story(moves, table.outcome, scene.names)), key=lambda m: m.weight, default=None)
        scene = (await self.history.excerpt(table, None, 1, 1, last=best.move if best else None)).scene
        return await self.painter.draw(renderer.replay_or_board, replace(scene, players=players))

    async def remind(self, reminder: DailyReminderRow, server: ServerRow, ends_at: datetime) -> None:
        """By DM or, where DMs are closed, by a mention in the channel where it was asked for."""
        if not self.shelf.is_served(server.games_off):
            return
        person = discord.Object(reminder.user_id)
        text = language.call_in(await self.languages.of_person(person.id), _reminder, reminder, ends_at)
        with api.best_effort("A reminder by DM"):
            await api.in_time((await api.in_time(self.client.create_dm(person))).send(text))
            return
        text = language.call_in(await self.languages.of_server(server.guild_id), _reminder, reminder, ends_at)
        with api.best_effort("A reminder by mention"):
            channel = self.client.get_partial_messageable(reminder.channel_id)
            await api.in_time(channel.send(text, allowed_mentions=discord.AllowedMentions(users=[person])))


def _reminder(reminder: DailyReminderRow, ends_at: datetime) -> str:
    channel = messages.link(reminder.guild_id, reminder.channel_id)
    news = tr("Today's puzzle is still open, and takes a minute. Use `/daily` in {channel}", channel=channel)
    note = tr("It closes {when}. Its result has a button that stops these reminders.", when=format_dt(ends_at, "R"))
    return f"📅 <@{reminder.user_id}> {news}\n-# {note}"
