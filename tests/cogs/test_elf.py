import pytest

from bot.games.elf.cards import DECK
from bot.tables.changes.timeouts import GRACE
from tests.cogs.elf_player import open_hand, play_to_the_end, stack_the_deck, take_turn
from tests.games.elf.positions import cards, table
from tests.slow import slow_after_the_first
from tests.wording import said
from tests.world import DAY

EPHEMERAL = 64


@pytest.fixture
def sit_down(world, monkeypatch):
    async def start(*hands, pace="live", **more):
        stack_the_deck(monkeypatch, table(*hands, **more))
        await world.start("elf", world.players[: len(hands)], pace=pace)

    return start


async def state(world):
    return (await world.stored()).state


@pytest.mark.parametrize(
    ("people", "computers", "pace"), slow_after_the_first([(2, 0, "async"), (3, 0, "live"), (2, 4, "async")])
)
async def test_a_whole_game_in_which_no_hand_lands_in_a_public_message(world, people, computers, pace):
    await world.start("elf", world.players[:people], pace=pace, **({"computers": computers} if computers else {}))
    await play_to_the_end(world)
    (seen,) = world.boards()
    assert "is the last one standing" in seen.text and "Rematch" in seen.labels
    assert len((await state(world)).hands) == people + computers
    hands = [request for request in world.env.http_requests if "Your hand" in str(request.json)]
    assert len(hands) > 5 and all(request.path.startswith("/webhooks/") for request in hands)
    assert all(request.json["flags"] & EPHEMERAL for request in hands if request.method == "POST")


async def test_a_throw_is_cards_target_confirm(world, sit_down):
    await sit_down("r3 g2 g1 wild left", "b1", "b2")
    panel = await open_hand(world, world.ann)
    assert panel.labels == ["Red", "Green", "Blue", "Yellow", "Buddy", "Throw red 3 at Bob"]
    await world.tap(world.ann, "Green")
    await world.choose(world.ann, "cards", "g1 0", "wild 0")
    await world.choose(world.ann, "target", "2")
    assert "Chosen: green 1 and wild" in world.panel(world.ann).alts[0]
    (public,) = world.public()
    assert said("Your hand") not in str(public.components) and world.private(world.bob) == []
    await world.tap(world.ann, "Throw green 2 at Cat")
    assert "Ann threw green 2 (green 1 + wild) at Cat" in world.table().text


@pytest.mark.parametrize(("tab", "label"), [("Blue", "Throw blue 1 at Bob"), ("Buddy", "Throw a Buddy at Bob")])
async def test_a_lone_wild_takes_the_colour_pressed_and_one_rival_is_no_question(world, sit_down, tab, label):
    await sit_down("r3 wild left", "b1")
    await open_hand(world, world.ann)
    await world.tap(world.ann, tab)
    assert world.panel(world.ann).menus == []
    await world.tap(world.ann, label)
    assert label.replace("Throw", "Ann threw").split(" at ")[0] in world.table().text


async def test_a_defender_has_the_cheapest_answers_in_one_press_and_may_choose_others(world, sit_down):
    await sit_down("r3 g1", "r3 r2 wild left right", "b1", hits=(0, 1, 0))
    await take_turn(world, world.ann)
    panel = await open_hand(world, world.bob)
    assert "You drew yellow 3" in panel.text
    assert panel.labels == [
        "Counter with red 3 + wild (hits Ann)",
        "Block with red 3",
        "Dodge with left Buddy (on to Cat)",
        "Dodge with right Buddy (hits Ann)",
        "Take the hit",
    ]
    await world.choose(world.bob, "cards", "r2 0")
    assert "you need at least 3" in world.panel(world.bob).text
    await world.choose(world.bob, "cards", "r3 0", "r2 0")
    await world.tap(world.bob, "Counter with red 3 + 2 (hits Ann)")
    assert (await state(world)).position.hits == (1, 1, 0)


async def test_a_defender_with_no_answer_still_presses(world, sit_down):
    await sit_down("r3 g1", "b1", hits=(0, 2))
    await take_turn(world, world.ann)
    assert (await open_hand(world, world.bob)).labels == ["Take the hit (knocks you down)"]
    assert "Bob faces red 3: dodge, block, counter or take the hit" in world.table().text


async def test_my_hand_opens_out_of_turn_days_later_but_not_for_a_spectator(world, sit_down):
    await sit_down("r3 g1", "b1 b1 left", pace="async")
    await world.restart(down_for=3 * DAY)
    panel = await open_hand(world, world.bob)
    assert panel.alts[0].startswith("Your hand: blue 1 ×2 and left Buddy.") and panel.labels == []
    assert (await world.press(world.cat, "My hand")).refusal == "not_playing"
    assert world.panel(world.cat) is None


async def test_a_hand_of_30_cards(world, sit_down):
    await sit_down(" ".join(DECK[:9] + DECK[12:18] + DECK[21:26] + DECK[28:33] + DECK[36:40] + DECK[42:43]), "b3")
    assert len((await state(world)).hands[0]) == 30
    panel = await open_hand(world, world.ann)
    values = [option["value"] for option in panel.menu("cards")["options"]]
    await world.choose(world.ann, "cards", *values)
    await world.tap(world.ann, "Throw red 20 at Bob")
    assert len((await state(world)).hands[0]) == 17


async def knock_on_to_a_gift(world, sit_down):
    await world.wait(GRACE.total_seconds())  # no clock runs out just after the bot starts
    await sit_down("r2 b1", "", "g1", hits=(0, 3, 0), top="y1 b3")
    await take_turn(world, world.ann)
    await take_turn(world, world.cat)


async def test_only_the_receiver_is_told_what_a_gift_is(world, sit_down):
    await knock_on_to_a_gift(world, sit_down)
    assert (await open_hand(world, world.bob)).labels == ["Give to Ann", "Give to Cat", "Discard it"]
    await open_hand(world, world.cat)
    await world.tap(world.bob, "Give to Ann")
    assert "Bob gave you a blue 3" in (await open_hand(world, world.ann)).text
    assert "Bob gave a card to Ann" in world.table().text and "blue" not in str(world.table().components)
    assert await world.tap(world.cat, "Throw green 1 at Ann") == ""


async def test_a_missed_gift_is_discarded_with_no_strike(world, sit_down):
    await knock_on_to_a_gift(world, sit_down)
    await world.wait(30)
    stored = await world.stored()
    assert stored.state.buried == cards("b3") and stored.seats[1].strikes == 0


async def test_a_gift_pressed_too_late_is_told_as_discarded(world, sit_down):
    await knock_on_to_a_gift(world, sit_down)
    await open_hand(world, world.bob)
    await world.restart()  # or the panel would shrink by itself
    await world.wait(60)
    await take_turn(world, (await world.waited_on())[0])
    answer = await world.tap(world.bob, "Give to Ann")
    assert answer.startswith("Your time for that ran out.") and "Bob discarded their card." in answer


async def test_a_hint_sets_up_the_throw_and_says_why(world, monkeypatch):
    stack_the_deck(monkeypatch, table("r3 r3 g1", "b1"))
    await world.start("elf", [world.ann], computers=1)
    await open_hand(world, world.ann)
    await world.tap(world.ann, "Hint")
    panel = world.panel(world.ann)
    assert "in 10" in panel.text and f"💡 {panel.labels[-1].split(' at ')[0]}" in panel.text
