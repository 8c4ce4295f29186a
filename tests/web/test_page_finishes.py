"""What the page begins, it finishes, in a real browser."""

import pytest
from playwright.async_api import expect

from tests.cogs import snowp_player
from tests.tables.moves import any_move
from tests.web.phone import PATIENCE_MS, Phone

pytestmark = pytest.mark.slow


async def test_a_puzzle_shows_its_task_and_ends_on_its_score_with_practice(world, browser):
    await world.slash(world.ann, "daily")
    (link,) = (button["url"] for button in world.panel(world.ann).buttons if "url" in button)
    phone = await Phone.of(browser, world, world.ann, size=(320, 640), link=link)
    await phone.shows("#brief", "Only this try counts.")
    await phone.my_turn()
    for move in (1, 2, 3):
        await phone.my_turn()
        await phone.pull(170, 20)
        await phone.has_seen(move)
    await phone.shows("#verdict", "Par is")
    await phone.shows("#last", "streak")
    assert not await phone.page.locator("#crown").is_visible()
    await phone.press("Practise")
    await phone.shows("#brief", "This is practice")
    await phone.my_turn()
    assert phone.errors == []


async def test_a_rounds_scoring_stays_and_names_fit_a_narrow_phone(world, browser):
    players = [world.member(name) for name in ("Annika", "Bertram", "Corinna")]
    world.players[:3] = players
    await world.start("snowp", players, pace="async")
    phone = await Phone.of(browser, world, players[0], size=(320, 640))
    await phone.shows("#cards", "Corinna")
    assert await phone.page.evaluate("[...document.querySelectorAll('bdi')].every(n => n.scrollWidth <= n.clientWidth)")

    def finish_the_round(table):
        while not table.state.position.rounds_scored:
            any_move(table)

    with world.env.time_context(), world.env._bot_scope():
        await world.bot.tables.repository.update(1, finish_the_round)
    await phone.shows(".stays", "Round 1 is over")
    await phone.page.wait_for_timeout(500)  # which is ten seconds to the hurried page
    await phone.shows(".stays p", "Bertram")
    await phone.press("Carry on")
    await phone.has_seen((await world.stored()).row.moves)
    assert phone.errors == []


async def test_on_a_stalled_connection_a_new_pull_has_no_aid_from_an_old_one(world, browser):
    mover, _ = await snowp_player.two_players(world)
    phone = await Phone.of(browser, world, mover, hurry=False)
    await phone.my_turn()
    marks = phone.page.locator("#aid > *")
    await expect(marks).not_to_have_count(0, timeout=PATIENCE_MS)
    await phone.page.evaluate("() => { WebSocket.prototype.send = () => {}; }")
    await phone.pull(40, 60, let_go=False)
    await expect(marks).to_have_count(0, timeout=3000)


async def test_a_double_tap_on_ready_does_not_press_what_comes_next(world, browser):
    await world.start("schnipp", [world.ann, world.bob])
    phone = await Phone.of(browser, world, world.ann)
    await phone.my_turn()
    hold_the_moment = "() => { const later = setTimeout; setTimeout = (work, ms) => ms === 500 || later(work, ms); }"
    await phone.page.evaluate(hold_the_moment)
    await phone.press("Ready")
    await phone.has_seen(1)
    await expect(phone.page.locator("#dock")).to_have_css("pointer-events", "none")
    await expect(phone.page.locator("#game.busy")).to_have_count(0, timeout=PATIENCE_MS)
    await expect(phone.page.locator("#dock")).to_have_css("pointer-events", "none")
