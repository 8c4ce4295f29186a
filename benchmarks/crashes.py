"""Kills the real bot at random moments of play, and then audits every table."""

import asyncio
import json
import re
import sys
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.standin import reviewers
from benchmarks.standin.company import ByHand, InDM, Knockout, Match, Night, Puzzler, Regretful
from benchmarks.standin.crowd import Party
from benchmarks.standin.offline import tables_of
from benchmarks.standin.process import BotProcess, with_the_page
from benchmarks.standin.reviewers import Reviewer
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Interaction, Message
from bot.catalog import installed_games
from bot.engine.chance import chance_for
from bot.store import queries
from bot.store.database import Database
from bot.store.rows import MoveRow
from bot.tables.changes.endings import is_missing
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.tournaments import scoring
from bot.ui.address import Address
from bot.ui.messages import game_log
from bot.ui.names import seat_names
from bot.web.hub import stored_key
from cogs.snipsnap.message import UNFRAMED_LINE, name_line, note

SHORT = {"snowp": {"rounds": 1}}
OTHER_WAYS: dict[str, tuple[type[Party], list[str]]] = {
    "take-backs": (Regretful, ["meltdown"]),
    "page": (ByHand, ["snowp", "schnipp"]),
    "daily": (Puzzler, ["daily"]),
    "tournament": (Knockout, ["elf"]),
    "night": (Night, [""]),
    "dm": (InDM, ["snowp", "elf", "meltdown"]),
}
"""Who plays in each, and at which games."""
REVIEWS = "reviews"
NIGHT_PEOPLE, NIGHT_ROUNDS, NIGHT_MOVES = 7, 3, 8
"""Seven need two tables. They resign after that many moves, so that many kills come between two rounds."""
STORED_GAMES = 4
"""To be reviewed, until others have finished."""
REVIEWS_A_LIFE, REVIEW_SECONDS = 0.25, 120
PAUSE, REDELIVERED_WITHIN = 0.05, 10  # seconds
FINISHING_SECONDS = 900
MOST_MOVES_A_LIFE = 20
TALLIES = {"moves", "take_backs", "flicks_on_the_page", "tables_in_dms", "puzzles", "tournaments", "nights", "rounds"}
"""What the checks count besides faults."""
BEHIND = (
    "tables JOIN deliveries ON table_id = id "
    "WHERE (shown_revision < revision OR seen_move < moves OR stale_message_id IS NOT NULL)"
)
SNAP = re.compile(r"^-# \S+ \*\*(\S+)\*\* ✅ [^\d\n]+ ([\d.]+ s)", re.MULTILINE)


def _snaps(text: str) -> list[str]:
    """Whose, and how quick."""
    return [f"{name} {seconds}" for name, seconds in SNAP.findall(text)]


def _is_a_bulletin(message: Message) -> bool:
    return bool(message.controls) and not message.private and not message.table


def _pairing(names: Iterable[str]) -> str:
    """Stands for a tournament's line about how a match ended."""
    return " against ".join(sorted(names))


class Witness:
    """Remembers what anybody was shown: each channel's lines of the story and snaps, and each table's latest move."""

    def __init__(self, discord: StandIn) -> None:
        self.lines: dict[int, set[str]] = defaultdict(set)
        self.latest: Counter[int] = Counter()
        discord.on_shown = self._note

    def _note(self, message: Message) -> None:
        lines = re.findall(r"^> (.*)$", message.text, re.MULTILINE)
        if _is_a_bulletin(message):
            lines = [_pairing(re.findall(r"user\d+", line)) for line in lines]
        self.lines[message.room.channel].update(lines, _snaps(message.text))
        for address in filter(None, (Address.parse(control["custom_id"]) for control in message.controls)):
            if address.table:
                self.latest[address.table] = max(self.latest[address.table], address.move)


def _replays(table: Table, moves: Sequence[MoveRow]) -> bool:
    """Whether its stored actions, played again from its seed, give its stored state."""
    states = [table.codec.state.load(moves[0].state, moves[0].format)]
    undone = {record: first for first, record in table.row.undone}
    for move in moves[1:]:
        state = states[undone.get(move.number, move.number) - 1]
        if move.action:
            action = table.codec.action.load(move.action, move.format)
            state = table.game.apply(state, move.seat, action, chance_for(table.row.seed, move.number)).state
        states.append(state)
    return states[-1] == table.state and len(moves) == table.row.moves + 1


