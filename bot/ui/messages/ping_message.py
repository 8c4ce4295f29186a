"""What a ping says. It is plain text that starts with its point, since a lock screen shows little and no pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.engine.language import N_, public_button, tr, trn
from bot.engine.phrases import listed
from bot.store.rows import Ping, SeatRow
from bot.tables.changes import pings
from bot.tables.history import History
from bot.tables.table import Table
from bot.ui import audience
from bot.ui.game_ui import GameUIs
from bot.ui.messages import game_log, table_message
from bot.ui.names import seat_names

LISTED = 8
"""Tables that one message has room to link to."""
NEWS_ROOM = 300  # characters
LOOK_BACK = 2
"""Moves, since the last may be one with nothing to tell, such as passing up an option."""

_WORDS = {
    Ping.LAST_CALL: N_("Your time is nearly up in {game}."),
    Ping.TURN: N_("It is your turn in {game}."),
    Ping.REMINDER: N_("It is still your turn in {game}."),
    Ping.MATCH: N_("Your tournament match of {game} is ready. Press {here} at the table, or you lose it."),
    Ping.STARTED: N_("Your game of {game} has started."),
    Ping.INVITED: N_("You are invited to play {game}. Press {join} at the table, or {leave} to decline."),
    Ping.CAN_START: N_("Your table of {game} is ready to start."),
    Ping.DECLINED: N_("Someone has declined your invitation to {game}."),
    Ping.HOSTING: N_("The host has left, so the table of {game} is now yours."),
    Ping.END_OFFERED: N_("Someone offers to end your game of {game} unscored. You can agree in the table's Menu."),
    Ping.TAKE_BACK: N_("Someone asks to take back a move in {game}. You can allow or refuse it at the table."),
    Ping.ENDED: N_("Your game of {game} has ended."),
}
"""The most urgent first."""
_ASIDE = N_("There is something that you may do in {game}, if you wish.")


@dataclass(frozen=True)
class Notice:
    """One thing that one person is told."""

    table: Table
    link: str
    user_id: int
    ping: Ping

    @property
    def seats(self) -> list[SeatRow]:
        """Those that the person is asked to decide for."""
        table = self.table
        waiting = [seat for seat in table.seats if seat.waiting and self.ping in pings.FOR_A_TURN]
        return [seat for seat in waiting if table.player_of(seat).user_id == self.user_id]

    @property
    def words(self) -> str:
        table = self.table
        is_aside = self.seats and all(table.game.is_aside(table.state, seat.number) for seat in self.seats)
        words = _ASIDE if is_aside and self.ping is not Ping.LAST_CALL else _WORDS[self.ping]
        buttons = {"here": public_button("I'm here"), "join": public_button("Join"), "leave": public_button("Leave")}
        return tr(words, game=table.game.title, **buttons).replace("!.", "!")

    @property
    def way(self) -> str:
        return tr("Table {table}: {link}", table=self.table.id, link=self.link)


class PingMessages:
    def __init__(self, client: discord.Client, history: History, game_uis: GameUIs) -> None:
        self._client = client
        self._history = history
        self._game_uis = game_uis

    async def text(self, notices: Sequence[Notice], channel_id: int | None) -> str:
        """The notices are one person's, or else the same for all. `channel_id` is None for a DM.

        A table that some of the channel's readers could not see is only counted.
        """
        by_table = {notice.table.id: notice for notice in notices}
        urgent_first = sorted(by_table.values(), key=lambda notice: [*_WORDS].index(notice.ping))
        named = [notice for notice in urgent_first if self._may_be_named(notice.table, channel_id)][:LISTED]
        people = " ".join(dict.fromkeys(f"<@{notice.user_id}>" for notice in notices))
        if not named:
            return f"🔔 {people} {tr('There is news from your other tables. `/games` lists them.')}"
        first = named[0]
        news = await self._news(first) if channel_id in (None, first.table.row.channel_id) else ""
        lines = [f"🔔 {people} {first.words} {news}".strip(), first.way]
        if others := len(by_table) - 1:
            lines.append(
                trn(
                    "**There is news from {count} more table.**",
                    "**There is news from {count} more tables.**",
                    others,
                )
            )
            lines += [f"{notice.words} {notice.way}" for notice in named[1:]]
        if len(by_table) > len(named):
            lines.append(tr("`/games` lists them all."))
        return "\n".join(lines)

    def _may_be_named(self, table: Table, channel_id: int | None) -> bool:
        if channel_id is None or channel_id == table.row.channel_id:
            return True
        return audience.may_be_named_in(self._client, table.row.audience_id, channel_id)

    async def _news(self, notice: Notice) -> str:
        """What has just happened and, for a turn, what is wanted."""
        table = notice.table
        if table.row.state is None or notice.ping not in (*pings.FOR_A_TURN, Ping.ENDED):
            return ""
        renderer = self._game_uis[table.row.game].renderer
        excerpt = await self._history.excerpt(table, None, LOOK_BACK)
        if notice.ping is Ping.ENDED:
            return table_message.verdict(renderer, table, excerpt)
        if table.game.race:
            return tr("Press {button} at the table.", button=public_button("Ready"))
        names = seat_names(table)
        turns = game_log.story(renderer, excerpt, names)
        told = [game_log.without_small_print(turn) for turn in turns]
        kept = next(filter(None, reversed(told)), [])[:2]
        while sum(map(len, kept)) > NEWS_ROOM:
            kept.pop()
        if taken_over := [names[seat.number] for seat in notice.seats if seat.stand_in is not None]:
            kept.append(tr("You are playing for {names}.", names=listed(taken_over)))
        return " ".join([*kept, renderer.prompt(excerpt.scene.view, names)])
