from dataclasses import replace
from itertools import pairwise
from random import Random

from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import Player, Scene
from bot.games.meltdown import GAME, rules, threats
from bot.games.meltdown.model import Move, Options, Phase, Suit, Tile
from cogs.meltdown import plans
from renderers.meltdown import preview, terrain
from tests.games.meltdown.positions import at, move, position, snowman

PLAYERS = (Player("Ann"), Player("Bob"), Player("Cat"))


def with_tile(state, square, tile):
    return replace(state, tiles=tuple(tile if n == at(square) else old for n, old in enumerate(state.tiles)))


def test_the_attackers_are_exactly_those_that_the_next_player_can_land_there_with():
    for before, ply in pairwise(play_out(GAME, [Level.RANDOM] * 3, "risks")):
        after = ply.state
        if isinstance(ply.action, Move) and not ply.action.hold_up and after.phase is Phase.MOVE:
            warned = {s for s in threats.risk_of(before.state, ply.action).attackers if s.seat == after.turn}
            assert warned == {s for s in rules.movers(after) if ply.action.to in rules.destinations(after, s)}


def test_a_rivals_field_shelters_the_tile_only_until_that_rivals_turn():
    state = position(". . . .  M3 S3 C3 .  . . . .  . . . .", coins=(1, 1, 1))
    sheltered_by = {seat: tuple(at("b2") if s == seat else None for s in range(3)) for seat in (1, 2)}
    assert len(threats.attackers(replace(state, fields=sheltered_by[1]), at("b2"), 0)) == 2
    assert threats.attackers(replace(state, fields=sheltered_by[2]), at("b2"), 0) == (snowman("C3 c2"),)


def test_a_trap_and_its_attackers_are_drawn_and_in_the_alt_text_and_a_field_keeps_them_off():
    state = with_tile(position(". . . .  S1 . M3 .  . . . .  . . . .", coins=(2, 1)), "b2", Tile(Suit.ARMS, 0))
    plan = move("S1 a2", "b2")
    alt = preview.picture(Scene(state, PLAYERS[:2]), plan).alt
    assert alt.startswith("Tile b2 is a trap: it costs a coin to leave. Bob (from c2) could hit you on b2 next turn.")
    assert terrain.warning() in [piece.sprite for piece in preview._risk(state, plan.to, threats.risk_of(state, plan))]
    assert not threats.risk_of(state, replace(plan, field=at("b2"))).attackers
    assert not threats.risk_of(with_tile(state, "b2", Tile(Suit.SUNS, 0)), plan).trap


def test_a_victim_on_a_five_can_go_round_and_hit_back_unless_it_melts_away():
    for size in (2, 1):
        state = position(f". . . .  S1 M{size} . .  . . . .  . . . .", coins=(2, 1))
        state, plan = with_tile(state, "b2", Tile(Suit.MOONS, 5)), move("S1 a2", "b2", f"M{size}")
        assert ("Bob (from b2)" in preview.picture(Scene(state, PLAYERS[:2]), plan).alt) == (size == 2)
        assert threats.spared_attacker(state, plan) == (size == 1)


def test_a_warning_is_rare_and_never_on_the_suggestion_which_leaves_a_newcomer_coins():
    turns = warned = 0
    for seed in range(6):
        chance = Random(seed)
        state = GAME.start(Options(), 2 + seed % 3, 0, chance).state
        for _ in range(24):
            seat = GAME.waiting_on(state)[0]
            action = GAME.choose(state, Level.RANDOM, chance)
            if isinstance(action, Move):
                turns, warned = turns + 1, warned + bool(threats.worth_a_warning(state, action).attackers)
                suggested = plans.suggestion(state)
                assert not threats.worth_a_warning(state, suggested).attackers
                if (
                    rules.destinations(state, suggested.snowman)[suggested.to].cost
                    and state.coins[seat] <= plans.KEPT_COINS
                ):
                    free = (route for each in rules.movers(state) for route in rules.destinations(state, each).values())
                    assert rules.last_chance(state, seat) or all(route.cost for route in free)
            state = GAME.apply(state, seat, action, chance).state
    assert 0 < warned < turns / 4
