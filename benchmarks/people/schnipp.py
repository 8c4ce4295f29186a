"""Models of Schnipp's players. All keep to the suggested pawn, play, placements and throws, and never nudge an aim."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random

from benchmarks.people.panel import as_learnt, untouched
from bot.engine.aim import Aim
from bot.engine.game import Level
from bot.games.schnipp import GAME, advice, strikes
from bot.games.schnipp.draft import draft_of, pawn_of
from bot.games.schnipp.model import Action, EndMove, Flick, Phase, View

Rule = Callable[[Mapping[str, Aim], Aim, Random], Aim]
"""Picks one of the places to strike the ball. Only someone who has learnt looks at the solved aim."""


@dataclass(frozen=True)
class Follower:
    rule: Rule | None = None
    """With none, the aid is on."""

    def __call__(self, view: View, chance: Random) -> Action:
        if view.position.phase is not Phase.FLICK:
            return GAME.choose(view, Level.NORMAL, chance)
        position = replace(view.position, options=replace(view.position.options, aim_aid=self.rule is None))
        decision = untouched(View(position, view.seat), view.seat, advice.menus(position))
        draft = draft_of(decision)
        if draft.stopping:
            return EndMove()
        if self.rule and (places := strikes.around(position, pawn_of(decision, draft.pawn), draft.aim)):
            return Flick(draft.pawn, self.rule(places, decision.study[draft.pawn].suggestion.aim, chance), draft.to)
        return Flick(draft.pawn, draft.aim, draft.to)


takes_the_suggestion = Follower()


@dataclass(frozen=True)
class Button:
    letter: str

    def __call__(self, places: Mapping[str, Aim], solved: Aim, chance: Random) -> Aim:
        return places[min(places, key=lambda letter: abs(ord(letter) - ord(self.letter)))]


def fullest(places: Mapping[str, Aim], solved: Aim, chance: Random) -> Aim:
    return min(places.values(), key=lambda aim: abs(aim.angle))


def learnt(places: Mapping[str, Aim], solved: Aim, chance: Random) -> Aim:
    return as_learnt([*places.values()], min(places.values(), key=lambda aim: abs(aim.angle - solved.angle)), chance)


THOUGHTLESS: dict[str, Rule] = {
    **{f"button_{letter}": Button(letter) for letter in strikes.LETTERS},
    "fullest": fullest,
}
