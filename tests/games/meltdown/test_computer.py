from random import Random

import pytest

from bot.engine.game import LADDER, Level
from bot.engine.playout import play_out
from bot.games.meltdown import GAME, computer
from bot.games.meltdown.model import Answer, MeltOwn, Move, Phase
from bot.games.meltdown.search import Search
from bot.games.meltdown.tree import Tree, shielded
from tests.games.meltdown.positions import MOONS, SUNS, at, move, play, position, scattered

THINKERS = pytest.mark.parametrize("level", LADDER[1:])
EVERY_LEVEL = pytest.mark.parametrize("level", LADDER)


def choices(state, level):
    return {GAME.choose(state, level, Random(seed)) for seed in range(6)}


def test_the_search_tree_has_exactly_the_turns_that_the_rules_have():
    chance = Random(3)
    for _ in range(40):
        state = scattered(chance)
        tree = Tree(state.tiles)
        root = tree.node(state)
        plays = {(p.snowman, p.to, None if p.to is None else p.victim): p for p in tree.plays(root, every=True)}
        actions = [action for action in computer.legal_actions(state) if not getattr(action, "hold_up", False)]
        keys = [(a.snowman, a.to, a.victim) if isinstance(a, Move) else (a.snowman, None, None) for a in actions]
        assert set(keys) == set(plays)
        for key, action in zip(keys, actions, strict=True):
            after, node = play(state, action), tree.after(root, plays[key])
            if after.phase is not Phase.OVER:
                assert tree.node(after) == (node if action.field is None else shielded(node, SUNS, action.field))


@EVERY_LEVEL
def test_it_spends_a_coin_to_win_at_once(level):
    state = position(". . . .  . S1 M1 .  . . . .  . . . .", coins=(1, 3))
    assert choices(state, level) == {move("S1 b2", "c2", "M1")}


@THINKERS
def test_it_keeps_its_last_ball_out_of_reach(level):
    """From b1 Suns can reach a1 or c1, and Moons on d2 reach c1."""
    state = position(". S1 . .  . . . M3  . . . .  . . . .")
    assert choices(state, level) == {move("S1 b1", "a1")}


@THINKERS
def test_it_shields_its_last_ball_when_it_cannot_get_away(level):
    state = position(". . . .  . . S2 .  . . M3 .  . . . .", coins=(1, 0), clocks=(3, 0))
    assert {(type(action), action.field) for action in choices(state, level)} == {(MeltOwn, at("c2"))}


@EVERY_LEVEL
def test_it_pays_to_save_its_last_ball(level):
    state = position(". M1 . .  . S3 . .  . . . .  . . . .", coins=(0, 2))
    assert choices(play(state, move("S3 b2", "b1", "M1", hold_up=True)), level) == {Answer(pay=True)}


@EVERY_LEVEL
def test_it_does_not_melt_its_own_last_ball_while_it_can_move(level):
    state = position(". . . .  . S1 . .  . . M3 .  M3 . . .", coins=(1, 3))
    assert {type(action) for action in choices(state, level)} == {Move}


def forced_win(state, turns):
    """Whether Suns can win within this many turns, by the rules alone."""
    if outcome := GAME.outcome(state):
        return outcome.winners == (SUNS,)
    wins = (forced_win(play(state, action), turns - 1) for action in computer.legal_actions(state))
    return turns > 0 and (all(wins) if state.turn == MOONS else any(wins))


def test_expert_finds_the_only_move_that_wins_five_turns_ahead():
    state = position(". S2 . M1  . . . S2  . . . M1  . . . .", coins=(1, 0), clocks=(2, 0))
    winning = {action for action in computer.legal_actions(state) if forced_win(play(state, action), 4)}
    assert len(winning) == 1 and not forced_win(state, 3)
    assert choices(state, Level.EXPERT) == winning != choices(state, Level.NORMAL)


def test_thinking_stops_at_the_count_of_positions(monkeypatch):
    visits, visit = [], Search._value
    monkeypatch.setattr(Search, "_value", lambda *arguments: visits.append(1) or visit(*arguments))
    GAME.choose(next(play_out(GAME, [Level.EXPERT] * 4, "count")).state, Level.EXPERT, Random(0))
    allowed = computer.EFFORTS[Level.EXPERT].positions
    assert allowed <= len(visits) <= allowed * (1 + computer.HOLD_UP_SHARE) + 2


def test_a_seed_repeats_a_game():
    first, second = ([ply.action for ply in play_out(GAME, [Level.NORMAL, Level.EASY], "again")] for _ in range(2))
    assert first == second
