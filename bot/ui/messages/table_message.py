"""A table's one public message. Everything in it comes from a spectator's view."""

from functools import partial
from typing import Any

from discord import ButtonStyle
from discord.utils import format_dt

from bot.engine.language import N_, tr, trn
from bot.engine.phrases import listed, who_won
from bot.engine.scene import AnyRenderer, Picture, Scene
from bot.store.rows import Cause, Ending, Status
from bot.tables.history import Excerpt, History
from bot.tables.table import Table
from bot.ui.address import Button, Controls, Row, rows_of
from bot.ui.game_ui import AnyGameUI, GameUIs
from bot.ui.messages import game_log, lobby_message, match_message, rating_words, rival_lines
from bot.ui.messages.highlights import Highlights
from bot.ui.messages.painter import Painter
from bot.ui.names import seat_names, table_title
from bot.ui.panel import Drawn, Heading, Part
from renderers.kit import faces

LOG_LINES, LOG_LINES_UNDER_THE_PICTURE = 3, 4
LAST_WORDS = 2  # lines, under a result
LOG_ROOM = 2000  # characters, of the 4000 that a message may hold
PANEL_LOG_ROOM = 600  # characters, above a player's next turn
LONGEST_CATCH_UP = 30  # moves

_CLOSED = {
    Ending.AGREED: N_("The players agreed to end this game unscored."),
    Ending.CANCELLED: N_("The host cancelled this table."),
    Ending.DESERTED: N_("Everyone has left, so this table is closed."),
    Ending.EXPIRED: N_("Nobody came back to this table, so it is closed."),
    Ending.ABORTED: N_("This game was given up before each side had played, so it is aborted and unrated."),
    Ending.BY_MANAGER: N_("A server manager closed this table."),
    Ending.CALLED_OFF: N_("The tournament has ended early, so this match is off."),
}


def why_closed(table: Table) -> str:
    assert table.row.ending is not None
    if table.row.ending is Ending.WALKOVER:
        return match_message.walkover(table)
    why = tr(_CLOSED[table.row.ending])
    if table.is_match and table.row.ending is Ending.BY_MANAGER:
        return f"{why} {tr('The tournament shows what follows from that.')}"
    is_a_draw = table.is_match and table.row.ending is Ending.AGREED
    return f"{why} {tr('In the tournament, that counts as a draw.')}" if is_a_draw else why


def verdict(renderer: AnyRenderer, table: Table, excerpt: Excerpt) -> str:
    """How a table that is no longer open ended."""
    names = seat_names(table)
    outcome = table.outcome
    if outcome is None:
        return why_closed(table)
    if table.row.ending is Ending.PLAYED_OUT and all(seat.left is None for seat in table.seats):
        return renderer.verdict(excerpt.scene.view, outcome, names)
    if table.row.ending is Ending.BELL:
        return f"{tr('Time is up.')} {who_won(outcome, names)}"
    return who_won(outcome, names)


