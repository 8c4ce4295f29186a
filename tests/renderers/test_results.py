"""A result gives the final score and how it came about. A highlight gives no score."""

from dataclasses import replace
from random import Random

import pytest

from bot.catalog import installed_games
from bot.engine.game import Level, Outcome
from bot.engine.scene import Player, Scene, Turn
from bot.games.schnipp.events import Scored
from bot.games.schnipp.model import Options as SchnippOptions
from bot.games.snowp.model import Options as SnowpOptions

PLAYERS = Player("Ann"), Player("Bob")
SOURCES = installed_games()


def opening(game, options, **position):
    rules = SOURCES[game].game
    view = rules.view(rules.start(options, 2, 0, Random(0)).state, None)
    return replace(view, position=replace(view.position, **position))


def test_snowps_result_gives_its_rounds():
    view = opening("snowp", SnowpOptions(), rounds_scored=((5, 1), (3, 8), (9, 2)))
    alt = SOURCES["snowp"].renderer.results(Scene(view, PLAYERS, outcome=Outcome((1, 2), "points"))).alt
    assert "1st: Ann, 17 points (By round: 5 + 3 + 9); 2nd: Bob, 11 points (By round: 1 + 8 + 2)" in alt


def test_schnipps_result_gives_its_goals_from_the_winners_side():
    goals = Scored(0, False, (1, 0)), Scored(1, False, (1, 1)), Scored(0, True, (1, 2))
    view = opening("schnipp", SchnippOptions(), score=(1, 2))
    alt = (
        SOURCES["schnipp"]
        .renderer.results(Scene(view, PLAYERS, outcome=Outcome((2, 1), "goals"), milestones=goals))
        .alt
    )
    assert "Bob, 2 goals (Scored for 1–1); 2nd: Ann, 1 goal (Scored for 0–1 · Own goal for 2–1)" in alt


@pytest.mark.parametrize(
    ("game", "options", "scores"),
    [
        ("snowp", SnowpOptions(), [{"rounds_scored": ((5, 1),)}, {"rounds_scored": ((2, 7),)}]),
        ("schnipp", SchnippOptions(), [{"score": (1, 0)}, {"score": (0, 1)}]),
    ],
)
def test_a_highlight_looks_the_same_whatever_the_score(game, options, scores):
    rules, renderer, chance = SOURCES[game].game, SOURCES[game].renderer, Random(1)
    state, events = rules.start(options, 2, 0, chance).state, ()
    while not any(type(event).__name__ == "Flicked" for event in events):
        before, seat = state, rules.waiting_on(state)[0]
        step = rules.apply(state, seat, rules.choose(rules.view(state, seat), Level.RANDOM, chance), chance)
        state, events = step.state, tuple(step.events)

    def drawn(score, is_highlight):
        views = (rules.view(each, None) for each in (before, state))
        was, now = (replace(view, position=replace(view.position, **score)) for view in views)
        scene = Scene(now, PLAYERS, turns=(Turn(seat, was, events, now),), unseen=1, is_highlight=is_highlight)
        return renderer.replay(scene).data

    assert [len({drawn(score, is_highlight) for score in scores}) for is_highlight in (True, False)] == [1, 2]
