"""What the page's server accepts, sends and refuses."""

import json
from contextlib import AsyncExitStack
from importlib.resources import files
from random import Random

import aiohttp
import pytest
from sqlalchemy import update

from bot.catalog import installed_games
from bot.engine.codec import codec_for
from bot.store.rows import TableRow
from bot.web import limits, messages, replies
from tests.cogs import snowp_player
from tests.database import execute
from tests.web.pages import link_of, opened
from tests.wording import said
from tests.world import DAY, MINUTE, World

STRAIGHT = {"angle": 0, "power": 40}


async def test_without_web_url_there_is_no_server_and_no_link(database_url):
    async with World(database_url) as world:
        mover, _ = await snowp_player.two_players(world)
        await world.press(mover, "Aim")
        assert world.bot.site is None and said("Flick by hand") not in world.panel(mover).labels


async def test_a_flick_that_is_sent_again_is_played_once_and_bad_messages_are_named(world, caplog):
    caplog.set_level("DEBUG", "aiohttp")
    mover, other = await snowp_player.two_players(world)
    link = await link_of(world, mover)
    async with opened(link) as line:
        (shooter,), decision = line.task["shooters"], line.task["decision"]
        piece, panel = shooter["piece"], world.panel(mover)
        assert [t["label"] for t in shooter["targets"]] == [o["label"] for o in panel.menu("target")["options"]]
        assert f"Power **{shooter['aim']['power']:g}**" in panel.text
        assert (await line.ask("aim", piece=piece, **shooter["aim"]))["note"] in panel.alts[0]

        for bad, cause in (
            ({"angle": float("nan")}, "“angle”"),
            ({"power": 1e308}, "less than or equal to 100"),
            ({"power": "40"}, "“power”"),
            ({"decision": 10**40}, "“decision”"),
            ({"decision": decision + 1}, "moved on"),
            ({"piece": "ring 5"}, "not yours"),
        ):
            assert cause in (await line.ask("aim", **{"piece": piece, **STRAIGHT, **bad}))["text"]
        for text in ("", "[", "null", '{"type": "resign"}', "[" * 900):
            await line.socket.send_str(text)
            assert "not understood" in (await line.next("refused"))["text"]
        assert "nothing was played" in await line.do("choose", choice=7)

        flick = {"piece": piece, "angle": 180, "power": 2, "decision": decision, "key": 99}
        assert await line.do("flick", **flick) is None
        assert "ring" in next(iter(line.board["moves"][0]["replay"]["slide"]["paths"]))
    await snowp_player.miss(world, other)
    await world.restart()
    async with opened(link, seen=1) as line:
        assert len(line.board["moves"]) == 1
        assert "moved on" in await line.do("flick", **flick)
        await line.do("flick", **flick | {"decision": line.task["decision"]})
        assert (await world.stored()).row.moves == 2
        await line.socket.send_str(" " * (limits.MESSAGE_BYTES + 1))
        assert (await line.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
    ticket = link.split("#")[1]
    assert ticket not in caplog.text + str([seen.components for seen in world.public()])


async def test_a_link_stops_when_it_expires_its_person_goes_or_its_table_is_another(world):
    await world.start("schnipp", world.players[:4], pace="async", turn_limit="1 week")
    ann, bob, cat, dan = [await link_of(world, player) for player in world.players[:4]]

    async def why_shut(link):
        async with opened(link) as line:
            return line.first.get("text")

    assert await why_shut(ann) is None
    forged = ann.rpartition(".")[0] + "." + bob.rpartition(".")[2]
    assert "isn't one of mine" in await why_shut(forged)
    async with opened(bob) as line:
        await world.resign(world.bob)
        assert "You have left" in (await line.next())["text"]
    with world.env.time_context():
        await world.bot.tables.personal_data.erase(world.cat.id)
    assert "You have left" in await why_shut(cat)
    await world.wait(DAY + MINUTE)
    assert "expired" in await why_shut(ann)
    dan = await link_of(world, world.dan)
    assert await why_shut(dan) is None
    await execute(world.bot.db, update(TableRow).values(opening_key=5, version=0))  # as after a restore
    assert "no longer there" in await why_shut(dan)


async def test_a_line_up_is_secret_snaps_to_the_rules_and_is_the_panels_too(world):
    await world.start("schnipp", [world.ann, world.bob])
    async with opened(await link_of(world, world.ann)) as ann, opened(await link_of(world, world.bob)) as bob:
        assert "own half" in (await ann.ask("hold", piece="orange 3", x=330, y=60))["warning"]
        assert "not yours" in await ann.do("drop", piece="violet 1", x=100, y=100)
        assert await ann.do("drop", piece="orange 3", x=330, y=60) is None
        assert await ann.do("drop", piece="orange 2", x=123.4, y=321) is None
        spots = {piece["id"]: piece["at"] for piece in ann.task["pieces"]}
        assert spots["orange 2"] == [123.4, 321] and 290 < spots["orange 3"][0] <= 300
        await link_of(world, world.ann)
        assert "Pawn 2 at 123, 321" in world.panel(world.ann).alts[0]
        assert await ann.choose("Ready") is None
        await bob.next("task")
        assert bob.board["move"] == 1 and "123.4" not in json.dumps([bob.board, bob.task])
        assert await bob.choose("Ready") is None
        assert "123.4" in json.dumps(bob.board)


async def test_someone_on_the_page_is_not_pinged(world):
    mover, other = await snowp_player.two_players(world, pace="async")
    async with opened(await link_of(world, mover)) as line:
        await line.do("flick", piece=line.task["shooters"][0]["piece"], angle=180, power=2)
        await world.wait(20 * MINUTE)
        mark = world.mark()
        await snowp_player.miss(world, other)
        await world.wait(5 * MINUTE)
        assert world.pings(mark) == []
    await world.wait(5 * MINUTE)
    assert world.pings(mark) == [mover.id]


async def test_a_page_left_open_hides_neither_a_request_for_a_take_back_nor_an_async_last_call(world):
    mover, other = await snowp_player.two_players(world, turn_limit="12 hours")
    await world.slash(other, "notifications", reminders="last")
    await snowp_player.miss(world, mover)
    async with opened(await link_of(world, other)):
        await world.press(mover, "Menu")
        await world.tap(mover, "Ask to take back my move")
        assert "take back" in world.notices()
        await world.wait(world.seconds_left() - 80 * MINUTE)
        assert "nearly up" in world.notices()


async def test_the_limits_hold_and_the_page_is_small_and_strict(world, monkeypatch):
    mover, _ = await snowp_player.two_players(world)
    link = await link_of(world, mover)
    async with AsyncExitStack() as stack:
        first, *_, last = [await stack.enter_async_context(opened(link)) for _ in range(limits.PAGES_A_PERSON + 1)]
        assert "other windows" in (await first.next())["text"]
        with monkeypatch.context() as patch:
            patch.setattr(limits, "PAGES", limits.PAGES_A_PERSON)
            assert (await stack.enter_async_context(opened(link))).first["type"] == "later"
        for _ in range(3 * limits.MESSAGES_A_PERSON[1]):
            await last.socket.send_json(
                {"type": "aim", "decision": 0, "piece": last.task["shooters"][0]["piece"], **STRAIGHT}
            )
        assert (await last.next())["type"] == "later"

        session = await stack.enter_async_context(aiohttp.ClientSession(link.split("#")[0]))
        page = await session.get("")
        assert "default-src 'none'" in page.headers["Content-Security-Policy"] and "main.js" in await page.text()
        for missing in ("types.d.ts", "..%2Fsite.py", "art/snowp/nothing.png"):
            assert (await session.get(missing)).status == 404
    scripts = [each for each in (files("bot.web") / "page").iterdir() if each.name.endswith(".js")]
    assert 0 < sum(len(each.read_bytes()) for each in scripts) < 40_000


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("snowp", 2, {"double_action": True}),
        ("snowp", 6, {"rounds": 1, "aim_aid": False}),
        ("schnipp", 2, {"thrown_referee": True, "poodles": True}),
        ("schnipp", 4, {"aim_aid": False}),
    ],
)
def test_a_game_is_played_through_with_only_what_its_tasks_offer(name, seats, options):
    source, chance = installed_games()[name], Random(1)
    game, surface = source.game, source.renderer.touch
    state = game.start(codec_for(game).options.load(json.dumps(options), game.format), seats, 0, chance).state
    sprites, shapes, draft = surface.sprites(), set(), None
    while waiting := game.waiting_on(state):
        hand = replies.Hand(surface, game.view(state, waiting[0]), waiting[0], True, draft, 0)
        task = json.loads(replies.task(hand))
        deeds = [{"type": "choose", "choice": choice["id"]} for choice in task["choices"]]
        for piece in task["draggable"]:
            deeds.append({"type": "drop", "piece": piece, "x": chance.uniform(-99, 699), "y": chance.uniform(-99, 499)})
        for shooter in task["shooters"]:
            assert bool(shooter["targets"]) is options.get("aim_aid", True)
            pulled = {"aim": {"angle": chance.uniform(-20, 20), "power": chance.uniform(20, 70)}}
            aim = {"piece": shooter["piece"], **chance.choice(shooter["targets"] or [pulled])["aim"], "decision": 0}
            aid = json.loads(replies.aid(hand, messages.read(json.dumps({"type": "aim", **aim}))))
            shapes |= {mark["shape"] for mark in aid["marks"]} | ({"note"} if aid["note"] else set())
            wild = {"power": chance.choice([aim["power"], 100])} if name == "schnipp" else {}
            deeds += [{"type": "flick", **aim, **wild}] * 3
        assert not task["warning"]
        effect = replies.effect(hand, messages.read(json.dumps({"decision": 0, "key": 1, **chance.choice(deeds)})))
        draft = effect.draft
        if effect.action:
            step = game.apply(state, hand.seat, effect.action, chance)
            state, stage = step.state, surface.stage(hand.view)
            replay = surface.replay(hand.view, step.events, game.view(state, hand.seat))
            assert {*(replay.slide.paths if replay.slide else ()), *replay.taken} <= {p.id for p in stage.pieces}
            shown = [stage.ground, *stage.pieces, *replay.banners, *(t for card in stage.cards for t in card.tokens)]
            assert {each.sprite for each in shown} <= {None, *sprites}
    assert shapes >= {"line", "ring", "note"} if options.get("aim_aid", True) else shapes == {"line", "note"}


async def test_a_key_that_was_used_at_another_table_plays_here_too(world):
    for number in (1, 2):
        await world.start("snowp", [world.ann, world.bob], pace="async")
        (mover,) = await world.waited_on(number)
        async with opened(await link_of(world, mover)) as line:
            assert await line.do("flick", piece=line.task["shooters"][0]["piece"], angle=180, power=2, key=99) is None
        assert (await world.stored(number)).row.moves == 1
        await world.wait(10)  # for the table to be posted again, before the next one's lobby
