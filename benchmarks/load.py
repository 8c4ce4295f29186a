"""The real bot under a steady load of all five games. The stand-in and the players share its two cores."""

import asyncio
import sqlite3
import time
from collections import Counter, defaultdict, deque
from contextlib import AsyncExitStack, closing, suppress
from itertools import cycle, islice, starmap
from operator import sub
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.standin import idle, past, reviewers
from benchmarks.standin.company import ByHand, InDM, Knockout, Night, Puzzler, Solo
from benchmarks.standin.crowd import Party, Press, was_turned_away
from benchmarks.standin.process import BotProcess, with_the_page
from benchmarks.standin.reviewers import Reviewer
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Interaction, Message
from bot.catalog import installed_games
from bot.engine.language import CATALOGUES

GUILDS = 100
REST = 9.0  # seconds between a table's moves
BETWEEN_CALLS = 8.0  # seconds; with the pauses between games, that keeps races at their share of the rate
WARM_UP = 12.0  # seconds
PATIENCE = 20.0  # seconds, after which a press counts as lost
NIGHT_PEOPLE, DMS, BETWEEN_REVIEWS = 30, 4, 5  # the last in seconds
LOCALES = ["en-US", *CATALOGUES]
UNPRESSED = (
    "SELECT count(*) FILTER (WHERE request_key < 0), count(*) FILTER (WHERE request_key IS NULL AND level NOT NULL) "
    "FROM moves JOIN seats ON seats.table_id = moves.table_id AND seats.number = seat WHERE action NOT NULL"
)
"""How many moves have been made on the page, and how many by computers."""


