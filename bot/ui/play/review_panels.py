"""A finished game's private review, and what follows a position that is tried again."""

from functools import partial
from typing import Any

from discord import ButtonStyle

from bot.engine.language import tr, trn
from bot.engine.review import SLIP, Judgement, Review
from bot.engine.scene import AnyRenderer, Commentary, Scene
from bot.store.rows import SeatRow
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.ui.address import Button, Controls, Row
from bot.ui.game_ui import GameUIs
from bot.ui.interactions.press import Press
from bot.ui.messages import table_message
from bot.ui.messages.painter import Painter
from bot.ui.names import seat_names, table_title
from bot.ui.panel import Panel, Part
from renderers.kit import review as pictures
from renderers.kit.review import percent

SCOPE = "review"
BEST, UNLUCKY = "best", "unlucky"
"""Moments, beside the mistakes, which go by their places from 1."""
PROGRESS_STEPS = 3


class ReviewPanels:
    def __init__(self, tables: Tables, painter: Painter, game_uis: GameUIs) -> None:
        self._reviews = tables.reviews
        self._history = tables.history
        self._painter = painter
        self._game_uis = game_uis

    async def overview(self, press: Press) -> None:
        table, seat = await self._reviews.finished(press.request)
        heading, renderer = f"### 🔍 {tr('Your review')} · {table_title(table)}", self._renderer(table)
        if table.game.analyst is None:
            scene = (await self._history.excerpt(table, seat.number, table.row.moves)).scene
            told = await self._painter.worker.run(renderer.report, scene, seat.number, seat_names(table))
            await press.show(Panel([heading, told or tr("This game has no review.")]), SCOPE)
            return
        review, controls = await self._review(press, table, seat), Controls(SCOPE, table.id)
        marked = [each.number for each in review.mistakes]
        picture = await self._painter.draw(pictures.swing, renderer, table.game.title, review.swing, marked)
        lines = [f"**{place}.** {_cost(each)}" for place, each in enumerate(review.mistakes, 1)]
        lines = lines or [
            tr("There was nothing to fix: no decision of yours cost more than {share}.", share=percent(SLIP))
        ]
        if not review.looked_at:
            lines = [tr("You made no decision that I can judge.")]
        if review.left_out:
            lines.append(
                "-# "
                + trn(
                    "I looked only at your last decision.", "I looked at your last {count} decisions.", review.looked_at
                )
            )
        mistakes = [
            controls.button("moment", tr("Moment {number}", number=place), place, style=ButtonStyle.primary)
            for place in range(1, len(review.mistakes) + 1)
        ]
        others = [
            *([controls.button("moment", tr("Your best move"), BEST, emoji="⭐")] if review.best else []),
            *([controls.button("moment", tr("Bad luck"), UNLUCKY, emoji="🍀")] if review.unlucky else []),
        ]
        await press.show(
            Panel([heading, picture, "\n".join(lines), *(Row(*row) for row in (mistakes, others) if row)]), SCOPE
        )

    async def moment(self, press: Press, which: str) -> None:
        table, seat = await self._reviews.finished(press.request)
        review, controls = await self._review(press, table, seat), Controls(SCOPE, table.id)
        mistakes = {str(place): each for place, each in enumerate(review.mistakes, 1)}
        shown = {**mistakes, BEST: review.best, UNLUCKY: review.unlucky}.get(which)
        if shown is None:
            await self.overview(press)
            return
        scene = (await self._history.excerpt(table, seat.number, 0, last=shown.number - 1)).scene
        buttons = [controls.button("open", tr("Back"))]
        if which in mistakes:
            heading = f"{tr('Moment {number}', number=which)}\n{_cost(shown)}"
            buttons = [
                _again(table.id, shown.number, ButtonStyle.success),
                *_next(table.id, review, shown.number),
                *buttons,
            ]
        else:
            heading = _praise(shown) if which == BEST else _bad_luck(shown)
        told = await self._comparison(table, seat, scene, shown, with_better=which in mistakes)
        await press.show(Panel([f"### {heading}", *told, Row(*buttons)]), SCOPE)

    async def after_a_try(self, press: Press, retry: Table) -> bool:
        """Shows how good the first move at such a table was. Says whether this was that move."""
        judged = await self._reviews.first_move(retry)
        if judged is None:
            return False
        assert retry.row.retry_of is not None
        table, seat = await self._reviews.finished(press.request_for(retry.row.retry_of))
        review, move = await self._reviews.review(table, seat), retry.row.retry_move or 0
        was = next((each.loss for each in review.mistakes if each.number == move), 0.0)
        is_better = judged.loss < max(SLIP, was / 2)
        verdict = (
            tr("✅ **That is better.** It gives you a chance of about {share}.", share=percent(judged.after_played))
            if is_better
            else tr(
                "**Not yet.** That gives you a chance of about {share}, and {best} is possible.",
                share=percent(judged.after_played),
                best=percent(judged.after_better),
            )
        )
        excerpt = await self._history.excerpt(retry, seat.number, 1, 1, last=judged.number)
        picture = await self._painter.draw(self._renderer(retry).replay_or_board, excerpt.scene)
        why = await self._explained(retry, excerpt.scene.turns[-1].before, seat, judged.played)
        if retry.outcome:
            why += f"\n🏆 {table_message.verdict(self._renderer(retry), retry, excerpt)}"
        onward = _next(table.id, review, move, ButtonStyle.success) if is_better else []
        again = _again(table.id, move, ButtonStyle.secondary if is_better else ButtonStyle.success)
        play_on = [Controls(retry.game.name, retry.id).button("open", tr("Play on"))] if retry.playing else []
        rows = Row(*onward, again), Row(*play_on, _back(table.id))
        press.panels.unfollow(press.key(retry.id))
        await press.show(Panel([picture, f"{verdict}\n{why}", *rows]), retry.id)
        return True

    async def finished(self, press: Press, retry: Table) -> None:
        """Takes the place of the game's panel when a position has been played out."""
        excerpt, renderer = await self._history.excerpt(retry, None, 1, 1), self._renderer(retry)
        picture = await self._painter.draw(renderer.replay_or_board, excerpt.scene)
        told = f"{table_message.verdict(renderer, retry, excerpt)}\n-# {tr('That was only practice.')}"
        await press.show(Panel([picture, told, Row(_back(retry.row.retry_of or 0))]), retry.id)

    async def _review(self, press: Press, table: Table, seat: SeatRow) -> Review:
        shown = -1

        async def progress(share: float) -> None:
            nonlocal shown
            if (step := min(PROGRESS_STEPS - 1, int(share * PROGRESS_STEPS))) > shown:
                shown, bar = step, "▰" * (step + 1) + "▱" * (PROGRESS_STEPS - step)
                await press.show(Panel([f"🔍 {tr('Going through your decisions…')} {bar}"]), SCOPE)

        try:
            return await self._reviews.review(table, seat, progress)
        except Exception:
            await press.clear_panel(SCOPE)
            raise

    async def _comparison(
        self, table: Table, seat: SeatRow, scene: Scene[Any, Any], shown: Judgement, with_better: bool
    ) -> list[Part]:
        better = shown.better if with_better else None
        picture = await self._painter.draw(self._commentary(table).compare, scene, seat.number, shown.played, better)
        lines = [f"**{tr('You')}** · {await self._explained(table, scene.view, seat, shown.played)}"]
        if with_better:
            lines.append(f"**{tr('Expert')}** · {await self._explained(table, scene.view, seat, better)}")
        return [picture, "\n".join(lines)]

    async def _explained(self, table: Table, view: object, seat: SeatRow, action: object) -> str:
        work = partial(self._commentary(table).explain, view, seat.number, action, seat_names(table))
        return await self._painter.worker.remembered(work)

    def _renderer(self, table: Table) -> AnyRenderer:
        return self._game_uis[table.row.game].renderer

    def _commentary(self, table: Table) -> Commentary[Any, Any]:
        commentary = self._renderer(table).commentary
        assert commentary is not None, "a game with an analyst has one"
        return commentary


