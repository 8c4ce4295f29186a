import io

from PIL import Image, ImageChops, ImageSequence

from bot.engine.game import TABLE
from bot.engine.playout import Ply
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.games.elf import GAME
from bot.games.elf.cards import COLOUR, total
from bot.games.elf.model import Defend, Throw
from renderers.elf import RENDERER, board, guide, park, replay
from renderers.kit.encode import HOLDS_MS
from tests.games.elf.positions import A, B, C, Loaded, cards, table

NAMES = ["Ann", "Bob", "Cat", "Dan"]
CHAIN = (A, Throw(cards("r2 wild"), C), "right draw2"), (B, Defend(cards("left")), "draw1")


def scene_after(*moves, unseen=1):
    plies = [Ply(0, TABLE, None, (), table("r2 wild g1", "left g1", "r3 r1 b1", "b2", hits=(2, 0, 0, 0)))]
    for number, (seat, action, rolls) in enumerate(moves, 1):
        step = GAME.apply(plies[-1].state, seat, action, Loaded(rolls))
        plies.append(Ply(number, seat, action, step.events, step.state))
    return scene_of(GAME, plies, [Player(name) for name in NAMES], unseen=unseen)


def test_the_text_tells_the_story_of_the_throw():
    scene = scene_after(*CHAIN, (C, Defend(cards("r3 r1")), ""))
    assert [RENDERER.narrate(event, NAMES) for turn in scene.turns for event in turn.events] == [
        "❤️ Ann threw red 3 (red 2 + wild) at Cat.",
        "💨 Cat rolled Dodge Right. It flew on at Bob.",
        "🎲 Bob rolled Draw 2.",
        "💨 Bob dodged left with a Buddy. It flew on at Cat.",
        "🎲 Cat rolled Draw 1.",
        "↩️ Cat countered with red 3 + 1.",
        "💥 Ann was hit by the counter, and is **knocked down**!",
    ]
    assert board.legs(scene.view.position.snowball) == [(A, C), (C, B), (B, C), (C, A)]


def test_the_alt_text_has_the_hits_the_hand_sizes_and_the_path():
    picture = RENDERER.board(scene_after(*CHAIN))
    assert "Cat faces red 3" in picture.alt and "Ann, 2 hits taken, 1 card" in picture.alt
    assert "Ann → Cat → Bob → Cat" in picture.alt
    assert len(picture.data) < 150_000


def test_a_replay_flies_only_what_is_new_and_ends_on_the_board():
    short, long = (RENDERER.replay(scene_after(*CHAIN, unseen=unseen)) for unseen in (1, 2))
    assert round(long.seconds / short.seconds) == 3 and len(long.data) < 400_000
    film, still = (Image.open(io.BytesIO(p.data)) for p in (long, RENDERER.board(scene_after(*CHAIN))))
    film.seek(film.n_frames - 1)
    assert film.convert("RGB").tobytes() == still.convert("RGB").tobytes()


def test_a_hit_that_is_taken_bursts_on_the_victim_and_nothing_flies():
    film = Image.open(io.BytesIO(RENDERER.replay(scene_after(*CHAIN, (C, Defend(), ""))).data))
    frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(film)]
    before, *bursting = [frame for frame, milliseconds in frames[: -1 - len(HOLDS_MS)] if milliseconds > 20]
    x, y = park.SPOTS[4][C]
    assert len(bursting) == len(replay.BURST)
    for frame in bursting:
        left, top, right, bottom = ImageChops.difference(before, frame).getbbox()
        assert x - 90 < left < right < x + 90 and y - 90 < top < bottom < y + 90


def test_the_guide_defends_against_the_throw_that_it_shows():
    assert COLOUR[guide.THROWN[0]] == COLOUR[guide.BLOCK] == COLOUR[guide.COUNTER]
    assert total(guide.THROWN) == total((guide.BLOCK,)) < total((guide.COUNTER,))
