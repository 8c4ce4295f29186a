from dataclasses import replace
from random import Random
from statistics import mean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.snipsnap import Gambler, every_die, seconds_played, share_won
from bot.engine.game import LADDER, TABLE
from bot.games.snipsnap import GAME, computer, judging, rules
from bot.games.snipsnap.model import (
    Call,
    CountDown,
    Face,
    Lapse,
    Options,
    Pause,
    Phase,
    Roll,
    StandIn,
    Verdict,
    View,
    Window,
)
from renderers.snipsnap import words
from tests.refusals import refused

SNIP = None
RIGHT, BEATEN, LATE, NOT_YOURS, _, MATCH_LEFT = Verdict
A, B, C, D = range(4)


def rolled(*rows, games=1, **changes):
    """An open roll, from a row of faces for each seat. The dice that are not shown were removed earlier."""
    faces = tuple(tuple(map(Face, row.split())) for row in rows)
    state = GAME.start(Options(games), len(rows), None, Random(0)).state
    hands, removed = zip(
        *((hand[: len(row)], hand[len(row) :]) for hand, row in zip(state.hands, faces, strict=True)), strict=True
    )
    return replace(state, phase=Phase.OPEN, roll=1, faces=faces, hands=hands, removed=removed, **changes)


def play(state, action, seed=0):
    return GAME.apply(state, TABLE, action, Random(seed)).state


def grab(state, seat, what, at):
    """A die by its spot, or by its picture: the first opponent's that shows it."""
    if isinstance(what, str):
        what = next(spot for spot, face in judging.lying(state, ()).items() if spot[0] != seat and face == what)
    return Call.grabbing(seat, what, at)


def hear(state, *calls, shown=(), start=1000, seed=0):
    timed = tuple(grab(state, seat, what, start + 10 * n) for n, (seat, what) in enumerate(calls))
    return play(state, Window(state.roll, timed, shown), seed)


def verdicts(state):
    return [judged.verdict for judged in state.calls]


def dice(state):
    return [len(hand) for hand in play(state, CountDown() if state.phase is Phase.RECAP else Pause()).hands]


@pytest.mark.parametrize(("seats", "each", "limit"), [(2, 6, 1), (3, 6, 2), (4, 6, 2), (5, 5, 3), (6, 5, 3)])
def test_dice_and_the_snap_limit_follow_the_number_of_players(seats, each, limit):
    state = GAME.start(Options(), seats, None, Random(0)).state
    assert ({len(hand) for hand in state.hands}, judging.snap_limit(state)) == ({each}, limit)


def test_each_die_lacks_one_row_or_one_column():
    missing = [" ".join(face for face in Face if face not in die) for die in rules.DICE]
    assert missing == [
        "snow star shark",
        "sun shoe splat",
        "surf snake sock",
        "snow sun surf",
        "star shoe snake",
        "shark splat sock",
    ]


def test_the_rulebooks_example_turn():
    others = "snow snow snow snow"
    state = rolled(
        f"sun sun {others}",
        "sun sock sock sock sock sock",
        "sun shark star star star star",
        "shark shoe shoe shoe shoe shoe",
    )
    state = hear(state, (A, "sun"), (D, "shark"), (A, (C, 0)))
    assert [claim.taken for claim in state.claims] == [(B, 0), (C, 1)]
    assert (len(state.calls), state.phase, dice(state)) == (2, Phase.RECAP, [5, 6, 6, 5])


def test_two_dice_of_one_owner_are_no_match():
    assert GAME.outcome(hear(rolled("sun sun", "star"), (B, SNIP))).winners == (B,)


def test_snip_snap_is_right_once_a_snap_has_taken_the_last_match():
    state = hear(rolled("sun star", "sun shoe", "sock surf"), (A, "sun"), (C, SNIP))
    assert (verdicts(state), dice(state)) == ([RIGHT, RIGHT], [1, 2, 1])


def test_snip_snap_ends_the_roll_with_snaps_to_spare():
    assert hear(rolled("sun star", "snow shoe", "sock surf"), (A, SNIP)).phase is Phase.RECAP


