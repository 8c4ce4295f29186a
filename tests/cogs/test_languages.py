"""Who hears which language, and that no word escapes translation. Controls are found by their ids."""

import json
import re
from random import Random

import pytest
from babel import dates

from bot.engine.game import Level
from bot.engine.rivals import RIVALS
from bot.engine.scene import COMPUTER_NAMES
from bot.tables.changes import leaving, play
from tests.limits import walk
from tests.pseudo import english_in
from tests.tables.moves import under_way
from tests.world import DAY, MINUTE

GAMES = "snowp", "schnipp", "snipsnap", "elf", "meltdown"
WORDS = "content", "label", "placeholder", "description", "title"
ENDS_THE_VISIT = "resigned", "end", "slow", "closed", "deleted", "cancel", "cancelled", "leave", "language", "games"


def control(seen, verb):
    return next(button["custom_id"] for button in seen.buttons if button.get("custom_id", ":").split(":")[1] == verb)


async def press(world, player, verb, on=None, channel=None):
    on = on or world.table(channel)
    return await world.press(player, control(on, verb), on, channel)


def all_that_was_said(world):
    for request in (request for request in world.env.http_requests if isinstance(request.json, dict)):
        body = request.json.get("data", request.json)
        for part in body, *walk(body.get("components") or []):
            for holder in part, *part.get("options", []), *part.get("items", []):
                yield from (holder[key] for key in WORDS if holder.get(key))


def unmarked(world):
    names = [name for rival in RIVALS.values() for name in rival.names]
    titles = [game_ui.game.title for game_ui in world.bot.game_uis.values()]
    people = [player.user.global_name for player in world.players]
    others = "owner", "Buddy", "Snip Snap", "SNIP SNAP", "Flur…", "Snowflick", "UTC", "English", "Deutsch"
    allowed = [*names, *COMPUTER_NAMES, *titles, *people, *others]
    lines = {line for text in all_that_was_said(world) for line in re.split(r"\n|(?<=\.) ", text)}
    return sorted(line for line in lines if english_in(line, [*allowed, *from_babel()]))


def from_babel():
    """What Babel writes in the locale that the pseudo-language borrows."""
    calendar = [
        name
        for names in (dates.get_day_names, dates.get_month_names)
        for width in ("wide", "abbreviated")
        for name in names(width, locale="fr").values()
    ]
    return [*calendar, " et ", " ou ", "jours", "jour", "heures", "heure", "minutes", "minute", "semaine"]


async def wander(world, player, presses, chance):
    """Try whatever the person's own panel offers, without ending the game."""
    for _ in range(presses):
        panel = world.panel(player)
        controls = [c for c in (*panel.buttons, *panel.menus) if c.get("custom_id") and c["type"] != 8] if panel else []
        controls = [c for c in controls if c["custom_id"].split(":")[1] not in ENDS_THE_VISIT]
        if not controls:
            return
        chosen = chance.choice(controls)
        if "options" in chosen:
            await world.choose(player, chosen["custom_id"].split(":")[1], chance.choice(chosen["options"])["value"])
        else:
            await world.press(player, chosen["custom_id"], panel)


async def play_out(world, number, chance):
    """In one change, so that only its end is drawn. A race ends by resignation."""

    def edit(table):
        while table.playing:
            if table.game.race:
                under_way(table)
                leaving.resign(table, table.people[0])
            else:
                seat = next(seat for seat in table.seats if seat.waiting)
                view = table.game.view(table.state, seat.number)
                play.apply(table, seat.number, table.game.choose(view, Level.RANDOM, chance))

    with world.env.time_context():
        await world.bot.tables.repository.update(number, edit)
    await world.wait(MINUTE)


@pytest.fixture
async def in_pseudo(world, pseudo_language):
    world.env.backend.get_guild(world.guild.id).preferred_locale = pseudo_language
    world.locales.update({member.id: pseudo_language for member in (world.owner, *world.players)})
    yield world
    assert not unmarked(world), "\n".join(unmarked(world))