async def _all_that_can_be_told(tables: Tables, table: Table) -> set[str]:
    renderer, stories = installed_games()[table.row.game].renderer, set[str]()
    # Moves that were taken back had been shown, and so had the story as it stood at each take-back.
    for last in (*(record - 1 for _, record in table.row.undone), table.row.moves):
        then = Table(copy(table.row), table.game, table.now)
        then.row.undone = [span for span in table.row.undone if span[1] <= last]
        for viewer in (None, *range(len(table.seats))):
            excerpt = await tables.history.excerpt(then, viewer, last, last=last)
            stories.update(*game_log.lines_by_turn(renderer, excerpt, seat_names(table)))
            stories.update(*game_log.story(renderer, excerpt, seat_names(table)))
            stories.update(filter(None, (renderer.retell(turn, seat_names(table)) for turn in excerpt.scene.turns)))
    for turn in excerpt.scene.turns if table.game.race else ():
        for seat, name in enumerate(table.names):
            stories.update(_snaps(name_line("🎲", name, note(turn.after.state, seat), UNFRAMED_LINE)))
    return stories


def _check_table(party: Party, table: Table, moves: Sequence[MoveRow]) -> dict[str, int]:
    chosen = [move.request_key for move in moves if move.request_key]
    flicks = (
        {stored_key(table.id, key): is_done for key, is_done in party.keys.items()} if isinstance(party, ByHand) else {}
    )
    asked = {press.interaction.id for press in party.presses} | set(flicks)
    calls = [table.codec.state.load(move.state, move.format).calls for move in moves if table.game.race]
    boards = [
        each
        for room in party.discord.rooms.values()
        for each in party.discord.tables_in(room)
        if each.table == table.id
    ]
    has_a_board = table.has_message and not (isinstance(party, Match) and party.is_tidied_away)
    found = {
        "moves": len(moves) - 1,
        "take_backs": len(table.row.undone),
        "flicks_on_the_page": sum(key < 0 for key in chosen),
        "flicks_done_but_not_stored": sum(is_done and key not in chosen for key, is_done in flicks.items()),
        "moves_applied_twice": len(chosen) - len(set(chosen) & asked),
        "tables_that_do_not_replay": not _replays(table, moves),
        "tables_not_repaired": bool(party.ask(f"SELECT 1 FROM {BEHIND} AND id = ?", table.id)),
        "tables_unfinished": not party.finished,
        "dead_boards": abs(len(boards) - has_a_board),
        "tables_in_dms": table.in_dm,
    }
    found["moves_applied_twice"] += sum(len(each) - len({judged.call for judged in each}) for each in calls)
    if table.is_puzzle and table.game.puzzles:
        scores = party.ask("SELECT points FROM attempts WHERE user_id = ?", party.people[0])
        own_tables = party.ask("SELECT 1 FROM seats WHERE user_id = ?", party.people[0])
        is_right = scores == [(table.game.puzzles.points(table.state),)] and len(own_tables) == 1
        found |= {"puzzles": 1, "puzzles_scored_wrongly": not is_right}
    return found


def _check_tournament(party: Knockout) -> dict[str, int]:
    """Every table is a match's, or the drawn one before its replay. Each match has its table's winner."""
    own = "WHERE matches.tournament_id = ?"
    decided = party.ask(f"SELECT is_replay FROM matches {own} AND decided_at NOT NULL", party.tournament)
    winners = "JOIN entrants ON entrants.tournament_id = matches.tournament_id AND entrants.seed = winner"
    losers = "JOIN seats ON seats.table_id = matches.table_id AND seats.user_id = entrants.user_id AND rank > 1"
    bulletins = [message for message in party.discord.tables_in(party.room) if _is_a_bulletin(message)]
    faults = (
        len(decided) != party.size - 1,
        len(party.tables) != len(decided) + sum(is_replay for (is_replay,) in decided),
        party.ask(f"SELECT 1 FROM matches {winners} {losers} {own}", party.tournament),
        len(party.ask("SELECT 1 FROM entrants WHERE tournament_id = ? AND place = 1", party.tournament)) != 1,
    )
    return {"tournaments": 1, "tournaments_gone_wrong": any(faults), "dead_boards": abs(len(bulletins) - 1)}


def _points_at(table: Table) -> list[int]:
    ranks = [None if seat.left is not None or is_missing(seat) else seat.rank or 1 for seat in table.seats]
    return scoring.points(ranks, table.sides, scoring.NIGHT)