@pytest.mark.parametrize(("call", "why"), [("sun", NOT_YOURS), (SNIP, MATCH_LEFT)])
def test_a_wrong_call_bars_the_caller_brings_a_die_back_and_uses_none_of_the_limit(call, why):
    state = hear(rolled("sun star", "sun shoe", "sock surf"), (C, call))
    assert (verdicts(state), state.barred, state.phase) == ([why], {C}, Phase.OPEN)
    state = hear(state, (A, "sun"), (C, SNIP), (B, SNIP), start=2000)
    assert (verdicts(state), dice(state)) == ([why, RIGHT, RIGHT], [1, 1, 3])


def test_a_wrong_call_costs_no_die_when_none_has_been_removed():
    assert dice(hear(rolled("sun " * 6, "sun star"), (A, "star"))) == [6, 2]


def test_calls_after_the_limit_are_ignored_wrong_ones_too():
    state = hear(rolled("sun star", "sun shoe"), (A, "sun"), (B, SNIP))
    assert (verdicts(state), dice(state)) == ([RIGHT, LATE], [1, 2])


def test_one_player_can_snap_the_same_opponent_twice():
    assert dice(hear(rolled("sun star snow", "sun star", "sock"), (A, "sun"), (A, "star"))) == [1, 2, 1]


def test_a_barred_players_dice_still_match():
    assert verdicts(hear(rolled("sun star", "sun shoe"), (B, "star"), (A, "sun"))) == [NOT_YOURS, RIGHT]


@pytest.mark.parametrize("die", [(A, 0), (B, 0)])
def test_the_die_that_was_grabbed_is_taken(die):
    (claim,) = hear(rolled("sun snow", "sun", "snow sun", "shoe"), (C, die)).claims
    assert (claim.taken, claim.own, claim.call.face) == (die, 1, Face.SUN)


@pytest.mark.parametrize("die", [(A, 0), (A, 1), (B, 2), (5, 0)])
def test_your_own_die_or_an_empty_place_is_no_call(die):
    state = rolled("sun star", "sun shoe")
    assert hear(state, (A, die)) == state


def test_of_two_who_grab_one_die_the_second_is_beaten_though_another_would_have_matched():
    state = hear(rolled("sun star", "sun sun", "sun sock"), (A, (B, 0)), (C, (B, 0)), (C, (B, 1)))
    assert (verdicts(state), dice(state)) == ([RIGHT, BEATEN, RIGHT], [1, 2, 1])


def test_a_wrong_grab_is_wrong_though_its_die_has_just_gone_and_no_call_once_that_could_be_seen():
    state = hear(rolled("sun star", "sun shoe", "sock sock"), (A, "sun"))
    assert verdicts(hear(state, (C, (B, 0)), shown=(1600,), start=2599)) == [RIGHT, NOT_YOURS]
    assert hear(state, (C, (B, 0)), (B, (A, 0)), shown=(1600,), start=2600) == state


def test_a_dies_place_says_nothing_of_its_pictures():
    state = play(GAME.start(Options(), 2, None, Random(0)).state, CountDown())
    assert {play(state, Roll(), seed).faces[A][0] for seed in range(80)} == set(Face)


def test_a_stand_in_keeps_its_last_die_and_does_not_win_on_the_thirtieth_roll():
    state = play(rolled("sun star star", "sun shoe shoe", "sun"), StandIn((C,)))
    assert dice(hear(state, (C, "sun"))) == [3, 3, 1]
    assert dice(hear(state, (C, "sun"), (A, (B, 0)), (C, SNIP))) == [3, 3, 1]
    assert play(replace(state, rolls=30), Lapse()).winner is None
    assert play(hear(replace(state, rolls=30), (B, "sun")), Lapse()).winner == B


def test_a_tie_break_whose_players_have_all_resigned_still_ends():
    state = replace(rolled("sun", "sun shoe", "star", "star"), playing=(A, B))
    assert hear(play(state, StandIn((A, B))), (A, (B, 0))).winner == A


def test_being_beaten_to_it_costs_nothing():
    state = hear(rolled("sun star", "sun shoe", "sock sock"), (A, "sun"), (B, "sun"))
    assert (verdicts(state), state.barred, judging.margin(state, 0)) == ([RIGHT, BEATEN], set(), 10)


