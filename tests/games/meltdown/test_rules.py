from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.engine.game import Level, Refusal
from bot.engine.playout import play_out
from bot.games.meltdown import GAME, computer, rules
from bot.games.meltdown.model import (
    Answer,
    HeldUp,
    HoldUpsEnded,
    MeltedAway,
    MeltedOwn,
    MeltOwn,
    Move,
    Moved,
    Options,
    Phase,
    Shield,
    Shielded,
    Why,
)
from tests.games.meltdown.positions import (
    ARMS,
    CROWNS,
    MOONS,
    SUNS,
    at,
    move,
    play,
    position,
    reach,
    scattered,
    snowman,
    step,
)

DUEL = """
    .   .   .   .
    .   S3  .   .
    .   M2  .   .
    .   .   M3  S3
"""
SHARING_FIVES = """
    .     .   .   S3M3
    S3M3  .   .   .
    .     .   .   .
    .     .   .   S3M3
"""
FOUR = """
    .   M3      .   C1
    .   S3      .   .
    .   M3M2A1  .   .
    .   .       .   A3
"""


def refused(state, action, why):
    with pytest.raises(Refusal, match=why):
        step(state, action)


def alone(who, coins=0):
    """One snowman on an otherwise empty board."""
    return replace(position(DUEL), snowmen=(snowman(who),), coins=(coins,) * 4, clocks=(0,) * 4)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_player_starts_with_six_coins_and_a_whole_snowman_on_each_tile_of_their_suit(seats):
    state = GAME.start(Options(), seats, None, Random(seats)).state
    assert Counter(state.tiles) == {(suit, value): 1 for suit in range(4) for value in (0, 1, 2, 5)}
    assert state.coins == (6,) * seats
    assert len({s.square for s in state.snowmen}) == len(state.snowmen) == 4 * seats
    assert all(s.size == 3 and state.tiles[s.square].suit == s.seat for s in state.snowmen)


def test_the_board_is_shuffled_and_anyone_may_start():
    states = [GAME.start(Options(), 4, None, Random(seed)).state for seed in range(30)]
    assert len({state.tiles for state in states}) == 30
    assert {state.turn for state in states} == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("who", "free"), [("M3 c3", "c2 c4"), ("S3 b1", "a1 c1"), ("S3 d2", "a3 c1"), ("S3 b4", "a1 c3")]
)
def test_suns_run_north_moons_east_crowns_north_west_and_arms_north_east_wrapping_at_the_edges(who, free):
    assert reach(alone(who), who) == (free, "")


def test_two_north_and_two_south_are_one_move_and_on_its_own_suit_a_snowman_may_go_one_more_or_less():
    assert reach(alone("M3 b2"), "M3 b2") == ("b4", "")
    assert reach(alone("S3 b2"), "S3 b2") == ("b1 b3 b4", "")


def test_a_null_is_a_trap_for_other_suits_and_a_coin_is_a_step_in_any_of_eight_directions():
    assert reach(alone("S3 a1"), "S3 a1") == ("a2 a4", "")
    assert reach(alone("M3 a1"), "M3 a1") == ("", "")
    assert reach(alone("M3 a1", 1), "M3 a1") == ("", "a2 a4 b1 b2 b4 d1 d2 d4")


def test_a_coin_adds_one_to_an_ace_but_zero_is_no_move_and_costs_nothing():
    state = position(". S3 . .  . . . .  . . . .  . . . M3", coins=(1, 0))
    assert reach(state, "S3 b1") == ("a1 c1", "a2 a4 b2 b4 c2 c4 d1")
    assert play(state, move("S3 b1", "d1")).coins == (0, 0)
    refused(state, move("S3 b1", "b1"), "cannot get there")


def test_the_free_and_paid_changes_do_not_add_up_and_one_coin_at_most_goes_on_moving():
    assert "a3" not in " ".join(reach(alone("S3 a1", 6), "S3 a1"))
    assert "b2" not in " ".join(reach(alone("S3 b2", 6), "S3 b2"))


def test_a_destination_costs_its_cheapest_price():
    assert play(position(DUEL, coins=(3, 0)), move("S3 b2", "b1")).coins == (3, 0)
    assert play(position(DUEL, coins=(3, 0)), move("S3 b2", "a1")).coins == (2, 0)
    refused(position(DUEL), move("S3 b2", "a1"), "with the coins you have")


def test_four_steps_come_back_to_the_same_tile_and_must_attack_for_a_coin_or_free_on_your_own_suit():
    state = position(SHARING_FIVES, coins=(1, 0))
    assert play(state, move("S3 d1", "d1", "M3")).coins == (0, 0)
    assert play(state, move("S3 d4", "d4", "M3")).coins == (1, 0)
    refused(state, move("S3 d1", "d1"), "must melt or hold up")


