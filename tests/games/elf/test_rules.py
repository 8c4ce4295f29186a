from collections import Counter
from random import Random

import pytest

from bot.engine.game import Refusal
from bot.games.elf import GAME, choices, rules
from bot.games.elf.cards import DECK, Card, Colour
from bot.games.elf.model import Defend, Face, Give, Landing, Options, Throw
from tests.games.elf.positions import A, B, C, D, act, cards, defend, hoarding, table, throw
from tests.refusals import refused


def four(c="r3 r2 b3 b1 wild", **more):
    return table("r2 r1 g1 wild left", "g2 left", c, "b2 right", **more)


def test_the_deck_and_the_die():
    counts = Counter(DECK)
    assert len(DECK) == 46
    assert all([counts[Card(f"{colour}{n}")] for n in (1, 2, 3)] == [4, 3, 2] for colour in "rgby")
    assert [counts[card] for card in cards("wild left right")] == [4, 3, 3]
    assert Counter(rules.DIE) == {Face.LEFT: 1, Face.RIGHT: 1, Face.DRAW_1: 2, Face.DRAW_2: 2}


def test_everyone_starts_with_four_cards_and_anyone_may_throw_first():
    states = [GAME.start(Options(), 6, None, Random(seed)).state for seed in range(60)]
    assert {len(hand) for state in states for hand in state.hands} == {4}
    assert {GAME.starter(state) for state in states} == set(range(6))


@pytest.mark.parametrize(
    ("text", "target", "colour", "why"),
    [
        ("", C, None, "at least one"),
        ("r1 g1", C, None, "one colour"),
        ("r1", C, Colour.BLUE, "one colour"),
        ("left r1", C, None, "on its own"),
        ("left left", C, None, "on its own"),
        ("wild", C, None, "Choose a colour"),
        ("r1 r1", C, None, "do not hold"),
        ("r1", A, None, "another player"),
        ("r1", 4, None, "another player"),
    ],
)
def test_a_throw_is_one_colour_or_one_buddy_at_a_rival(text, target, colour, why):
    with pytest.raises(Refusal, match=why):
        throw(four(), text, target, colour=colour)


@pytest.mark.parametrize(("roll", "size"), [("draw1", 6), ("draw2", 7)])
def test_the_defender_draws_what_the_die_shows(roll, size):
    state = throw(four(), "r1", C, roll)
    assert len(state.hands[C]) == size and GAME.waiting_on(state) == (C,)


@pytest.mark.parametrize("answer", ["r3", "r2 wild"])
def test_an_equal_total_blocks_and_the_token_passes_clockwise(answer):
    position = defend(throw(four(), "r2 r1", C), answer).position
    assert (position.hits, position.thrower) == ((0, 0, 0, 0), B)
    assert position.played == cards("r2 r1") + cards(answer)


@pytest.mark.parametrize("answer", ["r2", "b3 b1", "r3 b1", "r3 r3", "r3 left", "left right"])
def test_too_little_or_the_wrong_colour_is_refused(answer):
    with pytest.raises(Refusal):
        defend(throw(four("r3 r2 b3 b1 left right"), "r2 r1", C), answer)


def test_a_hit_is_one_hit_however_big_and_may_be_taken_willingly():
    assert defend(throw(four(), "r2 r1", C)).position.hits == (0, 0, 1, 0)


def test_a_higher_total_hits_the_thrower_who_cannot_answer():
    state = defend(throw(four(), "r2 r1", C), "r3 wild")
    assert state.position.hits == (1, 0, 0, 0) and GAME.waiting_on(state) == (B,)
    assert GAME.feats(state, C) == {"hits": [1], "counters": [1]}


@pytest.mark.parametrize(("roll", "defender"), [("left", D), ("right", B)])
def test_a_rolled_dodge_makes_a_neighbour_the_defender_and_left_is_clockwise(roll, defender):
    state = throw(four(), "r1", C, roll)
    assert GAME.waiting_on(state) == (defender,)
    assert (len(state.hands[C]), len(state.hands[defender])) == (5, 3)


def test_a_snowball_that_comes_back_hits_the_thrower_without_a_roll():
    state = throw(four(), "r1", B, "right left")
    assert state.position.hits == (1, 0, 0, 0) and state.position.snowball.path == (A, B, A)
    assert state.hands[B] == cards("g2 left") and state.position.landed == (0, 0, 0, 0)


def test_a_buddy_dodges_where_it_points_and_the_new_defender_rolls():
    state = defend(throw(four("right"), "r1", C, "draw2"), "right", "draw2")
    assert GAME.waiting_on(state) == (B,) and len(state.hands[B]) == 4


def test_a_defender_rolls_and_draws_again_in_the_same_turn():
    state = defend(throw(four("right"), "r1", C, "draw2"), "right", "left draw2")
    assert state.position.flying.path == (A, C, B, C) and len(state.hands[C]) == 4


def test_a_counter_after_dodges_hits_the_original_thrower():
    assert defend(throw(four(), "r1", B, "left"), "r2").position.hits == (1, 0, 0, 0)


@pytest.mark.parametrize("answer", ["r3", "wild", "r3 wild"])
def test_a_thrown_buddy_cannot_be_countered_and_a_wild_is_no_buddy(answer):
    state = throw(four(), "left", C)
    assert choices.legal(GAME.view(state, C)) == [Defend()]
    with refused("buddy_not_counterable"):
        defend(state, answer)
    assert defend(state).position.hits == (0, 0, 1, 0)


def test_a_thrown_buddy_can_be_dodged():
    assert GAME.waiting_on(defend(throw(four("right"), "left", C), "right")) == (B,)


