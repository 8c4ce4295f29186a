"""Snip Snap's pictures and words."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.engine.game import Outcome
from bot.engine.moments import Moment, Story
from bot.engine.phrases import plural
from bot.engine.scene import Picture, Renderer
from bot.games.snipsnap import rules
from bot.games.snipsnap.model import Event, Face, Reason, View
from renderers.kit import pages
from renderers.snipsnap import account, art, board, emojis, guide, moments, words


class SnipSnapRenderer(Renderer[View, Event]):
    emojis = emojis.UNICODE

    def board(self, scene: words.SnapScene) -> Picture:
        return board.picture(scene)

    def results(self, scene: words.SnapScene) -> Picture:
        state, seats = scene.view.state, range(len(scene.players))
        if state.options.games > 1:
            scores = [plural(wins, "game") for wins in state.wins]
        else:
            scores = [f"{plural(rules.dice_left(state, seat), 'die', 'dice')} left" for seat in seats]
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

    def verdict(self, view: View, outcome: Outcome, names: Sequence[str]) -> str:
        (winner,), wins = outcome.winners, view.state.wins
        if outcome.reason == Reason.FEWEST_DICE:
            return f"{names[winner]} has the fewest dice after {view.state.rolls} rolls, and wins!"
        if outcome.reason == Reason.LAST_DIE:
            return f"{names[winner]} is out of dice, and wins!"
        return f"{names[winner]} is Grand Champion, with {wins[winner]} of {sum(wins)} games!"


RENDERER = SnipSnapRenderer()
