"""No picture cuts its words short, lets them leave the picture or runs them into each other, in any language."""

import re
import sys
from datetime import date
from functools import cache, partial
from importlib import import_module
from itertools import combinations, product
from weakref import WeakKeyDictionary

import pytest

from bot.catalog import installed_games
from bot.daily import making
from bot.engine import language
from bot.engine.aim import Aim
from bot.engine.game import LADDER, TABLE, Level
from bot.engine.matches import Entrant, Result, Verdict
from bot.engine.playout import Ply, play_out
from bot.engine.scene import COMPUTER_NAMES, Picture, Player
from bot.engine.standings import Career, Habit, Standing, Tally
from bot.engine.story import scene_of
from bot.games import schnipp
from bot.games.meltdown.model import MeltOwn, Move, Shield
from bot.games.schnipp.model import Flick, Place, Throw
from bot.tournaments import knockout, league
from renderers.elf import hand
from renderers.kit import calendar, encode, menu, overview, standings, text, tournament
from renderers.kit.stage import Sprite
from renderers.meltdown import preview as meltdown_preview
from renderers.schnipp import closeup
from renderers.schnipp import preview as schnipp_preview
from renderers.snowp import board as snowp_board

PLAYERS = [Player(name) for name in COMPUTER_NAMES]
OPTIONS = {"schnipp": schnipp.model.Options(goals=1, thrown_referee=True, poodles=True)}