class TableMessages:
    def __init__(
        self, history: History, painter: Painter, highlights: Highlights, game_uis: GameUIs, linger: float
    ) -> None:
        self.linger = linger
        """Seconds that a live replay stays up after it ends."""
        self._history = history
        self._painter = painter
        self._highlights = highlights
        self._game_uis = game_uis

    async def draw(self, table: Table) -> Drawn:
        game_ui = self._game_uis[table.row.game]
        if table.row.status is Status.CLOSED:
            return await self._closed(game_ui, table)
        if table.row.status is Status.LOBBY and table.policy.is_brisk:
            guide = await self._painter.worker.remembered(partial(game_ui.renderer.guide))
            return Drawn(match_message.in_a_break(table, guide))
        if table.row.status is Status.LOBBY:
            emblem = await self._painter.draw(game_ui.renderer.thumbnail)
            return Drawn(
                match_message.waiting(table, emblem) if table.is_match else lobby_message.parts(game_ui, table, emblem)
            )
        return await (game_ui.draw_table(table) if table.playing else self._finished(game_ui, table))

    async def in_play(self, game_ui: AnyGameUI, table: Table) -> Drawn:
        excerpt, log = await self._story(game_ui, table)
        picture = await self._board(game_ui, table, excerpt)
        view = excerpt.scene.view
        buttons = game_ui.table_buttons(view, Controls(table.game.name, table.id, table.row.moves))
        position: list[Part] = [f"### {game_ui.renderer.prompt(view, seat_names(table))}", picture]
        # A phone shows the foot of a message, so a long story must not come between the picture and the buttons.
        story = [log, *position] if log.count("\n") >= LOG_LINES_UNDER_THE_PICTURE else [*position, log]
        parts = [
            await self._with_a_face(rival_lines.greeting(table)),
            *story,
            footer(table),
            Row(*buttons, menu_button(table)),
            match_message.way_to_come_back(table),
        ]
        parts += await self._take_back_request(table)
        return Drawn(parts, picture.seconds and picture.seconds + self.linger)

    async def since(self, game_ui: AnyGameUI, table: Table, move: int) -> tuple[Picture | None, str]:
        """The replay of what has happened after a move, if there is one, and its lines."""
        unseen = min(table.row.moves - move, LONGEST_CATCH_UP)
        return await self._shown(game_ui, table, await self._history.excerpt(table, None, unseen, unseen))

    async def own_move(self, game_ui: AnyGameUI, table: Table) -> tuple[Picture | None, str, str]:
        """The latest move's replay and lines, and what only its maker is told."""
        excerpt = await self._history.excerpt(table, None, 1, 1)
        debrief = await self.debrief(game_ui, excerpt.scene, excerpt.scene.turns[-1].seat)
        return *await self._shown(game_ui, table, excerpt), debrief

    async def debrief(self, game_ui: AnyGameUI, scene: Scene[Any, Any], seat: int) -> str:
        """Of the seat's latest move in the scene."""
        work = (own := scene.last_turn_of(seat)) and game_ui.debrief(own)
        return await self._painter.worker.remembered(work) if work else ""

    async def _shown(self, game_ui: AnyGameUI, table: Table, excerpt: Excerpt) -> tuple[Picture | None, str]:
        replay = await self._painter.replay(game_ui.renderer, excerpt.scene, table.id, table.row.moves)
        told = game_log.briefly(game_log.story(game_ui.renderer, excerpt, seat_names(table)))
        return replay, game_log.latest(told, excerpt.scene.unseen, 0, PANEL_LOG_ROOM)

    async def _closed(self, game_ui: AnyGameUI, table: Table) -> Drawn:
        news = f"{game_ui.emoji} **{table.game.title}** · {why_closed(table)}"
        note = f"-# {tr('Table {table} · `/{command} play` starts another.', table=table.id, command=table.game.name)}"
        buttons = [match_message.way_back(table)] if table.is_match else []
        if table.row.state is None:
            return Drawn([f"{news}\n{note}", *rows_of(buttons)])
        _, log = await self._story(game_ui, table)
        if table.row.ending is not Ending.WALKOVER:
            news += f"\n{tr('Played by {names}.', names=listed(seat_names(table)))}"
        if changes := rating_words.changes(table):
            news += f"\n{tr('Those who were already out keep their result.')}\n{changes}"
        whole_log = Controls("table", table.id).button("log", tr("Game log"), emoji="📜")
        rematch = Controls("table", table.id).button("rematch", tr("Rematch"), style=ButtonStyle.primary)
        return Drawn([news, log, note, Row(*([rematch] if table.has_rematch else []), whole_log, *buttons)])

    async def _finished(self, game_ui: AnyGameUI, table: Table) -> Drawn:
        excerpt = await self._history.excerpt(table, None, 1)
        (*_, last_move) = [[], *game_log.story(game_ui.renderer, excerpt, seat_names(table))]
        # Only its last words, or on a phone they would push the winner off the screen.
        log = game_log.latest([game_log.without_small_print(last_move)[-LAST_WORDS:]], 1, 0, LOG_ROOM)
        moment = await self._highlights.best(game_ui.renderer, table)
        parts: list[Part] = [
            f"### 🏆 {verdict(game_ui.renderer, table, excerpt)}",
            await self._highlights.results(game_ui.renderer, table, excerpt.scene),
            log,
            f"-# {tr(table.game.at_the_bell)}" if table.row.ending is Ending.BELL else None,
            rating_words.changes(table),
            rating_words.at_the_bell(table),
            await self._with_a_face(rival_lines.farewell(table)),
            f"-# {table_title(table)}" + ("" if table.is_rated else f" · {tr('Unrated')}"),
        ]
        return Drawn([*parts, *_after_a_game(table, has_highlight=moment is not None)])

    async def _take_back_request(self, table: Table) -> list[Part]:
        if table.row.take_back_for is None:
            return []
        names, asker = seat_names(table), table.seats[table.row.take_back_for]
        length = sum(map(table.stands, range(asker.last_move + 1, table.row.moves + 1)))
        causes = (await self._history.excerpt(table, None, length)).causes if length else ()
        later = sum(cause in (Cause.CHOSEN, Cause.TIMEOUT) for cause in causes)
        awaited = listed(names[seat.number] for seat in table.people if not seat.allows_take_back)
        sentences = (
            tr("↩️ {name} asks to take back their last move.", name=names[asker.number]),
            trn("That undoes {count} later move too.", "That undoes {count} later moves too.", later) if later else "",
            tr("It is up to {others}.", others=awaited),
            tr("The game would then be unrated.") if table.is_rated else "",
        )
        controls = Controls("table", table.id, table.row.moves)
        answers = Row(controls.button("allow", tr("Allow it"), 1), controls.button("allow", tr("No take-back"), 0))
        return [" ".join(filter(None, sentences)), answers]

    async def _with_a_face(self, speech: rival_lines.Speech | None) -> Part:
        if speech is None:
            return None
        return Heading(speech.text, await self._painter.worker.remembered(partial(faces.portrait, speech.level)))

    async def _story(self, game_ui: AnyGameUI, table: Table) -> tuple[Excerpt, str]:
        unseen = _unseen_moves(table)
        excerpt = await self._history.excerpt(table, None, max(unseen, LOG_LINES), unseen)
        told = game_log.briefly(game_log.story(game_ui.renderer, excerpt, seat_names(table)))
        return excerpt, game_log.latest(told, unseen, LOG_LINES, LOG_ROOM)

    async def _board(self, game_ui: AnyGameUI, table: Table, excerpt: Excerpt) -> Picture:
        replay = await self._painter.replay(game_ui.renderer, excerpt.scene, table.id, table.row.moves)
        return replay or await self._painter.draw(game_ui.renderer.board, excerpt.scene)


