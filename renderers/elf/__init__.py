"""Elf's pictures and words."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.engine.game import Outcome
from bot.engine.language import tr, trn
from bot.engine.moments import Moment, Story
from bot.engine.scene import Picture, Renderer
from bot.games.elf.model import Event, View
from renderers.elf import account, board, figures, guide, moments, replay, words
from renderers.elf.commentary import ElfCommentary
from renderers.kit import pages


class ElfRenderer(Renderer[View, Event]):
    commentary = ElfCommentary()

    def board(self, scene: words.ElfScene) -> Picture:
        return board.picture(scene)

    def replay(self, scene: words.ElfScene) -> Picture | None:
        return replay.picture(scene)

    def results(self, scene: words.ElfScene) -> Picture:
        assert scene.outcome is not None
        position = scene.view.position
        scores = [_fate(seat, position.fallen) for seat in range(len(position.hits))]
        details = [trn("{count} hit landed", "{count} hits landed", count) for count in position.landed]
        mascot = figures.elf(scene.outcome.winners[0], figures.Pose.CHEERING)
        return pages.results(scene, "Elf: Snowball Showdown", scores, mascot, details=details)

    def guide(self) -> Picture:
        return guide.picture()

    def icon(self, size: int) -> Image.Image:
        return figures.icon(size).image

    def describe(self, scene: words.ElfScene, seat: int | None, names: Sequence[str]) -> str:
        return account.describe(scene.view, names)

    def prompt(self, view: View, names: Sequence[str]) -> str:
        return words.prompt(view, names)

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        return words.narrate(event, names)

    def moments(self, story: Story[Event]) -> Iterable[Moment]:
        return moments.moments(story)

    def verdict(self, view: View, outcome: Outcome, names: Sequence[str]) -> str:
        return tr("{name} is the last one standing, and wins the snowball fight!", name=names[outcome.winners[0]])


def _fate(seat: int, fallen: Sequence[int]) -> str:
    """Which is what the places go by."""
    if seat not in fallen:
        return tr("still standing")
    if len(fallen) > 1 and seat in (fallen[0], fallen[-1]):
        return tr("first to fall") if seat == fallen[0] else tr("last to fall")
    return tr("knocked down")


RENDERER = ElfRenderer()