class Proofreader:
    """Takes the place of the encoders, and looks at where each picture would have had its words."""

    def __init__(self, monkeypatch):
        self.words, self.faults, self.read = WeakKeyDictionary(), set(), 0
        for name in ("_small", "_large"):
            monkeypatch.setattr(text, name, partial(self.letter, getattr(text, name)))
        bearing = Sprite.bearing
        monkeypatch.setattr(Sprite, "bearing", lambda sprite, *pieces: self.bear(bearing(sprite, *pieces), pieces))
        stand_ins = {
            encode.page: lambda image, pieces, alt: self.look(image.size, pieces),
            encode.still: lambda ground, pieces, alt: self.look(ground.pixels.shape[::-1], pieces),
            encode.animation: lambda ground, frames, final, alt: self.look(
                ground.pixels.shape[::-1], final, *(frame.pieces for frame in frames if frame.ms > encode.FRAME_MS)
            ),
        }
        for module in [module for name, module in sys.modules.items() if name.startswith("renderers.")]:
            for encoder, stand_in in stand_ins.items():
                if getattr(module, encoder.__name__, None) is encoder:
                    monkeypatch.setattr(module, encoder.__name__, stand_in)

    def letter(self, draw, words, size, colour, fit, edge):
        sprite = draw(words, size, colour, fit, edge)
        if re.search(r"[^\W\d]{3}", words):
            self.words[sprite] = words
            is_a_name = set(re.findall(r"\w{5,}", words)) <= set(COMPUTER_NAMES) and words.startswith(COMPUTER_NAMES)
            if not is_a_name and text.width_of(words, size) + (size // 8 * 2 if edge else 0) > fit:
                self.faults.add(f"cut short: {words}")
        return sprite

    def bear(self, whole, pieces):
        self.look(whole.image.size, pieces)
        if words := " ".join(self.words[sprite] for sprite, _ in pieces if sprite in self.words):
            self.words[whole] = words
        return whole

    def look(self, size, *frames):
        for pieces in frames:
            inked = [(self.words[sprite], _ink(sprite, box)) for sprite, box in pieces if sprite in self.words]
            self.read += len(inked)
            self.faults |= {f"over the edge: {words}" for words, box in inked if box[0] < 0 or box[2] > size[0]}
            for (words, box), (others, other) in combinations(inked, 2):
                if all(min(box[n + 2], other[n + 2]) - max(box[n], other[n]) > 3 for n in (0, 1)):
                    self.faults.add(f"overlapping: {words} / {others}")
        return Picture(b"", "")


def _ink(sprite, box):
    left, top, right, bottom = sprite.image.getchannel("A").getbbox()
    return box[0] + left, box[1] + top, box[0] + right, box[1] + bottom


@cache
def moments(name):
    """With the most players: the plies around the first move of each kind, and around the last move."""
    game = installed_games()[name].game
    plies = [
        *play_out(
            game, [Level.RANDOM if name == "schnipp" else Level.EASY] * game.seat_counts[-1], "words", OPTIONS.get(name)
        )
    ]
    kinds = {(frozenset(map(type, ply.events)), ply is plies[-1]): ply.number for ply in reversed(plies)}
    return [plies[max(0, number - 2) : number + 1] for number in sorted(kinds.values())]


def panel_picture(name, scene, seat, action):
    """What the mover saw before the move."""
    match name, action:
        case "elf", _:
            return hand.picture(scene)
        case "snowp", _:
            return snowp_board.choosing(scene, Aim(-120.5, 99.5))
        case "meltdown", Move() | MeltOwn() | Shield():
            return meltdown_preview.picture(scene, action)
        case "schnipp", Flick(number, aim):
            return closeup.flick(scene, scene.view.position.pawn(seat % 2, number), aim, aim)
        case "schnipp", Throw(aim):
            return closeup.throw(scene, aim, aim)
        case "schnipp", Place():
            return schnipp_preview.picture(scene, seat % 2, action, scene.view.position.team(seat % 2)[0].number, False)


def career(game):
    records = tuple((language.tr(record.label), "12") for record in game.records)
    return Career(Tally(12, 3, 10), (1500, 1480, 1530), ((PLAYERS[1], Tally(12, 3, 10)),), records)


def game_pictures(name):
    game, renderer = installed_games()[name].game, installed_games()[name].renderer
    players = PLAYERS[: game.seat_counts[-1]]
    for plies in moments(name):
        scene, last = scene_of(game, plies, players), plies[-1]
        yield from (partial(renderer.board, scene), partial(renderer.replay, scene))
        if last.action is not None and last.seat >= 0:
            yield partial(panel_picture, name, scene_of(game, plies[:-1], players, last.seat), last.seat, last.action)
    yield partial(renderer.results, scene)
    yield renderer.guide
    yield lambda: standings.stats(renderer, game.title, PLAYERS[0], career(game))
    yield partial(standings.leaderboard, renderer, game.title, [Standing(1, PLAYERS[0], 1530, 125, True)])
    yield partial(
        overview.picture, PLAYERS[0], [overview.Entry(game.title, renderer, career(game), LADDER, Level.EASY)]
    )


def puzzle_pictures(source):
    """Its start, and its solution. What its other seat is called is cut like any long name, and is not checked."""
    game, made = source.game, making.make(source.game, date(2026, 9, 7))
    steps = (Ply(move, 0, None, step.events, step.state) for move, step in enumerate(made.steps, 1))
    plies = [Ply(0, TABLE, None, (), made.puzzle.state), *steps]

    def draw(shown):
        source.renderer.replay_or_board(scene_of(game, shown, PLAYERS[:2], None, len(shown) - 1))

    return partial(draw, plies[:1]), partial(draw, plies)


def tournament_pictures(source):
    entrants = [Entrant(player, place=min(seed + 1, 3)) for seed, player in enumerate(PLAYERS[:5])]

    def sheet(subtitle, **values):
        return tournament.Sheet(source.renderer, source.game.title, language.tr(subtitle, **values), entrants, "")

    rounds = partial(map, language.tr, ("Quarter-finals", "Semi-finals", "Final"))
    lines = league.standings(5, league.matches(5, {(0, 0): Result(None, Verdict.DRAWN)}))
    yield lambda: tournament.bracket(sheet("The last eight"), knockout.matches(5, {}), [*rounds()])
    yield lambda: tournament.league(sheet("Matches decided: {done} of {total}.", done=100, total=120), lines)
    yield lambda: tournament.podium(sheet("Final result"))


def shelf_entry(source):
    (cog,) = (each for each in vars(import_module(source.cog)).values() if "tagline" in getattr(each, "__dict__", ()))
    return menu.Entry(source.game.title, cog.tagline, cog.suits, source.game.seat_counts, source.renderer)


def pictures():
    """What draws each."""
    games = installed_games()
    for name, source in games.items():
        yield from game_pictures(name)
        yield from puzzle_pictures(source) if source.game.puzzles else ()
    yield from tournament_pictures(games["elf"])  # which has the longest title
    yield partial(menu.picture.__wrapped__, tuple(map(shelf_entry, games.values())))
    today = date(2026, 9, 12)
    yield partial(
        calendar.picture, PLAYERS[0], Habit(today, {today: 0, date(2026, 9, 9): -1}, frozenset(), 1, 1), today
    )


@pytest.fixture
def proofreader(monkeypatch):
    """Guides are cached, so the stand-ins' blank ones must not outlast the test."""
    installed_games()
    for name, module in [*sys.modules.items()]:
        if re.fullmatch(r"renderers\.\w+\.guide", name):
            monkeypatch.setattr(module, "picture", module.picture.__wrapped__)
    return Proofreader(monkeypatch)


@pytest.mark.slow
def test_no_words_are_clipped_in_any_language(proofreader, pseudo_language):
    for draw, spoken in product(pictures(), language.CATALOGUES):
        language.call_in(spoken, draw)
    assert not proofreader.faults, "\n".join(sorted(proofreader.faults))
    assert proofreader.read > 1000
