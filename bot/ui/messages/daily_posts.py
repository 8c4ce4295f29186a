"""What the daily's posts and notices say: a server's morning post, a shared result, and a person's reminder."""

from dataclasses import replace
from datetime import date
from functools import partial

import discord
from discord.utils import format_dt

from bot.daily import month
from bot.daily.attempts import Finisher
from bot.daily.days import DAY
from bot.daily.service import Daily
from bot.engine.language import tr, trc
from bot.engine.moments import Story
from bot.engine.names import visible_name
from bot.engine.scene import Picture
from bot.store import servers
from bot.store.rows import PostRow, ServerRow
from bot.tables.service import Tables
from bot.ui import audience
from bot.ui.address import Row
from bot.ui.game_ui import GameUIs
from bot.ui.messages import daily_words, month_words
from bot.ui.messages.painter import Painter
from bot.ui.names import plain
from bot.ui.panel import Heading, Panel, Part

BUSY = 6
"""With this many pictures waiting, a post goes without its replay, so that no player waits behind it."""
PUZZLE_PICTURE = "puzzle"


class DailyPosts:
    def __init__(
        self, client: discord.Client, tables: Tables, daily: Daily, painter: Painter, game_uis: GameUIs
    ) -> None:
        self._client = client
        self._db = tables.db
        self._repository = tables.repository
        self._history = tables.history
        self._daily = daily
        self._painter = painter
        self._game_uis = game_uis

    async def morning(self, post: PostRow) -> Panel | None:
        server, day = await servers.settings(self._db, post.guild_id), date.fromordinal(post.subject)
        if not self._is_served(server):
            return None
        puzzle = await self._daily.shelf.of_the_day(day, server.games_off)
        renderer = self._game_uis[puzzle.game.name].renderer
        scene = puzzle.scene(trc("the name of the player in a puzzle that nobody has begun", "Everyone"))
        board = await self._painter.worker.remembered(partial(renderer.board, scene), PUZZLE_PICTURE)
        today: list[Part] = [f"### 📅 {daily_words.title(puzzle)}\n{daily_words.task(renderer, puzzle)}", board]
        return Panel(
            [
                await self._month(post, day),
                *await self._yesterday(server, day - DAY),
                *today,
                Row(daily_words.play_button()),
            ]
        )

    async def _month(self, post: PostRow, day: date) -> str | None:
        """On Mondays, if there is anything to tell."""
        readers = audience.readers_of(self._client, post.guild_id, post.channel_id)
        for last_month in (False, True) if day.weekday() == 0 else ():
            if (await month.table(self._db, readers, post.due_at, last_month)).lines:
                return await month_words.table(self._db, readers, post.due_at)
        return None

    def _is_served(self, server: ServerRow) -> bool:
        return server.removed_at is None and self._daily.shelf.is_served(server.games_off)

    async def _yesterday(self, server: ServerRow, day: date) -> list[Part]:
        game = await self._daily.attempts.most_played(server.guild_id, day)
        if game is None or game in server.games_off:
            return []
        finishers = await self._daily.attempts.finishers(server.guild_id, day, game)
        if not finishers:
            return []
        puzzle, renderer = await self._daily.shelf.get(day, game), self._game_uis[game].renderer
        heading = tr("Yesterday")
        parts: list[Part] = [f"### {heading}\n{daily_words.standings(renderer, puzzle, finishers)}"]
        if finishers[0].attempt.points and self._painter.worker.backlog < BUSY:
            parts += [
                "-# " + tr("The best shot was by {name}.", name=plain(finishers[0].name)),
                await self._shot(finishers[0]),
            ]
        return parts

    async def _shot(self, finisher: Finisher) -> Picture:
        table = await self._repository.load(finisher.attempt.table_id)
        renderer = self._game_uis[table.row.game].renderer
        scene = (await self._history.excerpt(table, None, table.row.moves, 1)).scene
        players = replace(scene.players[0], name=finisher.name), *scene.players[1:]
        assert table.outcome is not None
        moves = [(move, turn.events) for move, turn in enumerate(scene.turns)]
        best = max(renderer.moments(Story(moves, table.outcome, scene.names)), key=lambda m: m.weight, default=None)
        scene = (await self._history.excerpt(table, None, 1, 1, last=best.move if best else None)).scene
        return await self._painter.draw(renderer.replay_or_board, replace(scene, players=players))

    async def result(self, post: PostRow) -> Panel:
        """What a person shares. It does not give the solution away."""
        table, user_id = await self._repository.load(post.subject), post.sender_id or 0
        result = await self._daily.attempts.result(
            user_id, post.guild_id, table.row.puzzle_day or date.min, table.row.game
        )
        assert result.entry is not None
        unlisted = visible_name(result.entry.name, result.entry.username)
        name = next((each.name for each in result.finishers if each.attempt.user_id == user_id), unlisted)
        scene = (await self._history.excerpt(table, None, table.row.moves, table.row.moves)).scene
        puzzle, renderer = result.puzzle, self._game_uis[table.row.game].renderer
        marks = " · ".join(daily_words.words_of(renderer).mark(turn.events) for turn in scene.unseen_turns)
        verdict = daily_words.against_par(renderer, puzzle, result.attempt.points or 0)
        text = (
            f"**{plain(name)}** · {daily_words.title(puzzle)}\n## {marks}\n"
            f"{verdict}\n{daily_words.streak(result.habit.streak)}"
        )
        try_it = daily_words.play_button(tr("Try it"))
        return Panel([Heading(text, await self._painter.draw(renderer.thumbnail)), Row(try_it)])

    async def reminder(self, post: PostRow, mentions: str) -> str | None:
        is_wanted = await self._daily.reminders.is_wanted(post.user_id or 0, date.fromordinal(post.subject))
        if not (is_wanted and self._is_served(await servers.settings(self._db, post.guild_id))):
            return None
        closes, news = format_dt(post.expires_at, "R"), tr("Today's puzzle is still open, and takes a minute.")
        note = tr("It closes {when}. Its result has a button that stops these reminders.", when=closes)
        return f"📅 {mentions} {news}\n-# {note}"