def test_four_steps_are_a_move_with_nobody_there_too():
    after = play(position(DUEL), move("S3 d4", "d4"))
    assert after.snowmen == position(DUEL).snowmen and after.clocks == (1, 0)


def test_nothing_blocks_a_path_and_size_makes_no_difference():
    state = position(". M3 . .  . S1 . .  . M3 . .  . S3M3 . .", fields=(None, at("b1")))
    assert snowman("M2 b4") in play(state, move("S1 b2", "b4", "M3")).snowmen


def test_the_tiles_of_an_unplayed_suit_are_foreign_to_all():
    assert reach(alone("S3 c2"), "S3 c2") == reach(alone("M3 c2"), "M3 c2") == ("", "")


def test_only_your_own_snowmen_move_or_melt_and_only_rivals_are_attacked():
    state = position(DUEL)
    refused(state, move("M2 b3", "a2"), "your own")
    refused(state, MeltOwn(snowman("M2 b3")), "your own")
    refused(state, move("S3 b2", "b1", "M3"), "no rival")
    refused(state, move("S3 d4", "d4", "S3"), "no rival")


def test_a_melt_takes_one_ball_and_a_head_melts_away():
    after = play(position(FOUR), move("S3 b2", "b3", "M2"))
    assert after.snowmen_of(MOONS) == (snowman("M3 b1"), snowman("M1 b3"), snowman("M3 b3"))
    assert play(position(FOUR), move("S3 b2", "b3", "A1")).snowmen_of(ARMS) == (snowman("A3 d4"),)


def test_landing_among_three_rivals_attacks_exactly_one_and_declining_is_illegal():
    state = position(FOUR)
    landings = [a for a in computer.legal_actions(state) if isinstance(a, Move) and a.to == at("b3")]
    assert len(landings) == 3
    for landing in landings:
        assert sum(s.size for s in state.snowmen) - sum(s.size for s in play(state, landing).snowmen) == 1
    refused(state, move("S3 b2", "b3"), "must melt or hold up")


@pytest.mark.parametrize(("pay", "coins", "left"), [(True, (4, 0), "M2 b3"), (False, (3, 1), "M1 b3")])
def test_a_hold_up_is_answered_out_of_turn_with_a_coin_or_a_ball_and_resets_the_clock(pay, coins, left):
    asked = play(position(DUEL, coins=(3, 1), clocks=(2, 1)), move("S3 b2", "b3", "M2", hold_up=True))
    assert GAME.waiting_on(asked) == (MOONS,)
    refused(asked, move("M3 c4", "a4"), "Pay or refuse")
    after = play(asked, Answer(pay))
    assert (after.coins, after.clocks) == (coins, (0, 1)) and snowman(left) in after.snowmen


def test_holding_up_a_player_with_no_coins_melts_with_no_question_asked():
    after = play(position(DUEL, coins=(3, 0)), move("S3 b2", "b3", "M2", hold_up=True))
    assert snowman("M1 b3") in after.snowmen and (after.phase, after.turn) == (Phase.MOVE, MOONS)


def test_the_force_field_waits_for_the_answer_and_may_use_the_coin_just_taken():
    state = position(DUEL, coins=(0, 1))
    refused(state, move("S3 b2", "b3", "M2", hold_up=True, field="b3"), "takes a coin")
    asked = play(state, move("S3 b2", "b3", "M2", hold_up=True))
    assert GAME.waiting_on(play(asked, Answer(pay=True))) == (SUNS,)
    after = play(asked, Answer(pay=True), Shield(at("b3")))
    assert (after.coins, after.fields, after.turn) == ((0, 0), (at("b3"), None), MOONS)


@pytest.mark.parametrize("pay", [True, False])
def test_a_force_field_chosen_with_a_hold_up_is_unseen_until_the_answer_and_then_goes_up(pay):
    state = position(DUEL, coins=(2, 1))
    asked = play(state, move("S3 b2", "b3", "M2", hold_up=True, field="b3"))
    assert GAME.view(asked, MOONS) == play(state, move("S3 b2", "b3", "M2", hold_up=True))
    after = play(asked, Answer(pay))
    assert (after.fields, after.coins[SUNS], after.turn) == ((at("b3"), None), 1 + pay, MOONS)


def test_with_no_coin_for_a_field_the_answer_ends_the_turn():
    after = play(position(DUEL, coins=(0, 1)), move("S3 b2", "b3", "M2", hold_up=True), Answer(pay=False))
    assert (after.phase, after.turn) == (Phase.MOVE, MOONS)