@pytest.mark.parametrize("game", sorted(GAMES))
@pytest.mark.on_threads
@pytest.mark.slow
async def test_a_whole_game_has_no_unmarked_english(in_pseudo, game):
    world, chance = in_pseudo, Random(game)
    await world.slash(world.ann, f"{game} rules")
    await world.slash(world.ann, f"{game} play", computers=1)
    await press(world, world.bob, "join")
    await press(world, world.ann, "start")
    if game == "snipsnap":
        for _ in range(60):
            for player in await world.waited_on():
                await press(world, player, "ready")
            await world.wait(2)
    else:
        for _ in range(3):
            await world.wait(10)
            for player in await world.waited_on():
                await world.press(player, world.table().buttons[0]["custom_id"])
                await wander(world, player, 5, chance)
    for verb in "describe", "log", "resign":
        if (await world.stored()).playing:
            await press(world, world.bob, "menu")
            await press(world, world.bob, verb, world.panel(world.bob))
    await play_out(world, 1, chance)
    assert not (await world.stored()).open
    for command, options in ("replay", {"table": "1"}), ("stats", {}):
        await world.slash(world.ann, command, **options)
        await wander(world, world.ann, 3, chance)


@pytest.mark.slow
@pytest.mark.on_threads
async def test_the_daily_a_tournament_and_the_general_commands_have_none(in_pseudo):
    world, chance = in_pseudo, Random(0)
    await world.slash(world.owner, "tournament create", game="meltdown", format="league", start="in 2 hours")
    bulletin = world.table()
    for player in world.players[:3]:
        await press(world, player, "join", bulletin)
    await world.slash(world.dan, "lobbies")
    await press(world, world.owner, "menu", bulletin)
    await press(world, world.owner, "start", bulletin)
    await world.wait(15)
    await press(world, world.ann, "look")
    await world.wait(40 * MINUTE)
    await world.slash(world.ann, "daily")
    await wander(world, world.ann, 3, chance)
    await play_out(world, int(world.panel(world.ann).buttons[0]["custom_id"].split(":")[2]), chance)
    for _ in range(4):
        await world.slash(world.ann, "daily")
        await wander(world, world.ann, 2, chance)
    for command in "help", "games", "notifications", "privacy", "leaderboard", "settings", "tournament list":
        await world.slash(world.owner, command)
        await wander(world, world.owner, 2, chance)
    assert not (await world.bot.tournaments.repository.load(1)).open


@pytest.mark.slow
async def test_private_answers_follow_the_person_and_public_messages_the_server(world):
    world.locales.update({world.ann.id: "de", world.bob.id: "es-419", world.cat.id: "ja"})
    world.env.backend.get_guild(world.guild.id).preferred_locale = "es-ES"
    await world.slash(world.ann, "notifications", by="dm")
    await world.slash(world.ann, "meltdown play", pace="async")
    assert "Unirse" in world.table().labels and "Alles klar" in world.panel(world.ann).labels
    assert await world.press(world.cat, "Empezar") == "Only the table's host can do that."
    assert "Press Unirse to take one" in await world.press(world.cat, "Salir")
    await world.press(world.bob, "Unirse")
    await world.press(world.ann, "Empezar")
    await world.slash(world.owner, "settings", language="en")
    await world.restart()
    mark = world.mark()
    await world.wait(1.6 * DAY)
    said = json.dumps([request.json for request in world.env.http_requests[mark:]], ensure_ascii=False)
    assert "ran out of time, so I moved for them" in world.table().text
    assert "Du bist" in said and f"<@{world.bob.id}> It is" in said and "turno" not in said


@pytest.mark.parametrize("locale", ["en-US", "de", "es-ES"])
async def test_a_name_with_braces_percent_signs_or_markdown_stays_text(world, locale):
    world.env.backend.get_guild(world.guild.id).preferred_locale = locale
    odd, other = world.member("{name} %s **{0}", "odd"), world.member("%(x)d {", "other")
    world.locales[odd.id] = locale
    await world.slash(odd, "meltdown play", pace="async")
    await press(world, other, "join")
    await press(world, odd, "start")
    await world.wait(DAY + MINUTE)
    assert r"{name} %s \*\*{0}" in world.table().text + world.notices() and r"%\(x\)d {" in world.table().text
    assert "{name} %s *" in world.table().alts[0]


async def test_commands_are_described_in_each_language_and_keep_their_names(world):
    (synced,) = (r.json for r in world.env.http_requests if r.method == "PUT" and r.path.endswith("/commands"))

    def described(entries):
        for entry in entries:
            yield entry
            yield from described(entry.get("options", []))

    for entry in described(synced):
        assert not entry.get("name_localizations")
        assert set(entry["description_localizations"]) == {"de", "es-ES", "es-419"}, entry["name"]
        assert not any(text.endswith("…") for text in entry["description_localizations"].values()), entry["name"]


async def test_a_table_can_be_named_in_any_language(world):
    await world.slash(world.ann, "elf play")
    for typed in "Tisch 1", "mesa #1":
        await world.slash(world.owner, "settings", close_table=typed)
        assert "Close table 1?" in world.panel(world.owner).text