class Floor:
    """Keeps each game at its share of the rate. One table in four is async, and no race is: 80% are live."""

    def __init__(
        self, discord: StandIn, bot: BotProcess, rate: float, mixed: bool = False, events: bool = False
    ) -> None:
        """If `mixed`, one table in four has a computer, and one in four of a flick game is played by finger."""
        self.discord, self.games = discord, installed_games()
        self.share, reader = rate / len(self.games), sqlite3.connect(bot.database)

        def party(kind: type[Party], number: int, game: str, pace: str) -> Party:
            place = discord, bot.database, discord.new_room(number)
            return kind(*place, game, pace, Random(number), PATIENCE, reader=reader, between_calls=BETWEEN_CALLS)

        self.parties: list[Party] = []
        for name, source in self.games.items():
            others = (Solo, ByHand if source.renderer.touch else Party) if mixed else (Party, Party)
            kinds = (Party,) * 4 if source.game.race else (*others, Party, Party)
            for n in range(4 * round(self.share * REST / 4 + 0.5)):
                pace = "async" if n % 4 == 3 and not source.game.race else "live"
                self.parties.append(party(kinds[n % 4], n, name, pace))
        self.besides = [party(Knockout, 0, "elf", "async"), party(Puzzler, 1, "daily", "")] if mixed else []
        """They play at their own pace, on top of the rate."""
        if events:
            night = party(Night, 2, "", "live")
            assert isinstance(night, Night)
            night.size = NIGHT_PEOPLE
            turn_based = (name for name, source in self.games.items() if not source.game.race)
            self.besides += [*(party(InDM, 3, name, "async") for name in islice(cycle(turn_based), DMS)), night]
        self.shown: dict[int, list[float]] = {party.room.channel: [] for party in self.parties}
        discord.on_shown = self._note

    def _note(self, message: Message) -> None:
        if not message.private and message.controls and message.room.channel in self.shown:
            self.shown[message.room.channel].append(time.monotonic())

    async def sit_down(self) -> None:
        for first in range(0, len(self.parties), 8):
            await asyncio.gather(*(party.sit_down() for party in self.parties[first : first + 8]))
        for party in self.besides:
            await party.sit_down()

    async def play(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
                for name, source in self.games.items():
                    own = [party for party in self.parties if party.game == name]
                    if not source.game.race:
                        tasks.create_task(self._deal_turns(deque(own), tasks))
                    for number, party in enumerate(own) if source.game.race else ():
                        tasks.create_task(self._play_on(party, REST * number / len(own), 0.3))
                for party in self.besides:
                    tasks.create_task(self._play_on(party, 0, 2))

    async def _deal_turns(self, resting: deque[Party], tasks: asyncio.TaskGroup) -> None:
        """On time whether or not the bot keeps up, for as long as any table is free."""

        async def turn(party: Party) -> None:
            while not await party.take_turn():
                await (party.sit_down() if party.finished else asyncio.sleep(0.1))
            resting.append(party)

        due = time.monotonic() + Random(resting[0].game).random() / self.share
        while True:
            await asyncio.sleep(due - time.monotonic())
            due += 1 / self.share
            if resting:
                tasks.create_task(turn(resting.popleft()))

    async def _play_on(self, party: Party, head_start: float, pause: float) -> None:
        await asyncio.sleep(head_start)
        while True:
            await party.play_until(asyncio.Event(), pause)
            await party.sit_down()

    def waits(self, party: Party, press: Press) -> list[float]:
        """For the private answer and, after a move, for the table's message."""
        made = press.interaction
        if was_turned_away(made):
            return []
        if type(party) is not Party:  # a table with a computer waits for its replays to be watched
            return [made.answered_at - made.made_at] if made.answered_at else []
        shown = next((at for at in self.shown[party.room.channel] if at > made.made_at), made.made_at + PATIENCE)
        return [at - made.made_at for at in (made.answered_at, press.moved and shown) if at]


def _requests(floor: Floor, made: Counter[tuple[int, bool]], moved: Counter[int]) -> dict[str, float]:
    """For a move, by game and pace. Those that no token makes count towards Discord's 50 a second."""
    channels: dict[str, list[int]] = defaultdict(list)
    for party in (party for party in floor.parties if type(party) is Party):
        channels[""].append(party.room.channel)
        channels[f"_{party.game}_{party.pace}"].append(party.room.channel)
    figures: dict[str, float] = {}
    for kind, own in channels.items():
        moves = max(1, sum(moved[channel] for channel in own))
        by_token, limited = (sum(made[channel, token] for channel in own) / moves for token in (True, False))
        figures |= {f"requests_a_move{kind}": by_token + limited, f"of_which_limited{kind}": limited}
    return figures


def _uploads(floor: Floor, pictures: Counter[int], sizes: Counter[int], moved: Counter[int]) -> dict[str, float]:
    """For a move, by game: all that was sent for its tables, to their channels and to private panels."""
    figures: dict[str, float] = {}
    for game in ("", *floor.games):
        own = [party.room.channel for party in floor.parties if type(party) is Party and game in ("", party.game)]
        moves, kind = max(1, sum(moved[channel] for channel in own)), game and f"_{game}"
        figures[f"bytes_uploaded_a_move{kind}"] = round(sum(sizes[channel] for channel in own) / moves)
        figures[f"pictures_a_move{kind}"] = sum(pictures[channel] for channel in own) / moves
    return figures


async def _look_at_standings(discord: StandIn, seconds: float) -> dict[str, float]:
    """The regular gives one of the commands every two seconds."""
    room, asked = discord.new_room(), defaultdict[str, list[Interaction]](list)
    for command in islice(cycle(("stats", "leaderboard", "daily")), int(seconds / 2)):
        asked[command].append(await discord.slash(room, past.REGULAR.id, command))
        await asyncio.sleep(2)
    figures: dict[str, float] = {}
    for command, made in asked.items():
        await discord.until(lambda last=made[-1]: last.answers, PATIENCE)  # type: ignore[misc]
        answered = [each.answered_at if each.answers and each.answers[0].controls else None for each in made]
        waits = [at - each.made_at if at else PATIENCE for at, each in zip(answered, made, strict=True)]
        figures |= {f"{command}_p50_ms": percentile(waits, 0.5), f"{command}_slowest_ms": percentile(waits, 1)}
    return figures


async def _read_reviews(people: list[Reviewer]) -> dict[str, float]:
    async def wait_of(number: int, reviewer: Reviewer) -> float:
        await asyncio.sleep(number * BETWEEN_REVIEWS)
        asked = await reviewer.ask()
        await reviewer.discord.until(lambda: reviewers.is_open(asked), 3 * PATIENCE)
        return time.monotonic() - asked.made_at

    if not (waits := await asyncio.gather(*starmap(wait_of, enumerate(people)))):
        return {}
    return {"reviews": len(waits), "review_p50_ms": percentile(waits, 0.5), "review_slowest_ms": percentile(waits, 1)}


def is_lost(party: Party, press: Press) -> bool:
    """A call in a race, and checking in at a night's table, have no answer but the table's message."""
    made, is_silent = press.interaction, party.game == "snipsnap" or isinstance(party, Night)
    return not (made.acknowledged_at and (made.answers or made.dismissed or press.moved or is_silent))


async def _drain(bot: BotProcess, gauge: str) -> None:
    give_up = time.monotonic() + PATIENCE
    while (await bot.metrics())[gauge] and time.monotonic() < give_up:  # noqa: ASYNC110 (it watches another process)
        await asyncio.sleep(0.1)


def percentile(values: list[float], share: float) -> float:
    return 1000 * sorted(values)[int(share * (len(values) - 1))]


async def run(
    folder: Path, rate: int, seconds: int, tables: int, languages: int, mixed: bool, history: int, events: bool
) -> dict[str, float]:
    await idle.fill(folder / "snowflick.db", tables, GUILDS)
    if history:
        await past.fill(folder / "snowflick.db", history)
    settings = with_the_page() if mixed else {}
    async with StandIn(GUILDS) as discord, AsyncExitStack() as stack:
        bot, reviews = BotProcess(discord, folder, **settings), seconds // BETWEEN_REVIEWS
        readers = (await reviewers.of_new_games(discord, bot.database, reviews))[:reviews] if events else []
        await stack.enter_async_context(bot)
        discord.locales = LOCALES[:languages]
        await bot.settle()
        figures = {"start_up_cpu_s": sum(bot.cpu_seconds())}
        floor = Floor(discord, bot, rate, mixed, events)
        await floor.sit_down()
        playing = asyncio.create_task(floor.play(WARM_UP + seconds + 5))
        await asyncio.sleep(WARM_UP)
        began, first, cpu_before = time.monotonic(), await bot.metrics(), bot.cpu_seconds()
        requests_before, unpressed_before = discord.requests.copy(), floor.parties[0].ask(UNPRESSED)[0]
        uploads_before = discord.uploads.copy(), discord.uploaded_bytes.copy()
        standings = asyncio.create_task(_look_at_standings(discord, seconds if history else 0))
        reading = asyncio.create_task(_read_reviews(readers))
        samples, megabytes = [], []
        while time.monotonic() < began + seconds:
            await asyncio.sleep(0.5)
            samples.append(await bot.metrics())
            megabytes.append(bot.megabytes())
        ended, cpu_after = time.monotonic(), bot.cpu_seconds()
        requests = discord.requests - requests_before
        pictures_sent, bytes_sent = discord.uploads - uploads_before[0], discord.uploaded_bytes - uploads_before[1]
        by_finger, by_computer = map(sub, floor.parties[0].ask(UNPRESSED)[0], unpressed_before)
        await playing
        await discord.until(lambda: all(each.acknowledged_at for each in discord.interactions.values()), 3)
        await _drain(bot, "snowflick_presses_waiting")
        await _drain(bot, "snowflick_presses_in_flight")

        presses = [
            (party, press)
            for party in floor.parties + floor.besides
            for press in party.presses
            if began <= press.interaction.made_at < ended
        ]
        stored = {made for (made,) in floor.parties[0].ask("SELECT request_key FROM moves")}
        for party, press in presses:  # for those that the end of the run cut short
            press.moved |= party.game != "snipsnap" and press.interaction.id in stored
        moved = Counter(party.room.channel for party, press in presses if press.moved)
        moves = moved.total() + by_finger + by_computer
        waits = {
            race: [
                (press.interaction.acknowledged_at or ended + PATIENCE) - press.interaction.made_at
                for party, press in presses
                if (party.game == "snipsnap") == race
            ]
            for race in (True, False)
        }
        pictures = [wait for party, press in presses if party.game != "snipsnap" for wait in floor.waits(party, press)]

        def grew(name: str) -> float:
            return samples[-1][name] - first[name]

        figures |= await reading
        await _wake_a_worker(discord, bot)
        aids = [wait for party in floor.parties if isinstance(party, ByHand) for wait in party.aid_seconds]
        figures |= {
            "moves_a_second": moves / (ended - began),
            "presses_a_second": len(presses) / (ended - began),
            "late_or_lost": sum(is_lost(party, press) for party, press in presses),
            "turned_away": grew("snowflick_presses_turned_away_total"),
            "replays_dropped": grew("snowflick_replays_dropped_total"),
            "acknowledgement_p99_ms": percentile(waits[True] + waits[False], 0.99),
            "snipsnap_acknowledgement_p99_ms": percentile(waits[True], 0.99),
            "picture_p50_ms": percentile(pictures, 0.5),
            "picture_p95_ms": percentile(pictures, 0.95),
            "cpu_ms_a_move": 1000 * (sum(cpu_after) - sum(cpu_before)) / moves,
            "of_which_drawing": 1000 * (cpu_after[1] - cpu_before[1]) / moves,
            "most_presses_in_flight": max(sample["snowflick_presses_in_flight"] for sample in samples),
            "most_pictures_waiting": max(sample["snowflick_pictures_waiting"] for sample in samples),
            "most_presses_waiting": max(sample["snowflick_presses_waiting"] for sample in samples),
            "rate_limited": discord.rejections[429],
            "megabytes_with_workers": bot.megabytes(),
            "workers": len(bot.children()),
            "most_megabytes_under_load": max(megabytes),
            "megabytes_gained_in_last_half": megabytes[-1] - megabytes[len(megabytes) // 2],
            "database_megabytes": bot.database.stat().st_size / 1e6,
            "errors_logged": bot.log.count(" ERROR "),
        }
        if mixed:
            in_matches = sum(press.moved for party, press in presses if type(party) is Knockout)
            figures |= {"moves_by_finger": by_finger, "moves_by_computers": by_computer, "moves_in_matches": in_matches}
            figures["aid_p95_ms"] = percentile(aids, 0.95)
        for name, kind in (("moves_at_the_night", Night), ("moves_in_dms", InDM)) if events else ():
            figures[name] = sum(press.moved for party, press in presses if isinstance(party, kind))
        return (
            figures
            | await standings
            | _requests(floor, requests, moved)
            | _uploads(floor, pictures_sent, bytes_sent, moved)
        )


async def _wake_a_worker(discord: StandIn, bot: BotProcess) -> None:
    """So that the memory counted includes a computer player's and the painter's, even if idle workers stop."""
    await asyncio.sleep(3)
    room = discord.new_room()
    await discord.slash(room, 7, "snowp play", computers=1, level="hard", pace="async")
    lobby = await discord.until(lambda: discord.board(room))
    await discord.press(7, lobby, lobby.control("start"))
    await discord.until(lambda: lobby.control("menu"))
    await discord.slash(room, 7, "snowp flick", angle="180", power="2")
    by_computer = f"SELECT 1 FROM moves WHERE table_id = {lobby.table} AND action NOT NULL AND request_key IS NULL"
    with closing(sqlite3.connect(bot.database)) as reader:
        if not await discord.until(lambda: reader.execute(by_computer).fetchall(), PATIENCE):
            raise RuntimeError("The computer player never moved")
    await asyncio.sleep(1)  # for its replay


def measure(
    rate: int = 15,
    seconds: int = 60,
    tables: int = 10_000,
    languages: int = 1,
    mixed: int = 0,
    history: int = 0,
    events: int = 0,
) -> dict[str, float]:
    """`mixed=1` adds computers, touch players, a tournament and the daily. `history=1` is a usual server's past.

    `events=1` adds a game night, games in DMs and reviews.
    """
    with TemporaryDirectory() as folder:
        return asyncio.run(run(Path(folder), rate, seconds, tables, languages, bool(mixed), history, bool(events)))