def test_a_force_field_costs_a_coin_of_its_own_and_needs_your_snowman_on_the_tile():
    assert play(position(DUEL, coins=(2, 0)), move("S3 b2", "a1", field="a1")).coins == (0, 0)
    refused(position(DUEL, coins=(1, 0)), move("S3 b2", "a1", field="a1"), "takes a coin")
    refused(position(DUEL, coins=(2, 0)), move("S3 b2", "b1", field="b2"), "where you have a snowman")


def test_a_force_field_bars_rivals_until_its_owners_next_turn_and_may_be_raised_again():
    shielded = play(position(DUEL, coins=(2, 6)), move("S3 b2", "b1", field="d4"))
    refused(shielded, move("M3 c4", "d4", "S3"), "force field bars")
    back = play(shielded, move("M3 c4", "a4"))
    assert (back.fields, back.coins) == ((None, None), (1, 6))
    assert play(back, move("S3 d4", "d4", field="d4")).fields == (at("d4"), None)


def test_a_rival_inside_a_field_may_stay_or_leave_but_not_land_there_again():
    state = position(SHARING_FIVES, turn=MOONS, fields=(at("a2"), None))
    assert reach(state, "M3 a2") == ("b2 c2 d2", "")


def test_two_fields_may_share_a_tile_each_barring_all_but_its_owner():
    state = position(". . . .  S3M3 . . .  . . . .  . S3 M3 C3", coins=(1, 1, 6))
    both = play(state, move("S3 b4", "a1", field="a2"), move("M3 c4", "a4", field="a2"))
    assert both.fields == (at("a2"), at("a2"), None)
    assert [at("a2") in rules.barred(both, seat) for seat in (SUNS, MOONS, CROWNS)] == [True] * 3
    assert rules.barred(play(both, move("C3 d4", "d3")), MOONS) == set()


def test_a_player_who_cannot_or_will_not_move_melts_their_own_which_adds_to_the_clock():
    stuck = position(". . . .  . . S3 .  . . . S1  . . M3 .")
    assert all(isinstance(action, MeltOwn) for action in computer.legal_actions(stuck))
    for state, who, why in ((stuck, "S3 c2", Why.STUCK), (position(DUEL), "S3 b2", Why.CHOSEN)):
        played = step(state, MeltOwn(snowman(who)))
        assert played.events == (MeltedOwn(snowman(who), why),)
        assert played.state.balls_of(SUNS) == state.balls_of(SUNS) - 1 and played.state.clocks == (1, 0)


def test_a_field_may_follow_a_self_melt_but_not_where_the_snowman_has_just_melted_away():
    state = position(". . . .  . . S3 .  . . . S1  . . M3 .", coins=(1, 0))
    assert play(state, MeltOwn(snowman("S1 d3"), at("c2"))).fields == (at("c2"), None)
    refused(state, MeltOwn(snowman("S1 d3"), at("d3")), "where you have a snowman")


def suns_play(state, *actions):
    """Moons are skipped."""
    for action in actions:
        state = replace(play(state, action), turn=SUNS)
    return state


def test_three_turns_without_landing_on_a_rival_force_a_melt_on_turns_four_and_eight():
    state, idle = position(DUEL), move("S3 d4", "d4")
    for size in (3, 2):
        state = suns_play(state, idle, idle, idle)
        refused(state, move(f"S{size} b2", "b3", "M2"), "three turns")
        assert step(state, MeltOwn(snowman(f"S{size} b2"))).events[0].why is Why.CLOCK
        state = suns_play(state, MeltOwn(snowman(f"S{size} b2")))
        assert state.clocks == (0, 0)


def test_attacking_on_turn_three_avoids_the_forced_melt():
    idle = move("S3 d4", "d4")
    assert suns_play(position(DUEL), idle, idle, move("S3 b2", "b3", "M2"), idle).clocks == (1, 0)


def test_after_24_turns_without_a_melt_only_melting_is_offered_until_the_next_melt():
    start = state = position(SHARING_FIVES, coins=(3, 3))
    for _ in range(12):
        state = play(state, move("S3 d4", "d4", "M3", hold_up=True), Answer(pay=True), Shield())
        last = step(play(state, move("M3 a2", "a2", "S3", hold_up=True), Answer(pay=True)), Shield())
        state = last.state
        assert replace(state, turns_without_melt=0) == start
        assert (HoldUpsEnded() in last.events) == (state.turns_without_melt == 24)
    assert not any(isinstance(action, Move) and action.hold_up for action in computer.legal_actions(state))
    refused(state, move("S3 d4", "d4", "M3", hold_up=True), "Hold-ups are off")
    again = play(state, move("S3 d4", "d4", "M3"), move("M3 a2", "a2", "S3", hold_up=True))
    assert again.phase is Phase.ANSWER


