import io

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.games.snowp import GAME
from renderers.kit import encode
from renderers.kit.text import drawable_name, label
from renderers.snowp import RENDERER


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë", "Zoë"),
        ("Žofie Жук", "Žofie Жук"),
        ("Sam 🎄", "Sam"),
        ("𝓢𝓪𝓶", "Sam"),
        ("🎄🎅", "user"),
        ("محمد", "user"),
        ("雪", "user"),
        ("\u200b", "user"),
        ("@everyone", "@everyone"),
    ],
)
def test_a_name_that_the_fonts_cannot_draw_falls_back_to_the_username(name, drawn):
    assert drawable_name(Player(name, "user")) == drawn


def test_a_long_name_is_cut_to_fit():
    assert 150 < label("W" * 32, fit=200).width <= 202


def test_a_replay_opens_on_the_final_position_for_20_ms_runs_at_25_frames_a_second_and_holds_the_end():
    plies = list(play_out(GAME, [Level.EASY] * 2, "replay"))[:2]
    scene = scene_of(GAME, plies, [Player("Ann"), Player("Bob")])
    board, gif = (Image.open(io.BytesIO(draw(scene).data)) for draw in (RENDERER.board, RENDERER.replay))
    frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(gif)]
    same = [ImageChops.difference(frame, board.convert("RGB")).getbbox() is None for frame, _ in frames]
    assert same == [True, *[False] * (len(frames) - 7), *[True] * 6]
    assert (frames[0][1], frames[5][1], sum(ms for _, ms in frames[-5:])) == (20, 40, 300_000)
    assert frames[-6][1] <= 200  # so the final position is there even if the long frames are dropped
    assert "loop" not in gif.info


@pytest.mark.parametrize(("share", "is_as_long"), [(0.9, True), (0.2, False)])
def test_a_replay_that_would_be_too_large_is_less_smooth_before_it_is_shorter(share, is_as_long, monkeypatch):
    plies = list(play_out(GAME, [Level.EASY] * 6, "replay"))[:5]
    scene = scene_of(GAME, plies, [Player(name) for name in "ABCDEF"], unseen=4)
    monkeypatch.setattr(encode, "MOST_BYTES", 10**7)
    whole = RENDERER.replay(scene)
    monkeypatch.setattr(encode, "MOST_BYTES", round(share * len(whole.data)))
    cut = RENDERER.replay(scene)
    assert len(cut.data) <= encode.MOST_BYTES
    assert (cut.seconds == pytest.approx(whole.seconds, abs=0.05)) == is_as_long
    *_, last = ImageSequence.Iterator(Image.open(io.BytesIO(cut.data)))
    board = Image.open(io.BytesIO(RENDERER.board(scene).data))
    assert ImageChops.difference(last.convert("RGB"), board.convert("RGB")).getbbox() is None
