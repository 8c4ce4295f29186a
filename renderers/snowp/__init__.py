"""Snowp's pictures and words."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.engine.game import Outcome
from bot.engine.language import tr
from bot.engine.moments import Moment, Story
from bot.engine.scene import Picture, Renderer
from bot.games.snowp.model import Colour, Event, View
from renderers.kit import pages
from renderers.snowp import account, art, board, guide, moments, replay, words
from renderers.snowp.commentary import SnowpCommentary
from renderers.snowp.puzzle import SnowpPuzzleWords
from renderers.snowp.touch import SnowpSurface


class SnowpRenderer(Renderer[View, Event]):
    commentary = SnowpCommentary()
    touch = SnowpSurface()
    puzzle_words = SnowpPuzzleWords()

    def board(self, scene: words.SnowpScene) -> Picture:
        return board.picture(scene)

    def replay(self, scene: words.SnowpScene) -> Picture | None:
        return replay.picture(scene)

    def results(self, scene: words.SnowpScene) -> Picture:
        position = scene.view.position
        scores = [words.points(position.totals[side]) for side in position.sides]
        rounds = (" + ".join(str(points[side]) for points in position.rounds_scored) for side in position.sides)
        details = [tr("By round: {points}", points=each) for each in rounds if len(position.rounds_scored) > 1]
        return pages.results(scene, "Snowp", scores, art.bell(Colour.YELLOW, 150), details=details)

    def guide(self) -> Picture:
        return guide.picture()

    def icon(self, size: int) -> Image.Image:
        return art.icon(size).image

    def describe(self, scene: words.SnowpScene, seat: int | None, names: Sequence[str]) -> str:
        return account.describe(scene.view.position, seat, names)

    def prompt(self, view: View, names: Sequence[str]) -> str:
        return words.prompt(view.position, names)

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        return words.narrate(event, names)

    def moments(self, story: Story[Event]) -> Iterable[Moment]:
        return moments.moments(story)

    def verdict(self, view: View, outcome: Outcome, names: Sequence[str]) -> str:
        return words.verdict(view.position, outcome, names)


RENDERER = SnowpRenderer()
