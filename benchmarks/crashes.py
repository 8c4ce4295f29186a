"""Kills the real bot at random moments of play, and then audits every table."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.standin.company import ByHand, Knockout, Puzzler, Regretful
from benchmarks.standin.crowd import Party
from benchmarks.standin.offline import tables_of
from benchmarks.standin.process import BotProcess, with_the_page
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Message
from bot.catalog import installed_games
from bot.engine.chance import chance_for
from bot.store import queries
from bot.store.database import Database
from bot.store.rows import MoveRow
from bot.tables.service import Tables
from bot.tables.table import Table
from bot.ui.address import Address
from bot.ui.messages import game_log
from bot.ui.names import seat_names
from cogs.snipsnap.message import UNFRAMED_LINE, name_line, note

SHORT = {"snowp": {"rounds": 1}}
OTHER_WAYS: dict[str, tuple[type[Party], list[str]]] = {
    "take-backs": (Regretful, ["meltdown"]),
    "page": (ByHand, ["snowp", "schnipp"]),
    "daily": (Puzzler, ["daily"]),
    "tournament": (Knockout, ["elf"]),
}
"""Who plays in each, and at which games."""
FINISHING_SECONDS = 900
MOST_MOVES_A_LIFE = 20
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
        for viewer in (None, 0, 1):
            excerpt = await tables.history.excerpt(then, viewer, last, last=last)
            stories.update(*game_log.lines_by_turn(renderer, excerpt, seat_names(table)))
            stories.update(filter(None, (renderer.retell(turn, seat_names(table)) for turn in excerpt.scene.turns)))
    for turn in excerpt.scene.turns if table.game.race else ():
        for seat, name in enumerate(table.names):
            stories.update(_snaps(name_line("🎲", name, note(turn.after.state, seat), UNFRAMED_LINE)))
    return stories


def _check_table(party: Party, table: Table, moves: Sequence[MoveRow]) -> dict[str, int]:
    chosen = [move.request_key for move in moves if move.request_key]
    flicks = party.keys if isinstance(party, ByHand) else {}
    asked = {press.interaction.id for press in party.presses} | {-key for key in flicks}
    calls = [table.codec.state.load(move.state, move.format).calls for move in moves if table.game.race]
    boards = [each for each in party.discord.tables_in(party.room) if each.table == table.id]
    found = {
        "moves": len(moves) - 1,
        "take_backs": len(table.row.undone),
        "flicks_on_the_page": sum(key < 0 for key in chosen),
        "flicks_done_but_not_stored": sum(is_done and -key not in chosen for key, is_done in flicks.items()),
        "moves_applied_twice": len(chosen) - len(set(chosen) & asked),
        "tables_that_do_not_replay": not _replays(table, moves),
        "tables_not_repaired": bool(party.ask(f"SELECT 1 FROM {BEHIND} AND id = ?", table.id)),
        "tables_unfinished": not party.finished,
        "dead_boards": abs(len(boards) - table.has_message),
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


async def audit(parties: list[Party], witness: Witness) -> dict[str, float]:
    """Compares what was stored with what the rules give, and with what was shown."""
    found, stories = Counter[str](), defaultdict[int, set[str]](set)
    async with Database(f"sqlite+aiosqlite:///{parties[0].database}") as db:
        tables = tables_of(db)
        for party in (each for group in parties for each in group.tables):
            table = await tables.repository.load(party.table)
            found["tables"] += 1
            found.update(_check_table(party, table, await queries.moves(db, table.id, 0, table.row.moves)))
            stories[table.row.channel_id] |= await _all_that_can_be_told(tables, table)
            if table.is_match and not table.open:
                stories[party.room.parent or party.room.channel].add(_pairing(table.names))
    for party in parties:
        if isinstance(party, Knockout):
            found.update(_check_tournament(party))
    for channel, lines in witness.lines.items():
        found.update(lines_shown=len(lines), lines_shown_but_not_stored=len(lines - stories[channel]))
    return dict(found)


async def crash(folder: Path, kills: int, games: list[str], seed: int = 0) -> dict[str, float]:
    """`games` may also name any of `OTHER_WAYS`."""
    chance = Random(seed)
    async with StandIn(delay=0.02) as discord, BotProcess(discord, folder, **with_the_page()) as bot:
        witness, parties, latest = Witness(discord), list[Party](), dict[str, Party]()

        async def seat(way: str) -> None:
            kind, choices = OTHER_WAYS.get(way, (Party, [way]))
            game = chance.choice(choices)
            pace = "live" if game == "snipsnap" or (len(parties) % 4 == 3 and game == "snowp") else "async"
            place = discord, bot.database, discord.new_room()
            latest[way] = kind(*place, game, pace, Random(chance.random()), 4, dict(SHORT.get(game, {})))
            parties.append(latest[way])
            await latest[way].sit_down()

        async def play() -> None:
            await asyncio.gather(*(party.play_until(asyncio.Event(), 0.05) for party in parties))

        def count(rows: str) -> int:
            return parties[0].ask(f"SELECT count(*) FROM {rows}")[0][0]

        async def play_some_moves() -> None:
            """One kill in five comes while the bot is still waking up, and the rest close behind a commit."""
            playing, wanted = asyncio.create_task(play()), count("moves") + chance.randint(1, MOST_MOVES_A_LIFE)
            if chance.random() < 0.2:
                await asyncio.sleep(chance.uniform(0, 1.5))
            else:
                await discord.until(lambda: playing.done() or count("moves") >= wanted, 10)
                await asyncio.sleep(chance.uniform(0, 0.1))
            playing.cancel()

        unshown = behind = 0
        for _ in range(kills):
            for way in games:
                if way not in latest or latest[way].finished:
                    await seat(way)
            await play_some_moves()
            await bot.stop()
            unshown += count("tables WHERE seen_move < moves AND puzzle_day IS NULL") > 0
            behind += sum(count(f"moves WHERE table_id = {table}") <= move for table, move in witness.latest.items())
            await bot.start()
            for party in parties:  # Discord may deliver an event again
                for press in party.presses[-1:]:
                    if time.monotonic() < press.interaction.made_at + 10:
                        await discord.deliver(press.interaction)
        with suppress(TimeoutError):
            await asyncio.wait_for(play(), FINISHING_SECONDS)
        await discord.until(lambda: not count(BEHIND), 15)
        return {
            "kills": kills,
            "with_a_move_unshown": unshown,
            "stored_behind_shown": behind,
            **await audit(parties, witness),
            "errors_logged": bot.log.count(" ERROR "),
        }


def measure(kills: int = 200) -> dict[str, float]:
    with TemporaryDirectory() as folder:
        return asyncio.run(crash(Path(folder), kills, [*installed_games(), *OTHER_WAYS]))