def test_a_lone_wild_is_the_colour_declared():
    state = throw(four("g1 g2 r3 wild"), "wild", C, colour=Colour.GREEN)
    landings = [defend(state, answer).position.snowball.landing for answer in ("g1", "wild", "g2")]
    assert landings == [Landing.BLOCKED, Landing.BLOCKED, Landing.COUNTERED]
    with pytest.raises(Refusal, match="green"):
        defend(state, "r3")


@pytest.mark.parametrize("rolls", ["left", "right", "draw1"])
@pytest.mark.parametrize("text", ["r1", "left"])
def test_with_two_standing_any_dodge_blocks(rolls, text):
    state = throw(table("r1 left", "right", "", hits=(0, 0, 3)), text, B, rolls)
    position = (defend(state, "right") if rolls == "draw1" else state).position
    assert (position.hits, position.thrower, position.flying) == ((0, 0, 3), B, None)


def test_a_third_hit_knocks_down_and_the_hand_is_discarded_face_down():
    state = defend(throw(four(hits=(0, 0, 2, 0)), "r1", C))
    assert (state.position.fallen, state.hands[C], len(state.buried)) == ((C,), (), 6)
    assert state.position.played == cards("r1")


def test_those_who_are_down_are_skipped_by_dodges_and_are_no_target():
    state = four("", hits=(0, 0, 3, 0))
    assert GAME.waiting_on(throw(state, "r1", B, "left")) == (D,)
    with pytest.raises(Refusal, match="still standing"):
        throw(state, "r1", C)


def gift_time():
    return defend(throw(table("r1 r2", "", "g1 g2", "b1 b2", hits=(0, 3, 0, 0), top="y1 r3"), "r1", C))


def test_a_knocked_down_player_draws_a_gift_and_the_next_throw_does_not_wait():
    state = gift_time()
    assert state.hands[B] == cards("r3") and GAME.waiting_on(state) == (B, C)
    assert GAME.is_aside(state, B) and not GAME.is_aside(state, C)
    assert GAME.waiting_on(throw(state, "g1", D)) == (B, D)


def test_a_gift_goes_to_someone_standing_or_is_discarded():
    state = gift_time()
    assert act(state, B, Give(D)).hands[D] == cards("r3 b2 b1")
    assert act(state, B, Give(None)).buried == cards("r3")
    for seat, action in ((B, Give(B)), (B, Throw(cards("r3"), A)), (C, Give(A)), (C, Defend())):
        with pytest.raises(Refusal):
            act(state, seat, action)


def test_a_player_holds_one_gift_at_a_time():
    state = gift_time()
    for text, target in (("g1", D), ("b1", A), ("r2", D)):
        state = defend(throw(state, text, target))
    assert state.position.thrower == C and state.hands[B] == cards("r3")


def test_the_last_one_standing_wins_and_the_rest_rank_by_how_long_they_lasted():
    state = defend(throw(table("r1", "", "g1", hits=(2, 3, 2)), "r1", C))
    assert GAME.outcome(state).ranks == (1, 3, 2) and GAME.waiting_on(state) == ()


def test_an_empty_hand_draws_two_at_once():
    state = throw(table("r1", "g1", top="b1 b2 r1 b3 g3"), "r1", B)
    assert (state.hands[A], state.hands[B]) == (cards("b1 b2"), cards("g1 r1"))
    for answer in ("r1 r1", "r1 r2"):
        assert len(defend(throw(table("r2 g1", answer[:2], top=answer[3:]), "r2", B), answer).hands[B]) == 2


def test_the_discards_are_shuffled_when_the_pile_runs_out_but_not_the_cards_in_play():
    before = hoarding(table("r1 r2", "g1", "", top="b3", pile=1), C, leave=5)
    state = throw(before, "r1", B, "draw2")
    assert Card.BLUE_3 in state.hands[B] and len(state.hands[B]) == 3
    assert (len(state.pile), state.position.played) == (4, ())


def test_with_both_piles_empty_nothing_is_drawn_and_a_thrower_with_no_cards_is_skipped():
    state = throw(hoarding(table("r1 r2", "", "", pile=0), C), "r1", B, "draw2")
    assert state.hands[B] == ()
    assert defend(state).position.thrower == C


def test_if_nobody_standing_has_a_card_each_draws_two():
    state = throw(hoarding(table("", "", "", hits=(2, 0, 0), pile=0), A), "r1", B, "right")
    assert [len(hand) for hand in state.hands] == [0, 2, 2] and state.position.thrower == B


@pytest.mark.parametrize(("hand", "lowest"), [("r3 g2 b1 wild left", "b1"), ("r2 wild", "wild"), ("left", "left")])
def test_out_of_time_the_lowest_card_flies_at_the_next_standing_seat(hand, lowest):
    action = GAME.default_action(GAME.view(table(hand, "", "g1", "g1", hits=(0, 3, 0, 0)), A))
    assert (action.cards, action.target) == (cards(lowest), C)


def test_out_of_time_the_hit_is_taken_and_the_gift_discarded():
    assert GAME.default_action(GAME.view(throw(four(), "r1", C), C)) == Defend()
    assert GAME.default_action(GAME.view(gift_time(), B)) == Give(None)


def test_the_cheapest_answer_spends_the_fewest_snowballs_then_wilds_then_cards():
    state = throw(four("r3 r3 r2 r1 r1 wild"), "r2 r1", C)
    assert choices.blocks(state.hands[C], state.position.flying)[0] == cards("r3")
    assert choices.counters(state.hands[C], state.position.flying)[0] == cards("r3 r1")