@pytest.mark.parametrize(
    ("shown", "at", "verdict"), [((), 9000, BEATEN), ((1600,), 2599, BEATEN), ((1600,), 2600, NOT_YOURS)]
)
def test_a_claim_protects_others_until_a_second_after_it_is_shown(shown, at, verdict):
    state = hear(rolled("sun star", "sun shoe", "sun sock"), (A, "sun"))
    assert verdicts(hear(state, (B, (C, 0)), shown=shown, start=at))[-1] is verdict


@pytest.mark.parametrize("at", [900, 1150, 9000])
def test_a_double_tap_is_one_call_however_late_it_comes(at):
    state = hear(rolled("sun star", "sun shoe", "sock sock"), (A, "sun"), (B, "sun"))
    assert hear(state, (A, "sun"), (B, "sun"), shown=(1600,), start=at) == state


@pytest.mark.parametrize(("own", "snaps"), [("sun sun star", 2), ("sun star star", 1)])
def test_a_second_die_of_one_picture_is_a_second_snap_if_you_have_two_and_else_costs_nothing(own, snaps):
    assert verdicts(hear(rolled(own, "sun shoe", "sun shoe"), (A, (B, 0)), (A, (C, 0)))) == [RIGHT] * snaps


@pytest.mark.parametrize(
    ("own", "call", "why"),
    [
        ("shark", "star", "No star, +1 die"),
        ("shark " * 6, "star", "No star"),
        ("shark", SNIP, "Missed a match, +1 die"),
        ("shark " * 6, SNIP, "Missed a match"),
    ],
)
def test_a_wrong_call_says_why_and_whether_a_die_came_back(own, call, why):
    (judged,) = hear(rolled("sun star", "sun star", own), (C, call)).calls
    assert words.why_not(judged) == why
    assert words.narrate(judged, "ABC").endswith("C takes a die back.") == ("+1" in why)


@pytest.mark.parametrize(
    ("presses", "seats"), [(every_die, 2), (every_die, 6), (Gambler(2, 3, 2), 3), (Gambler(2), 4), (Gambler(3), 6)]
)
@pytest.mark.slow
def test_guessing_wins_under_half_a_fair_share_against_slow_players_who_look(presses, seats):
    assert share_won(presses, seats, games=40) < 0.5 / seats


def test_the_best_gambler_of_two_still_loses_most_games():
    assert share_won(Gambler(1, 3, 2), 2, games=100) < 0.45


@pytest.mark.parametrize("seats", GAME.seat_counts)
def test_a_game_between_steady_players_lasts_a_minute_or_two(seats):
    assert 45 < median(seconds_played(seats, str(seed)) for seed in range(9)) < 180


def test_a_call_that_arrives_after_its_window_never_reverses_a_verdict():
    state = hear(hear(rolled("sun star", "sun shoe", "sock sock"), (A, "sun")), (B, "sun"), start=900)
    assert (verdicts(state), judging.margin(state, 0)) == ([RIGHT, BEATEN], None)


def test_right_then_wrong_keeps_the_snap_and_brings_back_only_an_earlier_die():
    fresh = hear(rolled("sun " + "star " * 5, "sun shoe", "sock sock"), (A, "sun"), (A, "shoe"))
    assert dice(fresh)[A] == 5
    state = rolled("sun star star", "sun shoe", "sock sock")
    after = play(hear(state, (A, "sun"), (A, "shoe")), Pause())
    assert (after.hands[A], after.removed[A]) == ((1, 2, 5), (3, 4, 0))


def test_snip_snap_removes_a_random_die_that_was_not_snapped():
    state = rolled("sun star snow", "sun shoe", "sock sock")
    assert {hear(state, (A, "sun"), (A, SNIP), seed=seed).claims[1].own for seed in range(20)} == {1, 2}


def test_the_roll_ends_when_nobody_has_a_right_call_left():
    state = rolled("sun star", "sun shoe", "sock sock")
    assert hear(state, (A, "sock")).phase is Phase.OPEN
    assert hear(state, (A, "sock"), (B, "sock")).phase is Phase.RECAP


