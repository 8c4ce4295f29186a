"""What a person is told before a flick and after it."""

import json
import math
from dataclasses import replace
from random import Random

import pytest

from bot.engine.aim import WOBBLE_DEGREES, WOBBLE_SHARE, Aim
from bot.engine.codec import codec_for
from bot.games.schnipp import GAME, advice, forecast, plays, shots
from bot.games.schnipp.events import Fault, Piece, Thing
from bot.games.schnipp.forecast import Risk
from bot.games.schnipp.model import Flick, Phase
from bot.games.schnipp.plays import Intent
from renderers.schnipp import RENDERER
from tests.games.schnipp.positions import match, scattered

FAR_BALL = (500, 200)


class Shaky(Random):
    """A hand that wobbles by these degrees, and then by this share of the power."""

    def __init__(self, degrees, share):
        super().__init__(0)
        self.wobbles = [degrees / WOBBLE_DEGREES, share / WOBBLE_SHARE]

    def gauss(self, mu=0.0, sigma=1.0):
        return self.wobbles.pop(0)


@pytest.mark.parametrize(
    ("state", "piece", "x"),
    [
        (match((300, 200), {1: (200, 200)}), Piece(Thing.BALL), 270),
        (match(FAR_BALL, {1: (200, 200)}, {2: (300, 200)}), Piece(Thing.PAWN, 1, 2), 266),
        (match(FAR_BALL, {1: (200, 200), 3: (300, 200)}), Piece(Thing.PAWN, 0, 3), 266),
        (match(FAR_BALL, {1: (200, 200)}, referee=(300, 200), poodles=((400, 200),)), Piece(Thing.REFEREE), 267),
        (match(FAR_BALL, {1: (200, 200)}, referee=(400, 200), poodles=((300, 200),)), Piece(Thing.POODLE), 265),
        (match((605, 200), {1: (640, 200)}), Piece(Thing.BALL), 635),
        (match((560, 200), {1: (640, 200)}), Piece(Thing.GOAL_CARD), 617),
        (match((560, 150), {1: (640, 150)}), Piece(Thing.POST), 621),
        (match(FAR_BALL, {1: (200, 200)}), None, 380),
    ],
)
def test_the_first_touch_is_whatever_comes_first(state, piece, x):
    pawn = state.position.pawn(0, 1)
    touch = forecast.of_flick(state.position, pawn, Aim(0, 50))
    assert touch.piece == piece and touch.at == pytest.approx((x, pawn.at[1]), abs=0.1)


def test_a_keeper_passes_through_the_goal_that_is_lifted_for_it_and_stops_at_the_edge_of_the_board():
    position = match(orange={1: (30, 200)}).position
    touch = forecast.of_flick(position, position.pawn(0, 1), Aim(180, 50))
    assert touch.piece is None and touch.off_board and touch.at == pytest.approx((-44, 200), abs=0.1)


def test_a_throw_has_a_first_touch_and_all_of_its_faults():
    position = match((150, 300), {2: (190, 300)}, phase=Phase.THROW).position
    start = shots.die_launcher(position)
    assert forecast.of_throw(position, start.aim_at((150, 200))).on_ball
    assert forecast.faults(position, start.aim_at((180, 230))) == [Fault.PAWN, Fault.BALL]
    assert forecast.faults(position, Aim(0, 5)) == []


@pytest.mark.parametrize("side", [0, 1])
def test_no_entry_or_suggestion_scores_an_own_goal_and_every_kick_meets_the_ball_first(side):
    chance, tempting = Random(f"own goals {side}"), 0
    for number in range(40):
        in_front = (abs(600 * side - chance.uniform(5, 50)), chance.uniform(160, 240))
        position = replace(scattered(chance, in_front, 170) if number % 4 else scattered(chance), mover=side)
        for shirt, menu in advice.menus(position).items():
            pawn, aims = position.pawn(side, shirt), [offer.play.aim for offer in menu.offers]
            own_goals = [
                p.aim for p in plays.plays(position, pawn) if shots.shoot(position, pawn, p.aim).enters_goal_of(side)
            ]
            tempting += len(own_goals)
            assert menu.suggestion.aim in aims and not forecast.risks(position, pawn, menu.suggestion.aim)
            assert not any(shots.shoot(position, pawn, aim).enters_goal_of(side) for aim in aims)
            kicks = (o.play for o in menu.offers if o.play.intent not in (*plays.RUNS, Intent.STAY))
            assert all(forecast.of_flick(position, pawn, kick.aim).on_ball for kick in kicks)
            runs = (o.play for o in menu.offers if o.play.intent in plays.RUNS)
            assert all(not shots.shoot(position, pawn, run.aim).slide.legs[0] for run in runs)
            for offer in menu.offers:
                out = shots.shoot(position, pawn, offer.play.aim).out
                assert (Risk.BALL_OUT in offer.mishaps) == bool(out and not out.in_goal)
    assert tempting > 3