def _cost(mistake: Judgement) -> str:
    return tr(
        "Your choice left you a chance of {share}, where {best} was possible.",
        share=percent(mistake.after_played),
        best=percent(mistake.after_better),
    )


def _praise(best: Judgement) -> str:
    told = tr(
        "It gave you a chance of {share}, where a careless move gives {plain}.",
        share=percent(best.after_played),
        plain=percent(best.after_plain),
    )
    return f"⭐ {tr('Your best move')}\n{told}"


def _bad_luck(unlucky: Judgement) -> str:
    told = tr(
        "That was a good choice, and no mistake. The wobble took your chance from {share} to {after}.",
        share=percent(unlucky.after_played),
        after=percent(unlucky.after_luck or 0),
    )
    return f"🍀 {tr('Bad luck')}\n{told}"


def _again(table_id: int, move: int, style: ButtonStyle) -> Button:
    return Controls(SCOPE, table_id).button("again", tr("Try it again"), move, style=style)


def _back(table_id: int) -> Button:
    return Controls(SCOPE, table_id).button("open", tr("Back to the review"))


def _next(table_id: int, review: Review, move: int, style: ButtonStyle = ButtonStyle.secondary) -> list[Button]:
    places = [place + 1 for place, each in enumerate(review.mistakes[:-1], 1) if each.number == move]
    return [Controls(SCOPE, table_id).button("moment", tr("Next moment"), place, style=style) for place in places]
