"""What a ping says. It is plain text that starts with its point, since a lock screen shows little and no pictures."""

from collections.abc import Sequence
from dataclasses import dataclass

import discord

from bot.engine.language import N_, public_button, tr, trn
from bot.engine.phrases import listed
from bot.notices.approaches import Approaches
from bot.store.rows import Cause, Ending, Ping, SeatRow
from bot.tables.changes import pings
from bot.tables.history import History
from bot.tables.table import Table
from bot.ui import api, audience
from bot.ui.game_ui import GameUIs
from bot.ui.messages import game_log, table_message
from bot.ui.names import person_of, plain, seat_names

LISTED = 8
"""Tables that one message has room to link to."""
NEWS_ROOM = 300  # characters
LOOK_BACK = 2
"""Moves, since the last may be one with nothing to tell, such as passing up an option."""

_WORDS = {
    Ping.LAST_CALL: N_("Your time is nearly up in {game}."),
    Ping.TURN: N_("It is your turn in {game}."),
    Ping.REMINDER: N_("It is still your turn in {game}."),
    Ping.NO_SHOW: N_("Last call for your tournament match of {game}. Press {here} at the table now, or you lose it."),
    Ping.ROUND: N_("The next round is {game}, and it starts within a minute. Press {here} at your table."),
    Ping.MATCH: N_("Your tournament match of {game} is ready. Press {here} at the table, or you lose it."),
    Ping.STARTED: N_("Your game of {game} has started."),
    Ping.INVITED: N_("{name} invites you to play {game}. Press {join} at the table, or {leave} to decline."),
    Ping.CAN_START: N_("{name} has joined, so your table of {game} is ready to start."),
    Ping.DECLINED: N_("{name} has declined your invitation to {game}."),
    Ping.HOSTING: N_("The host has left, so the table of {game} is now yours."),
    Ping.END_OFFERED: N_("{name} offers to end your game of {game} unscored. You can agree in the table's Menu."),
    Ping.TAKE_BACK: N_("{name} asks to take back a move in {game}. You can allow or refuse it at the table."),
    Ping.ENDED: N_("Your game of {game} has ended."),
}
"""The most urgent first."""
_REMATCH = N_("{name} asks you for a rematch of {game}. Press {join} at the table, or {leave} to decline.")
_CANCELLED = N_("{name} has cancelled your table of {game}.")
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
    def doer(self) -> SeatRow | None:
        """Who did what the ping tells of, if they have a seat."""
        table = self.table
        match self.ping:
            case Ping.INVITED | Ping.ENDED if table.people:
                return table.host
            case Ping.CAN_START:
                return max(table.people, key=lambda seat: seat.arrival, default=None)
            case Ping.END_OFFERED:
                return next((seat for seat in table.people if seat.wants_to_end), None)
            case Ping.TAKE_BACK if table.row.take_back_for is not None:
                return table.seats[table.row.take_back_for]
        return None

    def words(self, name: str) -> str:
        table, words = self.table, _WORDS[self.ping]
        is_aside = self.seats and all(table.game.is_aside(table.state, seat.number) for seat in self.seats)
        if is_aside and self.ping is not Ping.LAST_CALL:
            words = _ASIDE
        elif self.ping is Ping.INVITED and table.row.rematch_of:
            words = _REMATCH
        elif self.ping is Ping.ENDED and table.row.ending is Ending.CANCELLED:
            words = _CANCELLED
        game = table.game.title
        if table.is_match and not table.policy.is_brisk and self.ping not in (Ping.MATCH, Ping.NO_SHOW):
            game = tr("{game} (tournament)", game=game)
        buttons = {"here": public_button("I'm here"), "join": public_button("Join"), "leave": public_button("Leave")}
        return tr(words, name=name, game=game, **buttons).replace("!.", "!")

    @property
    def way(self) -> str:
        return tr("Table {table}: {link}", table=self.table.id, link=self.link)


class PingMessages:
    def __init__(self, client: discord.Client, history: History, approaches: Approaches, game_uis: GameUIs) -> None:
        self._approaches = approaches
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
        lines = [f"🔔 {people} {await self._words(first)} {news}".strip(), first.way]
        if others := len(by_table) - 1:
            lines.append(
                trn(
                    "**There is news from {count} more table.**",
                    "**There is news from {count} more tables.**",
                    others,
                )
            )
            lines += [f"{await self._words(notice)} {notice.way}" for notice in named[1:]]
        if len(by_table) > len(named):
            lines.append(tr("`/games` lists them all."))
        return "\n".join(lines)

    async def _words(self, notice: Notice) -> str:
        name = seat_names(notice.table)[notice.doer.number] if notice.doer else tr("Someone")
        if notice.ping is Ping.DECLINED and (user_id := await self._approaches.latest_to_decline(notice.table.id)):
            with api.best_effort("Finding who declined"):  # their seat has gone, and their name with it
                if guild := self._client.get_guild(notice.table.row.guild_id or 0):
                    name = plain(person_of(await api.in_time(guild.fetch_member(user_id))).name)
        return notice.words(name)

    def _may_be_named(self, table: Table, channel_id: int | None) -> bool:
        if channel_id is None or channel_id == table.row.channel_id:
            return True
        return audience.may_be_named_in(self._client, table.row.audience_id, channel_id)

    async def _news(self, notice: Notice) -> str:
        """What has just happened and, for a turn, what is wanted."""
        table = notice.table
        if notice.ping is Ping.ENDED and table.row.state is None and table.row.ending is Ending.BY_MANAGER:
            return table_message.why_closed(table)
        if table.row.state is None or notice.ping not in (*pings.FOR_A_TURN, Ping.ENDED):
            return ""
        renderer = self._game_uis[table.row.game].renderer
        excerpt = await self._history.excerpt(table, None, LOOK_BACK)
        if notice.ping is Ping.ENDED:
            has_left = excerpt.causes[-1:] in ((Cause.RESIGNED,), (Cause.FORFEITED,))
            why = game_log.lines_by_turn(renderer, excerpt, seat_names(table))[-1][:1] if has_left else []
            return " ".join([*why, table_message.verdict(renderer, table, excerpt)])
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