def _unseen_moves(table: Table) -> int:
    """An async table catches its player up on all that has happened since their last move."""
    since = table.row.seen_move
    if not table.live:
        people = (seat for seat in table.seats if seat.waiting and not table.is_computers(seat))
        waited = (table.player_of(s).last_move for s in people if not table.game.is_aside(table.state, s.number))
        since = min(since, *waited, table.row.moves - 1)
    return min(table.row.moves - since, LONGEST_CATCH_UP)


def has_review(table: Table) -> bool:
    return bool(table.outcome and (table.game.analyst or table.game.race))


def review_button(table: Table) -> Button:
    return Controls("review", table.id).button("open", tr("Review"), emoji="🔍")


def menu_button(table: Table) -> Button:
    return Controls("table", table.id).button("menu", tr("Menu"))


def _after_a_game(table: Table, has_highlight: bool) -> list[Part]:
    controls = Controls("table", table.id)
    next_rung = rival_lines.next_rung(table)
    to_watch = Row(
        *([controls.button("highlight", tr("Highlight"), emoji="✨")] if has_highlight else []),
        Controls("replay", table.id).button("step", tr("Replay")),
    )
    review = [review_button(table)] if has_review(table) else []
    if not table.policy.has_host:
        return [to_watch, Row(*review, match_message.way_back(table))]
    style, outcome = ButtonStyle.secondary if next_rung else ButtonStyle.primary, table.outcome
    has_a_champion = outcome and not outcome.drawn and any(table.seats[seat].user_id for seat in outcome.winners)
    return [
        Row(next_rung) if next_rung else None,
        Row(controls.button("rematch", tr("Rematch"), style=style), *review),
        to_watch,
        Row(controls.button("challenge", tr("Challenge the winner"))) if has_a_champion and not table.in_dm else None,
    ]


def footer(table: Table) -> str:
    names = seat_names(table)
    lines = []
    for seat in table.seats:
        name = names[seat.number]
        if seat.stand_in is not None:
            lines.append(tr("{stand_in} plays for {name}.", stand_in=names[seat.stand_in], name=name))
        elif seat.left is not None:
            lines.append(tr("A computer plays for {name}.", name=name))
        played = [each for each in table.seats if table.player_of(each) is seat]
        # Nothing redraws the table when an absence runs out, so this must be true after it too.
        if resumes := max(
            (each.clock_from for each in played if each.clock_from and each.clock_from > table.now), default=None
        ):
            lines.append(
                tr("{name} took time away, so their clock runs from {date}.", name=name, date=format_dt(resumes, "f"))
            )
        deadlines = (each.deadline or match_message.ready_by(table, each) for each in played)
        if deadline := min(filter(None, deadlines), default=None):
            lines.append(tr("⏳ Time runs out for {name} {when}.", name=name, when=format_dt(deadline, "R")))
    if proposers := [names[seat.number] for seat in table.people if seat.wants_to_end]:
        lines.append(
            trn(
                "🤝 {names} offers to end this game unscored. Agree in the Menu.",
                "🤝 {names} offer to end this game unscored. Agree in the Menu.",
                len(proposers),
                names=listed(proposers),
            )
        )
    lines += match_message.bell(table)
    untimed = not (table.has_clock or table.game.race) and not any(seat.deadline for seat in table.seats)
    pace = tr("No clock") if untimed else lobby_message.pace_words(table)
    small_print = f"-# {table.game.title} · {pace} · {tr('Table {table}', table=table.id)}"
    small_print += f" · {tr('Tournament match')}" if table.is_match and not table.policy.is_brisk else ""
    small_print += f" · {tr('Unrated')}" if table.row.unrated else ""
    return "\n".join([*lines, small_print])
