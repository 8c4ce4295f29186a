"""A finished game's review, through its buttons."""

from dataclasses import replace
from functools import partial
from random import Random

import pytest

from benchmarks import review as measured
from bot.catalog import installed_games
from bot.engine import review
from bot.engine.game import TABLE, Level, Refusal
from bot.engine.playout import Ply
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.games.snipsnap import GAME as snipsnap
from bot.games.snipsnap.model import Call, Rolled, Window
from bot.games.snowp import field
from bot.store import queries
from bot.store.places import Place
from bot.tables.changes.clocks import LONGEST_RUN
from bot.tables.requests import Request
from bot.tables.table import Person
from renderers.snipsnap.report import report
from tests.cogs.snipsnap_player import race, right_call, until
from tests.games.snipsnap.test_rules import rolled
from tests.ui.test_our_bugs import tracebacks
from tests.wording import said

GAMES = {"snowp": {"rounds": 1}, "schnipp": {"goals": 1}, "meltdown": {}, "elf": {}}


async def play_as(world, player, level, number, chance):
    """One move, past the buttons."""
    table = await world.stored(number)
    action = table.game.choose(table.game.view(table.state, table.seat_to_play(player.id).number), level, chance)
    person, guild = Person(player.id, "Ann", "ann"), world.guild.id
    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.turns.move(
            Request(person, guild, number, chance.getrandbits(60), table.game.name), action
        )
    return action


async def lose_badly(world, game, number=1):
    chance = Random(f"{game} {number}")
    if number == 1:
        await world.start(game, [world.ann, world.bob], pace="async", **GAMES[game])
    for _ in range(1000):
        if not (await world.stored(number)).playing:
            break
        if waited := await world.waited_on(number):
            level = Level.RANDOM if waited[0] is world.ann and chance.random() < 0.8 else Level.HARD
            await play_as(world, waited[0], level, number, chance)
        await world.wait(0 if waited else 5)
    assert (await world.stored(number)).outcome
    await world.wait(10)


@pytest.mark.parametrize(
    "game", ["elf", *(pytest.param(game, marks=pytest.mark.slow) for game in ("meltdown", "schnipp", "snowp"))]
)
async def test_a_review_shows_what_cost_most_and_can_be_tried_again(world, game):
    await lose_badly(world, game)
    assert (await world.press(world.cat, "Review")).refusal == "did_not_play"
    ratings, posts = (await world.export(world.ann))["ratings"], len(world.boards())
    await world.press(world.ann, "Review")
    overview = world.panel(world.ann)
    assert "Your chance of winning" in overview.alts[0] and "Moment 1" in overview.labels
    assert said("Your choice left you") in overview.text
    await world.restart()
    for label in reversed(overview.labels):
        await world.press(world.ann, "Review")
        assert world.panel(world.ann).text == overview.text
        assert await world.tap(world.ann, label) == ""
    assert "**You** ·" in world.panel(world.ann).text and "**Expert** ·" in world.panel(world.ann).text
    await world.tap(world.ann, "Try it again")
    assert "Find a better move" in world.panel(world.ann).text
    await world.tap(world.ann, next(b["label"] for b in world.panel(world.ann).buttons if b["style"] in (3, 4)))
    assert {"Try it again", "Back to the review"} <= set(world.panel(world.ann).labels)
    assert ("🏆" in world.panel(world.ann).text) != ("Play on" in world.panel(world.ann).labels)
    await lose_badly(world, game, number=2)
    assert (await world.export(world.ann))["ratings"] == ratings
    assert len(world.boards()) == posts
    assert (await world.slash(world.ann, "games")).refusal == "no_tables"


@pytest.mark.slow
async def test_a_better_move_leads_to_the_next_moment_and_the_game_can_be_played_on(world):
    await lose_badly(world, "snowp")
    await world.press(world.ann, "Review")
    await world.tap(world.ann, "Moment 1", "Try it again", "Hint")
    await world.tap(world.ann, [b["label"] for b in world.panel(world.ann).buttons if b["style"] == 3][2])
    verdict = world.panel(world.ann)
    assert said("That is better.") in verdict.text and verdict.labels[0] == "Next moment"
    await world.wait(20)
    assert world.panel(world.ann).text == verdict.text
    await world.tap(world.ann, "Play on")
    assert "Hint" in world.panel(world.ann).labels and said("Play on") not in world.panel(world.ann).labels


