from dataclasses import replace
from random import Random

import pytest

from bot.engine.aim import Aim
from bot.engine.scene import Turn
from bot.games.schnipp import GAME, advice, placing, plays, strikes
from bot.games.schnipp.forecast import Risk
from bot.games.schnipp.model import EndMove, Flick, Options, Phase, Place
from renderers.schnipp import RENDERER, cautions, debrief
from tests.games.schnipp.positions import by_default, flick, goal, match, play, scattered
from tests.wording import said

UNAIDED = Options(aim_aid=False)


def test_one_of_the_places_is_the_solved_aim_and_it_may_be_any_of_them():
    chance, right = Random("places"), []
    for position in (scattered(chance, spread=200) for _ in range(60)):
        for pawn in position.team(0):
            for kick in (offer.play for offer in advice.offers(position, pawn) if offer.play.to):
                places = strikes.around(position, pawn, strikes.lined_up(position, pawn, kick))
                right.append(min(places, key=lambda letter: abs(places[letter].angle - kick.aim.angle)))
                assert abs(places[right[-1]].angle - kick.aim.angle) < 0.6
                assert places[right[-1]].power == pytest.approx(kick.aim.power, rel=0.06)
    assert all(0.08 < right.count(letter) / len(right) < 0.35 for letter in strikes.LETTERS)


def test_the_player_is_told_which_place_was_right():
    state = match((300, 200), {1: (220, 190)}, options=UNAIDED)
    position, pawn = state.position, state.position.pawn(0, 1)
    kick = next(each for each in plays.plays(position, pawn) if each.intent is plays.Intent.FORWARD)
    places = strikes.around(position, pawn, strikes.lined_up(position, pawn, kick))
    told = {
        letter: debrief.words(GAME.view(state, 0), play(state, Flick(1, aim, kick.to)).events)
        for letter, aim in places.items()
    }
    (right,) = (letter for letter in told if said("You picked the right place") in told[letter])
    for letter in set(told) - {right}:
        assert f"The right place was {right}." in told[letter]
        assert ("too far right" if letter < right else "too far left") in told[letter]


def test_a_last_flick_that_cannot_reach_the_ball_is_not_suggested():
    far = match((590, 380), roll=2, flicks=((0, 1),)).position
    near = match((300, 200), {2: (250, 200)}, roll=2, flicks=((0, 1),)).position
    assert advice.suggests_stopping(far, 0, advice.menus(far))
    assert not advice.suggests_stopping(near, 0, advice.menus(near))


def test_a_move_is_retold_as_one_line():
    first = flick(match((300, 200), {1: (250, 200)}), power=12)
    for action, line in (
        (Flick(2, Aim(0, 1)), "Ann: 2 flicks, 1 on the ball."),
        (EndMove(), "Ann: 1 flick, 1 on the ball. That ends the move."),
    ):
        step = play(first.state, action)
        turn = Turn(0, GAME.view(first.state, None), tuple(step.events), GAME.view(step.state, None))
        assert RENDERER.retell(turn, ["Ann", "Bob"]) == line


@pytest.mark.parametrize(("yellows", "cost"), [(0, "a yellow card"), (3, "costs a pawn"), (5, "loses the game")])
def test_a_warning_says_what_a_foul_would_cost(yellows, cost):
    assert cost in cautions.flick_warning(match(yellows=(yellows, 0)).position, [Risk.FOUL])


def test_a_kick_off_needs_only_ready_and_a_formation_is_kept_after_a_goal():
    wings = Place(placing.formation("Wings", 0, [1, 2, 3]))
    started = by_default(play(GAME.start(Options(), 2, 1, Random(0)).state, wings).state).position
    assert started.phase is Phase.FLICK
    after = goal(set_up=started.set_up).state
    assert after.position.phase is Phase.SET_UP and GAME.default_action(GAME.view(after, 0)) == wings


def test_set_ups_that_touch_are_not_kept():
    position = match().position
    touching = tuple(replace(pawn, at=(300.0, 40.0 * pawn.number)) for pawn in position.pawns)
    assert placing.as_last_set_up(replace(position, set_up=touching)).pawns == placing.line_up(position.pawns)


def test_a_last_flick_saves_an_open_goal_rather_than_stopping():
    position = match((130, 200), {1: (40, 90)}, {1: (175, 200)}, roll=2, flicks=((0, 2),)).position
    menus = advice.menus(position)
    assert not advice.suggests_stopping(position, 0, menus)
    assert menus[advice.suggested_pawn(position, 0, menus).number].suggestion.intent is not plays.Intent.GET_BEHIND