def _check_night(party: Night, tables: dict[int, Table]) -> dict[str, int]:
    """Each table is one sitting's, and nobody has two in a round. The points and places follow from the games."""
    own = "WHERE tournament_id = ?"
    entrants = party.ask(f"SELECT user_id, place, came FROM entrants {own} ORDER BY seed", party.tournament)
    sittings = party.ask(f"SELECT round, table_id, seeds, points FROM sittings {own}", party.tournament)
    seated, results, wrong = Counter[tuple[int, int]](), [], False
    for round, table, *stored in sittings:
        seeds, points = (json.loads(str(each)) for each in stored)
        seated.update((round, seed) for seed in seeds if seed is not None)
        if table:
            people = [None if seed is None else entrants[seed][0] for seed in seeds]
            wrong |= people != [seat.user_id for seat in tables[table].seats] or points != _points_at(tables[table])
        results.append((seeds, points or [0] * len(seeds)))
    absent = [seed for seed, (_, _, came) in enumerate(entrants) if not came]
    places = {line.seed: line.place for line in scoring.standings(len(entrants), results, scoring.NIGHT, absent)}
    wrong |= [place for _, place, _ in entrants] != [places.get(seed) for seed in range(len(entrants))]
    champions = {f"user{person}" for person, place, _ in entrants if place == 1}
    told = [set(re.findall(r"user\d+", line)) for each in party.bulletins for line in re.findall("### .*", each.text)]
    wrong |= not (len(told) == 1 and told[0] and told[0] <= champions)  # of many, only some are named
    rounds = {round for round, *_ in sittings}
    opened = sorted(table for _, table, *_ in sittings if table)
    return {
        "nights": 1,
        "rounds": len(rounds),
        "rounds_seated_twice": len({round for (round, _), times in seated.items() if times > 1})
        or opened != sorted(party.matches),
        "nights_gone_wrong": wrong or not party.finished or rounds != {*range(int(party.options["rounds"]))},
        "dead_boards": abs(len(party.bulletins) - 1),
    }


def _say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)


def _noted(what: str, found: dict[str, int]) -> dict[str, int]:
    """Says where to look for each fault."""
    if faults := {name for name, count in found.items() if count} - TALLIES:
        _say(f"{what}: {', '.join(sorted(faults))}")
    return found


async def audit(parties: list[Party], witness: Witness) -> dict[str, float]:
    """Compares what was stored with what the rules give, and with what was shown."""
    found, stories = Counter[str](), defaultdict[int, set[str]](set)
    async with Database(f"sqlite+aiosqlite:///{parties[0].database}") as db:
        tables, loaded = tables_of(db), dict[int, Table]()
        for party in (each for group in parties for each in group.tables):
            table = loaded[party.table] = await tables.repository.load(party.table)
            found["tables"] += 1
            moves = await queries.moves(db, table.id, 0, table.row.moves)
            found.update(_noted(f"Table {table.id}, {table.row.game}", _check_table(party, table, moves)))
            stories[table.row.channel_id] |= await _all_that_can_be_told(tables, table)
            if table.is_match and not table.open:
                stories[party.room.parent or party.room.channel].add(_pairing(table.names))
    for party in parties:
        if isinstance(party, Knockout):
            checked = _check_night(party, loaded) if isinstance(party, Night) else _check_tournament(party)
            found.update(_noted(f"Tournament {party.tournament}", checked))
    for channel, lines in witness.lines.items():
        found.update(lines_shown=len(lines), lines_shown_but_not_stored=len(lines - stories[channel]))
        for line in lines - stories[channel]:
            _say(f"Shown in channel {channel}, but not stored: {line}")
    return dict(found)


class Readers:
    """People who ask for a review just before a kill, and for the same one again after the last."""

    def __init__(self, waiting: list[Reviewer], chance: Random) -> None:
        self._waiting, self._chance = waiting, chance
        self._asked: dict[Reviewer, Interaction] = {}

    async def ask(self, parties: list[Party]) -> None:
        """For one that has not been asked for, of any finished game that had a room to itself."""
        players = (Reviewer(p.discord, p.room, p.people[0]) for p in parties if not isinstance(p, Knockout))
        choices = [each for each in (*self._waiting, *players) if each not in self._asked and each.result]
        if choices:
            reviewer = self._chance.choice(choices)
            self._asked[reviewer] = await reviewer.ask()

    async def ask_again(self) -> dict[str, int]:
        cut_short, unopened = sum(not reviewers.is_open(asked) for asked in self._asked.values()), 0
        for reviewer in self._asked:
            is_open = partial(reviewers.is_open, await reviewer.ask())
            unopened += not await reviewer.discord.until(is_open, REVIEW_SECONDS)
        return {"reviews": len(self._asked), "reviews_cut_short": cut_short, "reviews_that_do_not_open": unopened}