def test_a_game_in_which_everyone_always_holds_up_and_always_pays_ends():
    state, limits = position(". . . .  S3M3 . . .  . . . .  . . . S3M3", coins=(6, 6)), 0
    for _ in range(3000):
        if GAME.outcome(state):
            break
        actions = [action for action in computer.legal_actions(state) if getattr(action, "field", None) is None]
        moves = [a for a in actions if isinstance(a, Move) and not rules.destinations(state, a.snowman)[a.to].cost]
        played = step(
            state, max(moves, key=lambda a: (a.hold_up, bool(a.victim), a.to == a.snowman.square), default=actions[0])
        )
        state, limits = played.state, limits + (HoldUpsEnded() in played.events)
    assert GAME.outcome(state) and limits >= 3


def test_a_player_with_no_snowmen_is_out_loses_their_coins_and_is_skipped():
    state = position(". M1 . .  . S3 . .  . . . .  . . C3 .", coins=(0, 5, 2))
    played = step(state, move("S3 b2", "b1", "M1"))
    assert played.events[-1] == MeltedAway(MOONS)
    assert (played.state.coins, played.state.turn, GAME.outcome(played.state)) == ((0, 0, 2), CROWNS, None)


def test_the_last_player_with_a_snowman_wins_and_the_others_rank_by_how_long_they_lasted():
    state = position(". M1 . .  . S3 . .  . . . .  . . C1 .")
    over = play(state, move("S3 b2", "b1", "M1"), MeltOwn(snowman("C1 c4")))
    assert GAME.outcome(over).ranks == (1, 3, 2)
    assert GAME.feats(over, SUNS) == {"hits": [1], "left": [3]}
    assert GAME.feats(over, CROWNS) == {"hits": [0], "left": []}


def test_refusing_with_the_last_ball_ends_the_game_with_no_question_of_a_field():
    state = position(". M1 . .  . S3 . .  . . . .  . . . .", coins=(4, 1))
    assert GAME.outcome(play(state, move("S3 b2", "b1", "M1", hold_up=True), Answer(pay=False))).winners == (SUNS,)


def test_out_of_time_is_the_largest_own_snowman_a_refusal_and_no_field():
    state = position(". . . .  . S1 . .  . M2 . .  . . . S2", coins=(3, 3))
    assert GAME.default_action(state) == MeltOwn(snowman("S2 d4"))
    asked = play(state, move("S1 b2", "b3", "M2", hold_up=True))
    assert GAME.default_action(asked) == Answer(pay=False)
    assert GAME.default_action(play(asked, Answer(pay=False))) == Shield(None)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_coin_and_ball_is_accounted_for_by_the_events(seats):
    held_up = 0
    for seed in range(3):
        coins, balls = [6] * seats, [12] * seats
        for ply in play_out(GAME, [Level.EASY] * (seats - seed % 2) + [Level.RANDOM] * (seed % 2), f"books-{seed}"):
            for event in ply.events:
                held_up += isinstance(event, HeldUp)
                if isinstance(event, Moved):
                    coins[event.snowman.seat] -= event.route.cost
                elif isinstance(event, Shielded):
                    coins[event.seat] -= 1
                elif isinstance(event, MeltedAway):
                    coins[event.seat] = 0
                elif event.kind == "paid":
                    coins[event.seat] += 1
                    coins[event.victim.seat] -= 1
                elif event.kind in ("melted", "melted_own"):
                    balls[event.victim.seat] -= 1
            assert (list(ply.state.coins), list(map(ply.state.balls_of, range(seats)))) == (coins, balls)
    assert held_up


def walked(state, who):
    """The rulebook read naively: try every way of paying, and walk a tile at a time."""
    compass = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
    suit, value = state.tiles[who.square]
    line = [("N", "S"), ("E", "W"), ("NW", "SE"), ("NE", "SW")][suit]
    tries = [(way, value, 0) for way in line]
    tries += [(way, value + change, int(suit != who.seat)) for way in line for change in (1, -1)]
    tries += [(way, 1, 1) for way in ("N", "NE", "E", "SE", "S", "SW", "W", "NW")]
    prices = {}
    for way, steps, price in tries:
        row, column = who.square // 4, who.square % 4
        for letter in way * steps:
            row, column = row + compass[letter][0], column + compass[letter][1]
            row, column = {-1: 3, 4: 0}.get(row, row), {-1: 3, 4: 0}.get(column, column)
        end = 4 * row + column
        shut = any(field == end for owner, field in enumerate(state.fields) if owner != who.seat)
        if steps > 0 and price <= state.coins[who.seat] and not shut and state.clocks[who.seat] < 3:
            prices[end] = min(price, prices.get(end, 9))
    return prices


def test_the_move_generator_agrees_with_a_naive_one_on_random_positions():
    chance = Random(7)
    for _ in range(600):
        state = scattered(chance)
        for who in state.snowmen:
            assert {to: route.cost for to, route in rules.destinations(state, who).items()} == walked(state, who)
