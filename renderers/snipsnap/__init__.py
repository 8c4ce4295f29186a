"""Snip Snap's pictures and words."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.engine.game import Outcome
from bot.engine.language import tr, trn
from bot.engine.moments import Moment, Story
from bot.engine.scene import Picture, Renderer
from bot.games.snipsnap.model import Event, Face, Reason, View
from renderers.kit import pages
from renderers.snipsnap import account, art, board, emojis, guide, moments, report, words


class SnipSnapRenderer(Renderer[View, Event]):
    emojis = emojis.UNICODE

    def board(self, scene: words.SnapScene) -> Picture:
        return board.picture(scene)

    def results(self, scene: words.SnapScene) -> Picture:
        state, seats = scene.view.state, range(len(scene.players))
        if state.options.games > 1:
            scores = [trn("{count} game", "{count} games", wins) for wins in state.wins]
        else:
            scores = [words.dice_left(state, seat) for seat in seats]
        return pages.results(scene, "Snip Snap!", scores, art.die(Face.SHARK, 150))

    def guide(self) -> Picture:
        return guide.picture()

    def icon(self, size: int) -> Image.Image:
        return art.icon(size).image

    def draw_emoji(self, name: str, size: int) -> Image.Image:
        return emojis.draw(name, size)

    def describe(self, scene: words.SnapScene, seat: int | None, names: Sequence[str]) -> str:
        return account.describe(scene.view.state, seat, names)

    def prompt(self, view: View, names: Sequence[str]) -> str:
        return words.prompt(view.state, names)

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        return words.narrate(event, names)

    def moments(self, story: Story[Event]) -> Iterable[Moment]:
        return moments.moments(story)

    def report(self, scene: words.SnapScene, seat: int, names: Sequence[str]) -> str:
        return report.report(scene, seat, names)

    def verdict(self, view: View, outcome: Outcome, names: Sequence[str]) -> str:
        (winner,), wins = outcome.winners, view.state.wins
        name = names[winner]
        if outcome.reason == Reason.FEWEST_DICE:
            return tr("{name} has the fewest dice after {rolls} rolls, and wins!", name=name, rolls=view.state.rolls)
        if outcome.reason == Reason.LAST_DIE:
            return tr("{name} is out of dice, and wins!", name=name)
        return tr(
            "{name} is Grand Champion, with {won} of {games} games!", name=name, won=wins[winner], games=sum(wins)
        )


RENDERER = SnipSnapRenderer()