def test_a_keeper_with_nothing_safe_to_do_is_offered_to_stay():
    position = match((560, 200), {1: (45, 200)}, {1: (90, 200)}, roll=1).position
    menu = advice.menu(position, position.pawn(0, 1))
    assert menu.offers[-1].play.intent is Intent.STAY and menu.suggestion == menu.offers[-1].play
    menus = advice.menus(position)
    assert menus[advice.suggested_pawn(position, 0, menus).number].suggestion.intent is not Intent.STAY


@pytest.mark.parametrize(
    ("state", "aim", "risks"),
    [
        (match((590, 100), {1: (100, 100)}), Aim(0, 90), []),
        (match((590, 100), {1: (100, 100)}), Aim(0, 100), [Risk.TOO_HARD]),
        (match((590, 100), {1: (250, 100)}), Aim(-90, 39), [Risk.OFF_BOARD]),
        (match((60, 200), {1: (100, 200)}), Aim(0, 30), [Risk.OWN_GOAL]),
        (match((590, 100), {1: (100, 100)}, {1: (160, 100)}), Aim(0, 95), [Risk.FOUL, Risk.COLLISION, Risk.TOO_HARD]),
    ],
)
def test_every_risk_that_holds_is_given(state, aim, risks):
    assert forecast.risks(state.position, state.position.pawn(0, 1), aim) == risks


def test_an_own_goal_that_only_a_wobble_would_score_is_a_risk():
    position = match((60, 200), {1: (160, 200)}).position
    pawn, aim = position.pawn(0, 1), Aim(13, 65)
    assert not shots.shoot(position, pawn, aim).enters_goal_of(0)
    assert Risk.OWN_GOAL in forecast.risks(position, pawn, aim)


LONG_RUN = match((400, 200), {1: (200, 200)})
EDGE = math.degrees(math.asin(30 / 200))
SHOT = match((450, 200), {1: (330, 200)})


@pytest.mark.parametrize(
    ("state", "aim", "wobble", "why"),
    [
        (LONG_RUN, Aim(0, 60), (1, 0.02), ""),
        (LONG_RUN, Aim(90, 20), (3, 0.1), ""),
        (SHOT, Aim(0, 80), (0.5, 0), ""),
        (LONG_RUN, Aim(2.5 - EDGE, 70), (-3, 0), "The pawn missed the ball by a hair. The hand wobbled 3° left."),
        (LONG_RUN, Aim(EDGE - 0.5, 70), (3.5, 0), "The pawn missed the ball. The hand wobbled 3.5° right."),
        (LONG_RUN, Aim(EDGE + 1, 60), (-2, 0), "The pawn clipped the ball. The hand wobbled 2° left."),
        (LONG_RUN, Aim(0, 49), (0, -0.08), "The pawn stopped short of the ball. The flick came out 8% too soft."),
        (match(FAR_BALL, {1: (400, 200)}, referee=(450, 230)), Aim(0, 25), (0, 0), "The referee got in the way."),
        (match(orange={1: (260, 200)}, poodles=((400, 210),)), Aim(0, 30), (0, 0), "The ball bounced off a poodle."),
        (match((500, 250), {1: (460, 250)}), Aim(0, 30), (0, 0), "The ball bounced off a post."),
        (
            match((450, 200), {1: (270, 200)}),
            Aim(1.5, 90),
            (3.7, 0),
            "The shot went wide. The hand wobbled 3.7° right.",
        ),
        (SHOT, Aim(0, 66), (0, -0.08), "The ball stopped short of the goal. The flick came out 8% too soft."),
        (
            LONG_RUN,
            Aim(25, 98),
            (0, 0.05),
            "The pawn was too fast to stay up. The flick came out 5% too hard.",
        ),
    ],
)
def test_a_surprise_is_explained_and_nothing_else_is(state, aim, wobble, why):
    flicked = GAME.apply(state, 0, Flick(1, aim), Shaky(*wobble)).events[0]
    told = RENDERER.narrate(flicked, ["Ann", "Bob"]).split("\n")[0]
    assert told.partition(". ")[2].split(" Orange 1 has tumbled")[0] == why


def test_a_flick_stored_without_its_surprise_loads_and_reads_as_it_did():
    events = codec_for(GAME).events
    happened = GAME.apply(LONG_RUN, 0, Flick(1, Aim(0, 49)), Shaky(0, -0.08)).events
    assert events.load(events.dump(happened), GAME.format) == happened
    (stored,) = json.loads(events.dump(happened))
    del stored["surprise"]
    (flicked,) = events.load(json.dumps([stored]), GAME.format)
    assert RENDERER.narrate(flicked, ["Ann", "Bob"]) == "Ann flicked pawn 1."
