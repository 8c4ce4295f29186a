"""Whole games, with one player's finger on the page and the other's on the buttons."""

from random import Random

import pytest

from bot.demo import locales
from bot.engine.game import Level
from bot.games.schnipp.model import Flick as PawnFlick
from bot.games.schnipp.model import Phase
from tests import pseudo
from tests.cogs import schnipp_player, snowp_player
from tests.web.phone import Phone

pytestmark = pytest.mark.slow


async def moved(world, phone, act):
    """Wait for the page to have shown the one move that `act` makes, and for the channel to."""
    before = (await world.stored()).row.moves
    result = await act
    await phone.has_seen(before + 1)
    await world.wait(10)
    table = await world.stored()
    assert table.row.moves == table.row.seen_move == before + 1
    return result


async def expert(world, level=Level.NORMAL):
    table = await world.stored()
    return table.game.choose(table.game.view(table.state, 0), level, Random(0))


async def last_event(world):
    excerpt = await world.bot.tables.history.excerpt(await world.stored(), None, 1)
    return excerpt.scene.turns[-1].events[0]


async def ends_on_the_result(world, phone):
    verdict = next(line for line in world.table().text.splitlines() if "🏆" in line)
    await phone.shows("#verdict", verdict.split("🏆 ")[1].replace("**", "")[-12:])
    assert (await phone.page.get_attribute("#back", "href")).endswith(f"/{world.guild.id}/{world.channel.id}")
    assert await phone.page.evaluate("slides") > 0 and phone.errors == []


async def test_snowp_is_played_to_its_end_across_a_reload_and_a_restart(world, browser):
    ann = world.players[0] = world.member("<b>Ann</b>", "ann2")
    await world.start("snowp", [ann, world.bob], rounds=1, aim_aid=True)
    if await world.waited_on() != [ann]:
        await snowp_player.take_turn(world, world.bob)
        await world.wait(10)
    phone, flicks = await Phone.of(browser, world, ann), 0
    await phone.shows("#cards", "<b>Ann</b>")

    await phone.my_turn()
    before = (await world.stored()).row.moves
    x, y = ring = await phone.where(".chosen")
    await phone.drag(ring, ring)  # a tap
    await phone.drag((x, y - 200), (x, y - 60))  # a scroll
    await phone.drag(ring, (x, y - 120), seconds=0.06)  # a scroll that begins on the ring
    await phone.drag(ring, (x, y + 80), let_go=False)
    await phone.touch("Move", (x + 3, y + 4))  # back to the start
    await phone.touch("End")
    await phone.drag(ring, (x, y + 80), let_go=False)
    await phone.touch("Move", (x, y + 80), (x + 90, y))  # a second finger
    await phone.touch("End")
    await phone.my_turn()
    assert (await world.stored()).row.moves == before

    while (await world.stored()).playing:
        if await world.waited_on() == [world.bob]:
            await moved(world, phone, snowp_player.take_turn(world, world.bob))
        elif "bonus" in await phone.my_turn():
            await moved(world, phone, phone.page.locator(".pick").first.tap())
        else:
            aim, flicks = (await expert(world)).aim, flicks + 1
            if flicks == 2:
                await phone.page.reload()
                await phone.my_turn()
            pulled = await phone.pull(aim.angle, aim.power, let_go=False)
            await moved(world, phone, let_go_in_an_outage(world, phone) if flicks == 3 else phone.let_go())
            asked = (await last_event(world)).asked
            assert (asked.angle, asked.power) == pulled and abs(asked.angle - aim.angle) < 1
    assert flicks >= 3
    await ends_on_the_result(world, phone)


async def let_go_in_an_outage(world, phone):
    await world.bot.site.stop()
    await phone.shows("#toast", "Reconnecting")
    await phone.let_go()
    await world.restart()


