from random import Random

import pytest

from bot.engine.game import LADDER, Level
from bot.engine.playout import play_out
from bot.games.elf import GAME, choices
from bot.games.elf.model import Defend, Give
from tests.games.elf.positions import A, B, C, act, cards, defend, table, throw, with_secrets_swapped

THINKERS = pytest.mark.parametrize("level", [Level.NORMAL, Level.HARD, Level.EXPERT])
EVERY_LEVEL = pytest.mark.parametrize("level", LADDER)


def choice(state, seat, level):
    return GAME.choose(GAME.view(state, seat), level, Random(0))


@EVERY_LEVEL
def test_it_counters_to_win_with_no_more_than_it_needs(level):
    state = throw(table("r1 g1", "r1 r2 r3 left", hits=(2, 0)), "r1", B)
    assert choice(state, B, level) == Defend(cards("r2"))


@EVERY_LEVEL
def test_it_blocks_rather_than_go_down(level):
    assert choice(throw(table("r2 g1", "r1 wild", hits=(0, 2)), "r2", B), B, level) == Defend(cards("r1 wild"))


@EVERY_LEVEL
def test_it_takes_no_hit_that_one_card_would_stop(level):
    assert choice(throw(table("r2 g1", "r2 b1"), "r2", B), B, level) == Defend(cards("r2"))


@THINKERS
def test_it_dodges_into_the_thrower(level):
    assert choice(throw(table("r3 g1", "left right", "g1"), "r3", B), B, level) == Defend(cards("right"))


def test_expert_does_not_risk_a_feeble_throw_at_a_big_hand():
    state = table("r3 r3 g1", "b1 b1 b2 g2 g3 y1 y2", hits=(2, 2))
    assert choice(state, A, Level.EXPERT).cards == cards("r3 r3")


def test_expert_counts_the_discards():
    state = table("r2 g2", "b1 b1 b2 y1", top="g3 g3 g2 g2 g1 g1 g1 g1 b3 b3 b2 b2", pile=12)
    assert choice(state, A, Level.EXPERT).cards == cards("r2")


@EVERY_LEVEL
def test_a_gift_goes_to_the_underdog(level):
    state = defend(throw(table("r1 r2", "", "g1", hits=(0, 3, 1)), "r1", C))
    assert choice(state, B, level) == Give(C)


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_every_listed_choice_is_legal(seats):
    for ply in play_out(GAME, [Level.RANDOM] * seats, "legal"):
        for seat in GAME.waiting_on(ply.state):
            for action in choices.legal(GAME.view(ply.state, seat)):
                assert act(ply.state, seat, action) != ply.state


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [2, 5])
def test_swapping_the_hidden_cards_changes_no_choice(level, seats):
    for ply in play_out(GAME, [level] * seats, "blind"):
        for seat in GAME.waiting_on(ply.state):
            swapped = with_secrets_swapped(ply.state, seat, Random(ply.number))
            assert swapped != ply.state
            assert choice(swapped, seat, level) == choice(ply.state, seat, level)