class Company:
    """Everybody who plays, through all of the bot's lives."""

    def __init__(self, discord: StandIn, database: Path, ways: list[str], chance: Random) -> None:
        self._discord, self._database, self._ways, self._chance = discord, database, ways, chance
        self._latest: dict[str, Party] = {}
        self.parties: list[Party] = []
        self.stumbles = 0
        """Errors of the simulated players' own."""

    def count(self, rows: str) -> int:
        return self.parties[0].ask(f"SELECT count(*) FROM {rows}")[0][0]

    async def seat(self) -> None:
        """Starts again each way of playing whose last game is over."""
        over = [way for way in self._ways if way not in self._latest or self._latest[way].finished]
        await asyncio.gather(*(self._new_party(way).sit_down() for way in over))

    def _new_party(self, way: str) -> Party:
        kind, choices = OTHER_WAYS.get(way, (Party, [way]))
        game = self._chance.choice(choices)
        pace = "live" if game == "snipsnap" or (len(self.parties) % 4 == 3 and game == "snowp") else "async"
        place = self._discord, self._database, self._discord.new_room(kind is Night)
        party = kind(*place, game, pace, Random(self._chance.random()), 4, dict(SHORT.get(game, {})))
        if isinstance(party, Night):
            party.size, party.options["rounds"], party.most_moves = NIGHT_PEOPLE, NIGHT_ROUNDS, NIGHT_MOVES
        self._latest[way] = party
        self.parties.append(party)
        return party

    async def play(self) -> None:
        await asyncio.gather(*map(self._play, self._latest.values()))

    async def _play(self, party: Party) -> None:
        while not party.finished:
            try:
                await party.play_until(asyncio.Event(), PAUSE)
            except Exception:  # it is counted, and must not cost an hour's run its audit
                self.stumbles += 1
                _say(traceback.format_exc())
                await asyncio.sleep(1)

    async def until_some_moves(self, playing: asyncio.Task[None]) -> None:
        """Or until a night has seated a round or opened one of its tables."""

        def sittings() -> int:
            return self.count("sittings") + self.count("sittings WHERE table_id NOT NULL")

        wanted, before = self.count("moves") + self._chance.randint(1, MOST_MOVES_A_LIFE), sittings()
        await self._discord.until(lambda: playing.done() or self.count("moves") >= wanted or sittings() > before, 10)

    async def press_again(self) -> None:
        """Discord may deliver an event again."""
        for party in self.parties:
            for press in party.presses[-1:]:
                if time.monotonic() < press.interaction.made_at + REDELIVERED_WITHIN:
                    await self._discord.deliver(press.interaction)


async def crash(folder: Path, kills: int, games: list[str], seed: int = 0, **settings: str) -> dict[str, float]:
    """`games` may also name any of `OTHER_WAYS`, and `REVIEWS`."""
    chance = Random(seed)
    async with StandIn(guilds=2, delay=0.02) as discord:
        bot = BotProcess(discord, folder, **with_the_page(), **settings)
        stored = await reviewers.of_new_games(discord, bot.database, STORED_GAMES) if REVIEWS in games else []
        company = Company(discord, bot.database, [way for way in games if way != REVIEWS], chance)
        readers, count = Readers(stored, chance), company.count
        async with bot:
            await discord.until(lambda: all(each.result for each in stored))
            witness = Witness(discord)
            await company.seat()
            began, unshown, behind = time.monotonic(), 0, 0
            for kill in range(1, kills + 1):
                # One kill in five comes while the bot is still waking up, and the rest close behind a commit.
                is_early = chance.random() < 0.2
                if not is_early:
                    await company.seat()
                playing = asyncio.create_task(company.play())
                if stored and not is_early and (kill < 3 or chance.random() < REVIEWS_A_LIFE):
                    await readers.ask(company.parties)
                if not is_early:
                    await company.until_some_moves(playing)
                await asyncio.sleep(chance.uniform(0, 1.5 if is_early else 0.1))
                playing.cancel()
                await bot.stop()
                unshown += count("tables WHERE seen_move < moves AND puzzle_day IS NULL") > 0
                behind += sum(
                    not count(f"tables WHERE id = {table} AND moves >= {move}")
                    for table, move in witness.latest.items()
                )
                await bot.start()
                await company.press_again()
                if kill % 10 == 0:
                    _say(f"{kill} kills in {time.monotonic() - began:.0f} s, with {count('moves')} moves stored")
            killed = time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(company.play(), FINISHING_SECONDS)
            reviews = await readers.ask_again() if stored else {}
            await discord.until(lambda: not count(BEHIND), 15)
            for each in stored:  # nobody played those under the kills
                witness.lines.pop(each.room.channel, None)
            if " ERROR " in bot.log:
                _say(bot.log)
            return {
                "kills": kills,
                "seconds_a_kill": (killed - began) / kills,
                "seconds_to_play_out": time.monotonic() - killed,
                "with_a_move_unshown": unshown,
                "stored_behind_shown": behind,
                **await audit(company.parties, witness),
                **reviews,
                "errors_of_the_players": company.stumbles,
                "errors_logged": bot.log.count(" ERROR "),
            }


def measure(kills: int = 200) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        # Where Python is told to keep no bytecode, each start would compile the bot again, in each of its processes.
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
        return asyncio.run(crash(Path(folder), kills, [*installed_games(), *OTHER_WAYS, REVIEWS], 0, **compiled))
