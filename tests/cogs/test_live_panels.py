"""What is open in private says what it would say if it were opened now."""

from random import Random

import pytest

from bot.catalog import installed_games
from bot.engine.game import Level
from bot.tables.changes import leaving, play
from tests.cogs import elf_player, snipsnap_player
from tests.cogs.snowp_player import miss, two_players
from tests.games.elf.positions import table
from tests.wording import said

KINDS = ("turn", "turn", "description", "menu")


def content(seen):
    """Without the story of what was missed, which a panel has only when it opens by itself."""
    controls = [{key: value for key, value in c.items() if key != "id"} for c in seen.components if "custom_id" in c]
    return [line for line in seen.text.splitlines() if not line.startswith("> ")], controls, seen.alts


async def open_afresh(world, player, kind):
    """Returns whether the player has such a panel."""
    if kind == "turn" and "My hand" in world.table().labels:
        return await world.press(player, "My hand") == ""
    await world.press(player, "Menu")
    if kind != "menu":
        await world.tap(player, "Describe the board")
    if kind == "turn":
        has_one = "Take my turn" in world.panel(player).labels
        await (world.tap(player, "Take my turn") if has_one else world.press(player, "Menu"))
        return has_one
    return True


async def anything_happens(world, chance):
    def edit(table):
        waited = table.game.waiting_on(table.state)
        if chance.random() < 0.15:
            seat = chance.choice(table.people)
            leaving.vote_to_end(table, seat.user_id, seat.number > 0 and not seat.wants_to_end)
        elif waited:
            seat = chance.choice(waited)
            action = table.game.choose(table.game.view(table.state, seat), Level.RANDOM, chance)
            play.act(table, table.seats[seat], action, None)

    if (await world.stored()).game.race:
        seat = chance.randrange(len(KINDS))
        ready = "Ready" in world.table().labels
        await world.press(world.players[seat], "Ready" if ready else snipsnap_player.wrong_call(world, seat))
        await world.wait(chance.choice((1.5, 4)))
        return
    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.repository.update(1, edit)
    await world.wait(12)


CASES = [
    (game, pace) for pace in ("live", "async") for game in installed_games() if (game, pace) != ("snipsnap", "async")
]


@pytest.mark.parametrize(("game", "pace"), CASES)
@pytest.mark.slow
async def test_after_any_action_by_anyone_each_live_panel_says_what_a_fresh_one_would(world, monkeypatch, game, pace):
    if game == "elf":  # with someone down, so that gifts are given
        elf_player.stack_the_deck(monkeypatch, table("r2 b1 y2", "g1 g2", "", "y1 b3", hits=(0, 0, 3, 0)))
    chance, players = Random(f"{game} {pace}"), world.players[: len(KINDS)]
    await world.start(game, players, pace=pace)
    watching = {}
    redrawn = 0
    for _ in range(10):
        for player in (player for player in players if player.id not in watching):
            kind = chance.choice(KINDS)
            kind = "description" if (game, kind) == ("snipsnap", "turn") else kind  # a race has no turns
            kind = kind if await open_afresh(world, player, kind) else "menu"
            watching[player.id] = kind, content(world.panel(player))
        await anything_happens(world, chance)
        if not (await world.stored()).playing:
            break
        for player in (player for player in players if chance.random() < 0.6):  # the rest see several changes
            (kind, at_first), live = watching.pop(player.id), world.panel(player)
            has_one = await open_afresh(world, player, kind)
            is_between_turns = kind == "turn" and player not in await world.waited_on()
            if live is None:  # only a live turn opens by itself, and Ready clears the way for a race
                assert is_between_turns or (kind, pace) == ("turn", "async") or game == "snipsnap"
            elif is_between_turns and not live.media:
                assert live.verbs in ([], ["open"])
            else:
                assert has_one and content(live) == content(world.panel(player)), (kind, player)
                redrawn += content(live) != at_first
    assert redrawn >= 3


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_defender_who_is_given_a_counter_cannot_take_the_hit_unawares(world, monkeypatch, restarts):
    elf_player.stack_the_deck(monkeypatch, table("r2 b1", "r3", "g1", hits=(0, 3, 2), top="y1 y1 y1"))
    await world.start("elf", world.players[:3], pace="async")
    await elf_player.take_turn(world, world.ann)
    assert "nothing that stops it" in (await elf_player.open_hand(world, world.cat)).text
    if restarts:
        await world.restart()
    await elf_player.open_hand(world, world.bob)
    await world.tap(world.bob, "Give to Cat")
    if restarts:
        assert (await world.tap(world.cat, "Take the hit (knocks you down)")).refusal == "outdated"
    assert "Bob gave you a red 3" in world.panel(world.cat).text
    assert said("nothing that stops it") not in world.panel(world.cat).text
    assert await world.tap(world.cat, "Counter with red 3 (hits Ann)") == ""


async def test_a_line_that_says_it_is_not_your_turn_goes_when_it_is(world):
    mover, other = await two_players(world)
    assert (await world.press(other, "Aim")).refusal == "NotYourTurn"
    await miss(world, mover)
    assert world.private(other) == []


async def test_a_race_can_be_played_from_its_description_in_the_players_own_words(world):
    await snipsnap_player.race(world, [world.ann, world.bob])
    await open_afresh(world, world.ann, "description")
    (rivals,) = world.panel(world.ann).menus
    assert [option["label"].lower() for option in rivals["options"]] == snipsnap_player.rows(world)[1]
    late = rivals["options"][0]["value"]
    right = snipsnap_player.right_call(world, 0).rpartition(":")[2]
    await world.choose(world.ann, "grab", f"1 {right}")
    await world.wait(1.5)
    assert "Ann called" in world.panel(world.ann).text and "grabbing a die from Bob" in world.panel(world.ann).text
    await snipsnap_player.until(world, "Grab a match")
    assert late not in [option["value"] for option in world.panel(world.ann).menu("grab")["options"]]