async def test_schnipp_is_played_to_its_end_sideways_across_a_reload_and_a_restart(world, browser):
    await world.start("schnipp", [world.ann, world.bob], goals=1, aim_aid=True)
    phone, flicks = await Phone.of(browser, world, world.ann, size=(780, 360)), 0
    await phone.my_turn()
    x, y = await phone.where("[data-id='orange 2']")
    await phone.drag((x, y), (x + 70, y + 10))
    await phone.my_turn()
    await phone.page.reload()
    await phone.my_turn()
    dragged_to = await phone.where("[data-id='orange 2']")
    assert abs(dragged_to[0] - x - 70) < 2
    await moved(world, phone, phone.press("Ready"))
    await moved(world, phone, schnipp_player.take_turn(world, world.bob))
    assert (await world.stored()).state.position.pawn(0, 2).at[0] > 200

    while (table := await world.stored()).playing:
        phase = table.state.position.phase
        if not table.waits_on(world.ann.id):
            await moved(world, phone, stand_by(world, phase))
            continue
        await phone.my_turn()
        action = await expert(world, Level.HARD)
        if isinstance(action, PawnFlick):
            flicks += 1
            await phone.pull(action.aim.angle, action.aim.power, f"[data-id='orange {action.pawn}']", let_go=False)
            await moved(world, phone, let_go_in_an_outage(world, phone) if flicks == 1 else phone.let_go())
            assert (await last_event(world)).pawn == action.pawn
        elif phase is Phase.SEND_OFF:
            await moved(world, phone, phone.page.locator(".pick").first.tap())
        else:
            await moved(world, phone, phone.press("End the move" if phase is Phase.FLICK else "Place"))
    assert flicks
    await ends_on_the_result(world, phone)


async def stand_by(world, phase):
    """Bob flicks only once, which keeps the match short."""
    position = (await world.stored()).state.position
    if phase is Phase.FLICK and (position.flicks or position.moves[1] > 1):
        await world.press(world.bob, "Aim")
        assert await world.tap(world.bob, "End the move") == ""
    else:
        await schnipp_player.take_turn(world, world.bob)


async def test_a_keyboard_and_a_mouse_play_and_a_hidden_page_counts_as_away(world, browser):
    mover, other = await snowp_player.two_players(world)
    phone = await Phone.of(browser, world, mover, size=(1100, 700))
    page = phone.page
    await phone.my_turn()
    angle, power = await phone.aim()
    for key in ("ArrowRight", "Shift+ArrowUp"):
        await page.keyboard.press(key)
    await moved(world, phone, page.keyboard.press("Enter"))
    asked = (await last_event(world)).asked
    assert (asked.angle, asked.power) == (round(angle + 0.5, 1), round(power + 5, 1))

    await page.evaluate("hide(true)")
    await snowp_player.miss(world, other)
    assert world.bot.site.shared.pages == 0
    slides = await page.evaluate("slides")
    await page.evaluate("hide(false)")
    await phone.my_turn()
    assert await page.evaluate("slides") > slides

    x, y = await phone.where(".chosen")
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x - 70, y)
    await moved(world, phone, page.mouse.up())
    assert (await last_event(world)).asked.angle == 0

    await page.goto(page.url[:-3])
    await phone.shows("#notice", "This link is incomplete")
    assert await page.locator("#advice").is_visible() and phone.errors == []


@pytest.mark.on_threads
async def test_the_page_speaks_its_persons_language_and_has_no_words_of_its_own(pseudo_language, world, browser):
    ann = world.players[0] = world.member("{name} $&", "ann2")
    await world.start("schnipp", [ann, world.bob])
    locales.of_people(world.env.backend)[ann.id] = pseudo_language
    phone = await Phone.of(browser, world, ann)
    everything = """() => [document.body.textContent,
        ...[...document.querySelectorAll("*")].map(each => each.ariaLabel ?? each.alt ?? "")].join(" ")"""

    async def english():
        return pseudo.english_in(await phone.page.evaluate(everything), ["{name}", "Bob", "Snowflick"])

    await phone.my_turn()
    assert await english() == []
    while (table := await world.stored()).state.position.phase is not Phase.FLICK or not table.waits_on(ann.id):
        if table.waits_on(ann.id):
            await phone.my_turn()
            await moved(world, phone, phone.page.locator("#dock .main").tap())
        else:
            await moved(world, phone, schnipp_player.take_turn(world, world.bob))
    await phone.shows("#numbers", "°")
    assert await english() == [] and await phone.page.get_attribute("html", "lang") == pseudo_language
    await phone.shows("#cards", "{name} $&")

    await phone.page.goto(phone.page.url[:-3])
    await phone.shows("#notice", pseudo.lengthened("This link is incomplete"))
    assert await english() == [] and phone.errors == []
