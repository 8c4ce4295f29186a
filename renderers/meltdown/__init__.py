"""Snowman Meltdown's pictures and words."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.engine.game import Outcome
from bot.engine.language import tr, trn
from bot.engine.moments import Moment, Story
from bot.engine.scene import Picture, Renderer
from bot.games.meltdown.model import Event, State
from renderers.kit import pages
from renderers.meltdown import account, art, board, guide, moments, replay, words
from renderers.meltdown.commentary import MeltdownCommentary


class MeltdownRenderer(Renderer[State, Event]):
    commentary = MeltdownCommentary()

    def board(self, scene: words.MeltdownScene) -> Picture:
        return board.picture(scene)

    def replay(self, scene: words.MeltdownScene) -> Picture | None:
        return replay.picture(scene)

    def results(self, scene: words.MeltdownScene) -> Picture:
        assert scene.outcome is not None
        balls = map(scene.view.balls_of, range(len(scene.players)))
        scores = [trn("{count} ball left", "{count} balls left", left) if left else tr("melted away") for left in balls]
        return pages.results(
            scene, "Snowman Meltdown", scores, art.snowman(scene.outcome.winners[0], 3, 1.45), art.badge
        )

    def guide(self) -> Picture:
        return guide.picture()

    def icon(self, size: int) -> Image.Image:
        return art.icon(size).image

    def describe(self, scene: words.MeltdownScene, seat: int | None, names: Sequence[str]) -> str:
        return account.describe(scene.view, seat, names)

    def prompt(self, view: State, names: Sequence[str]) -> str:
        return words.prompt(view, names)

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        return words.narrate(event, names)

    def moments(self, story: Story[Event]) -> Iterable[Moment]:
        return moments.moments(story)

    def verdict(self, view: State, outcome: Outcome, names: Sequence[str]) -> str:
        (winner,) = outcome.winners
        return tr(
            "{name} wins as the last one standing, with {balls} of snow!",
            name=names[winner],
            balls=words.balls(view.balls_of(winner)),
        )


RENDERER = MeltdownRenderer()
