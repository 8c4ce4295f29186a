"""Kills the real bot at random moments of play, and then audits every table."""

import asyncio
import re
import time
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.standin.crowd import Party
from benchmarks.standin.offline import tables_of
from benchmarks.standin.process import BotProcess
from benchmarks.standin.server import StandIn
from benchmarks.standin.world import Message
from bot.catalog import installed_games
from bot.engine.chance import chance_for
from bot.store import queries
from bot.store.database import Database
from bot.ui.address import Address
from bot.ui.messages import game_log
from bot.ui.names import seat_names
from cogs.snipsnap.message import name_line, note

SHORT = {"snowp": {"rounds": 1}}
FINISHING_SECONDS = 400
MOST_MOVES_A_LIFE = 12
BEHIND = (
    "tables JOIN deliveries ON table_id = id "
    "WHERE (shown_revision < revision OR seen_move < moves OR stale_message_id IS NOT NULL)"
)
SNAP = re.compile(r"^-# \*\*(\S+)\*\* ✅ [^\d\n]+ ([\d.]+ s)", re.MULTILINE)


def _snaps(text: str) -> list[str]:
    """Whose, and how quick."""
    return [f"{name} {seconds}" for name, seconds in SNAP.findall(text)]


class Witness:
    """Remembers, for each channel, what anybody was shown: lines of the story, snaps, and the latest move's number."""

    def __init__(self, discord: StandIn) -> None:
        self.lines: dict[int, set[str]] = defaultdict(set)
        self.latest: Counter[int] = Counter()
        discord.on_shown = self._note

    def _note(self, message: Message) -> None:
        channel = message.room.channel
        self.lines[channel].update(re.findall(r"^> (.*)$", message.text, re.MULTILINE), _snaps(message.text))
        addresses = filter(None, (Address.parse(control["custom_id"]) for control in message.controls))
        self.latest[channel] = max([self.latest[channel], *(address.move for address in addresses)])


async def audit(parties: list[Party], witness: Witness) -> dict[str, float]:
    """Plays each table's stored actions again from its seed, and compares that with what was stored and shown."""
    found, sources = Counter[str](), installed_games()
    async with Database(f"sqlite+aiosqlite:///{parties[0].database}") as db:
        tables = tables_of(db)
        for party in parties:
            table = await tables.repository.load(party.table)
            first, *moves = await queries.moves(db, table.id, 0, table.row.moves)
            state = table.codec.state.load(first.state, first.format)
            for move in (move for move in moves if move.action):
                action = table.codec.action.load(move.action or "", move.format)
                state = table.game.apply(state, move.seat, action, chance_for(table.row.seed, move.number)).state
            stories = set()
            for viewer in (None, 0, 1):
                excerpt = await tables.history.excerpt(table, viewer, table.row.moves)
                told = game_log.lines_by_turn(sources[party.game].renderer, excerpt, seat_names(table))
                stories |= {line for turn in told for line in turn}
            for turn in excerpt.scene.turns if table.game.race else ():
                for seat, name in enumerate(table.names):
                    stories.update(_snaps(name_line(name, note(turn.after.state, seat))))
                calls = turn.after.state.calls
                found["moves_applied_twice"] += len(calls) - len({judged.call for judged in calls})
            chosen = [move.request_key for move in moves if move.request_key]
            pressed = {press.interaction.id for press in party.presses}
            found["moves"] += len(moves)
            found["lines_shown"] += len(witness.lines[party.room.channel])
            found["lines_shown_but_not_stored"] += len(witness.lines[party.room.channel] - stories)
            found["moves_applied_twice"] += len(chosen) - len(set(chosen) & pressed)
            found["tables_that_do_not_replay"] += state != table.state or len(moves) != table.row.moves
            found["tables_not_repaired"] += bool(party.ask(f"SELECT 1 FROM {BEHIND} AND id = ?", table.id))
            found["tables_unfinished"] += not party.finished
            found["dead_boards"] += len(party.discord.tables_in(party.room)) - 1
    return {"tables": len(parties), **found}


async def crash(folder: Path, kills: int, games: list[str], seed: int = 0) -> dict[str, float]:
    chance = Random(seed)
    async with StandIn(delay=0.02) as discord, BotProcess(discord, folder) as bot:
        witness, parties = Witness(discord), list[Party]()

        async def seat(game: str) -> None:
            pace = "live" if game == "snipsnap" or (len(parties) % 4 == 3 and game == "snowp") else "async"
            party = Party(
                discord, bot.database, discord.new_room(), game, pace, Random(chance.random()), 4, SHORT.get(game, {})
            )
            parties.append(party)
            await party.sit_down()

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
            for game in Counter(games) - Counter(party.game for party in parties if not party.finished):
                await seat(game)
            await play_some_moves()
            await bot.stop()
            unshown += count("tables WHERE seen_move < moves") > 0
            behind += sum(count(f"moves WHERE table_id = {p.table}") <= witness.latest[p.room.channel] for p in parties)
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
        return asyncio.run(crash(Path(folder), kills, [*installed_games()]))