def test_the_first_call_that_covers_a_last_die_wins_alone():
    state = hear(rolled("sun", "star", "sun star"), (A, "sun"), (B, "star"))
    assert GAME.outcome(state).ranks == (1, 2, 3)


def test_three_silent_rolls_pause_the_race():
    state, phases = rolled("sun star", "sun shoe"), []
    for _ in range(3):
        state = play(state, Lapse())
        phases.append(state.phase)
        state = play(play(state, CountDown()), Roll())
    assert phases == [Phase.RECAP, Phase.RECAP, Phase.READY]


def test_from_the_thirtieth_roll_whoever_alone_has_the_fewest_dice_wins():
    rows = "sun star star", "sun shoe shoe"
    assert GAME.outcome(hear(rolled(*rows, rolls=29), (B, "sun"))) is None
    assert GAME.outcome(hear(rolled(*rows, rolls=30), (B, "sun"))).winners == (B,)
    assert GAME.outcome(hear(rolled("sun star", rows[1], rolls=30), (B, "sun"))) is None
    assert GAME.outcome(play(rolled("sun star", rows[1], rolls=30), Lapse())).winners == (A,)


def test_a_window_for_another_roll_is_refused():
    with refused("other_roll"):
        play(rolled("sun", "sun"), Window(2, (Call.grabbing(A, (B, 0), 5),)))


def test_a_series_deals_again_until_its_games_are_played_and_the_most_wins_take_it():
    first = hear(rolled("sun", "sun shoe", games=3), (A, "sun"))
    assert (first.wins, GAME.outcome(first), dice(first)) == ((1, 0), None, [6, 6])
    assert GAME.outcome(hear(rolled("sun", "sun shoe", games=3, wins=(0, 2)), (A, "sun"))).winners == (B,)


def test_a_tied_series_gets_one_more_game_among_its_leaders():
    tied = hear(rolled("sun", "sun", "sock", "sock", games=3, wins=(0, 1, 0, 1)), (A, "sun"))
    decider = play(play(tied, CountDown()), Roll())
    assert (decider.playing, [len(row) for row in decider.faces]) == ((A, B, D), [6, 6, 0, 6])
    assert hear(decider, (C, SNIP)).calls == ()


def test_chance_breaks_an_exact_tie():
    tie = Window(1, (Call.grabbing(A, (B, 0), 900), Call.grabbing(B, (A, 0), 900)))
    winners = [play(rolled("sun star", "sun shoe"), tie, seed).claims[0].call.seat for seed in range(200)]
    assert 0.4 < mean(winners) < 0.6


@given(st.data(), st.integers(2, 6), st.integers(0, 999))
def test_every_arrival_order_of_a_windows_calls_gives_the_same_verdict(data, seats, seed):
    state = play(play(GAME.start(Options(), seats, None, Random(seed)).state, CountDown()), Roll(), seed)
    grabs = st.sampled_from([SNIP, *judging.lying(state, ())])
    call = st.builds(Call.grabbing, st.integers(0, seats - 1), grabs, st.integers(1000, 1004))
    calls = data.draw(st.lists(call, min_size=2, max_size=10))
    shuffled = data.draw(st.permutations(calls))
    assert play(state, Window(1, tuple(calls)), seed) == play(state, Window(1, tuple(shuffled)), seed)


def calls_of(level, *rows):
    return [computer.next_call(View(rolled(*rows), A), level, Random(seed)) for seed in range(400)]


def test_computers_are_slower_with_more_to_scan_and_quicker_and_surer_the_harder_they_are():
    few, many = ("sun star", "sun shoe"), ("sun " + "star " * 5, "sun " + "shoe " * 5)
    levels = LADDER[::-1]
    times = [[median(call.at for call in calls_of(level, *rows)) for level in levels] for rows in (few, many)]
    slips = [mean(call.die != (B, 0) for call in calls_of(level, *few)) for level in levels]
    assert times[0] == sorted(times[0]) and all(a < b for a, b in zip(*times, strict=True))
    assert slips == sorted(slips) and 0 < slips[0] < slips[-1] < 0.2
    assert min(call.at for level in levels for call in calls_of(level, *few)) >= computer.CONNECTION + 400