async def test_the_computers_play_on_for_as_long_as_a_position_that_is_tried_again_lasts(world):
    await world.start("meltdown", [world.ann, world.bob], pace="async")
    await world.lose(world.bob)
    seat = (await world.stored()).own_seat(world.ann.id).number
    first = next(move.number for move in await queries.moves(world.bot.db, 1, 1, 9) if move.seat == seat)
    request = Request(Person(world.ann.id, "Ann", "ann"), world.guild.id, 1, 1)
    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.reviews.try_again(request, first, Place(world.guild.id, world.channel.id))
    while (await world.stored(2)).row.moves <= 2 * LONGEST_RUN:
        await play_as(world, world.ann, Level.EASY, 2, Random((await world.stored(2)).row.moves))
        await world.wait(20)
        assert await world.waited_on(2) == [world.ann]


async def test_review_stands_beside_rematch_and_leaves_no_progress_bar_if_it_fails(world, monkeypatch, caplog):
    await world.start("meltdown", [world.ann, world.bob], pace="async")
    await world.lose(world.bob)
    assert world.table().labels[:2] == ["Rematch", "Review"]
    monkeypatch.setattr(review, "review", lambda game, seat, moves, run: run(partial(int, "a bug")))
    assert "Something went wrong" in await world.press(world.ann, "Review")
    assert world.panel(world.ann) is None and len(tracebacks(caplog)) == 1


async def test_a_best_move_is_one_that_made_a_difference():
    async def best_with(gain):
        async def run(job):
            judged = review.Judgement(1, None, None, 0.07 + gain, 0.07 + gain, 0.07, None)
            return judged if job.func is review.judge else []

        moves = [review.Stored(number, 0, True, 1, "{}", "", "") for number in range(2)]
        return (await review.review(installed_games()["elf"].game, 0, moves, run)).best

    assert await best_with(0.004) is None and (await best_with(0.1)).number == 1


async def test_a_race_is_reviewed_by_its_times_and_missed_matches(world):
    await race(world, [world.ann, world.bob])
    while (await world.stored()).playing:
        await until(world, "Grab a match")
        await world.wait(1)
        await world.press(world.ann, right_call(world, 0))
        await world.wait(2)
    await world.wait(10)
    await world.press(world.bob, "Review")
    text = world.panel(world.bob).text
    assert "Bob made no right call." in text and "Ann usually took" in text and "you and Ann both had" in text


def test_a_right_call_that_came_second_is_not_reviewed_as_a_match_let_go():
    state = rolled("sock shark", "shark sun")
    second = snipsnap.apply(
        state, TABLE, Window(1, (Call(0, None, 900, (1, 0)), Call(1, None, 1000, (0, 1)))), Random()
    )
    plies = [Ply(0, TABLE, None, (Rolled(1),), state), Ply(1, TABLE, None, second.events, second.state)]
    names = ["Ann", "Bob"]
    text = report(scene_of(snipsnap, plies, [*map(Player, names)], 1), 1, names)
    assert "Bob usually took 1.00 s" in text and "You went for a match on every roll" in text


def test_a_game_from_before_a_retuning_says_why_it_cannot_be_reviewed(monkeypatch):
    game = installed_games()["snowp"].game
    with monkeypatch.context() as earlier:
        earlier.setattr(field, "RIM", replace(field.RIM, hop_in=310.0, hop_out=400.0))
        moves, _ = measured.play(game, [Level.CASUAL] * 2, "earlier")
    with pytest.raises(Refusal) as refused:
        measured.reviewed(game, moves)
    assert refused.value.code == "retuned"


@pytest.mark.slow
def test_a_wobble_is_bad_luck_and_no_mistake():
    game = installed_games()["snowp"].game
    reviews = (
        measured.reviewed(game, measured.play(game, [Level.EXPERT, Level.HARD], f"luck {n}")[0]) for n in range(9)
    )
    found = next(each for each in reviews if each.unlucky)
    assert found.unlucky.number not in [each.number for each in found.mistakes] and found.unlucky.loss < review.SLIP


def test_elf_is_judged_and_tried_again_with_no_knowledge_of_other_hands():
    game = installed_games()["elf"].game
    state = game.start(None, 3, 0, Random(1)).state
    dealt = game.analyst.dealt_afresh(state, 0, Random(2))
    assert game.view(dealt, 0) == game.view(state, 0) and dealt.hands[1:] != state.hands[1:]
    assert game.analyst.dealt_afresh(dealt, 0, Random(3)) == game.analyst.dealt_afresh(state, 0, Random(3))
