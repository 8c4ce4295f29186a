"""Schnipp's pictures and words."""

from collections.abc import Iterable, Sequence

from PIL import Image

from bot.engine.game import Outcome
from bot.engine.language import tr
from bot.engine.moments import Moment, Story
from bot.engine.scene import Picture, Renderer, Turn
from bot.games.schnipp.events import Event, Scored
from bot.games.schnipp.model import View
from renderers.kit import pages
from renderers.schnipp import account, art, board, guide, moments, narration, replay, words
from renderers.schnipp.commentary import SchnippCommentary
from renderers.schnipp.puzzle import SchnippPuzzleWords
from renderers.schnipp.touch import SchnippSurface


class SchnippRenderer(Renderer[View, Event]):
    milestones = (Scored,)
    commentary = SchnippCommentary()
    touch = SchnippSurface()
    puzzle_words = SchnippPuzzleWords()

    def board(self, scene: words.SchnippScene) -> Picture:
        return board.picture(scene)

    def replay(self, scene: words.SchnippScene) -> Picture | None:
        return replay.picture(scene)

    def results(self, scene: words.SchnippScene) -> Picture:
        position = scene.view.position
        sides = [
            words.goals(position.score[side]) + (f", {words.red_cards(reds)}" if reds else "")
            for side, (reds, _) in enumerate(map(position.cards, (0, 1)))
        ]
        assert scene.outcome is not None
        scores = [sides[seat % 2] for seat in range(len(scene.players))]
        lead = scene.outcome.winners[0] % 2
        goals = [goal for goal in scene.milestones if isinstance(goal, Scored)]
        details = [_goals_of(seat, goals, lead) for seat in range(len(scene.players))]
        return pages.results(scene, "Schnipp Es!", scores, art.icon(190, lead), details=details)

    def guide(self) -> Picture:
        return guide.picture()

    def icon(self, size: int) -> Image.Image:
        return art.icon(size).image

    def describe(self, scene: words.SchnippScene, seat: int | None, names: Sequence[str]) -> str:
        return account.describe(scene.view.position, seat, names)

    def prompt(self, view: View, names: Sequence[str]) -> str:
        return words.prompt(view.position, names)

    def narrate(self, event: Event, names: Sequence[str]) -> str | None:
        return narration.narrate(event, names)

    def retell(self, turn: Turn[View, Event], names: Sequence[str]) -> str | None:
        return narration.retell(turn, names)

    def moments(self, story: Story[Event]) -> Iterable[Moment]:
        return moments.moments(story)

    def verdict(self, view: View, outcome: Outcome, names: Sequence[str]) -> str:
        return words.verdict(view.position, outcome, names)


def _goals_of(seat: int, goals: Sequence[Scored], lead: int) -> str:
    """Each by the score that it made, with the goals of the side `lead` first."""

    def made(own_goal: bool) -> str:
        theirs = (goal for goal in goals if goal.seat == seat and goal.own_goal == own_goal)
        return ", ".join(f"{goal.score[lead]}–{goal.score[1 - lead]}" for goal in theirs)

    scored, conceded = made(False), made(True)
    told = (
        scored and tr("Scored for {scores}", scores=scored),
        conceded and tr("Own goal for {scores}", scores=conceded),
    )
    return " · ".join(filter(None, told))


RENDERER = SchnippRenderer()
