import io
from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.engine import language
from bot.engine.game import Level
from bot.engine.playout import play_out
from bot.engine.scene import Player, Scene, Turn
from bot.engine.story import scene_of
from bot.games.meltdown import GAME, comet, rules
from bot.games.meltdown.model import Route, Snowman
from renderers.kit import furniture, theme
from renderers.meltdown import RENDERER, board, crowd, preview, terrain, trail
from tests.games.meltdown.positions import at, move, position, snowman, step

PLAYERS = tuple(Player(name * 32) for name in "ABCD")
HEAP = tuple(Snowman(seat, at("b2"), size) for seat in range(4) for size in (1, 2, 3, 3))
FOUR = position(". M3 . C1  . S3 . .  . M3M2A1 . .  . . . A3", coins=(1, 1, 1, 1))


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


def differ(a, b):
    return ImageChops.difference(a.convert("RGB"), b.convert("RGB")).getbbox() is not None


def drawn(state):
    return RENDERER.board(Scene(state, PLAYERS))


@pytest.mark.parametrize("count", range(1, 17))
def test_any_number_of_snowmen_stay_on_their_tile_and_none_is_smaller_than_36_pixels(count):
    x, y = terrain.middle(at("b2"))
    boxes = [placed.box for _, placed in crowd.on_tile(at("b2"), HEAP[:count])]
    assert len(set(boxes)) == count
    for left, top, right, bottom in boxes:
        assert min(right - left, bottom - top) >= 36
        assert max(x - left, right - x, y - top, bottom - y) <= terrain.PITCH / 2 + 8


def test_with_all_sixteen_on_one_tile_each_ones_size_can_be_seen_and_the_alt_text_is_whole():
    state = replace(FOUR, snowmen=HEAP, fields=(None, *[at("b2")] * 3), coins=(10, 4, 4, 3), clocks=(2, 3, 0, 1))
    picture = drawn(state)
    assert picture.alt.count("b2(") == 16 and picture.alt.endswith("Arms NE-SW.")
    for index, one in enumerate(HEAP):
        other = (*HEAP[:index], one._replace(size=one.size % 3 + 1), *HEAP[index + 1 :])
        assert differ(*(opened(p).crop((0, 0, 960, 900)) for p in (picture, drawn(replace(state, snowmen=other)))))


def test_coins_clocks_fields_and_the_end_of_hold_ups_all_show():
    changes = {"coins": (1, 2, 1, 1), "clocks": (0, 1, 0, 0), "fields": (None, 1, None, None), "turns_without_melt": 24}
    pictures = [drawn(FOUR), *(drawn(replace(FOUR, **{name: value})) for name, value in changes.items())]
    assert all(a.data != b.data for a, b in combinations(pictures, 2))


def test_a_wrapped_diagonal_leaves_by_one_edge_and_its_number_comes_back_on_the_opposite_one():
    (stride,) = trail.strides(at("d2"), Route((1, 1), 1, 0))
    assert stride.end == terrain.middle(at("a3"))
    assert (stride.leaves[0] - stride.enters[0], stride.leaves[1]) == (4 * terrain.PITCH, stride.enters[1])
    ones = [p for p in trail.signs(at("d2"), Route((1, 1), 1, 0)) if p.sprite is terrain.tag("1", theme.SNOW)]
    assert len(ones) == 2


def test_the_private_picture_lights_and_prices_exactly_the_tiles_in_reach():
    plan = move("S3 b2", "b4")
    picture, routes = preview.picture(Scene(FOUR, PLAYERS), plan), rules.destinations(FOUR, snowman("S3 b2"))
    image = opened(picture).convert("RGB")
    for square in comet.SQUARES:
        lit = sum(image.getpixel(terrain.within(square, -88, -30))) > 500
        assert lit == (square in routes or square == at("b2"))
        if square in routes and square != plan.to:  # whose price is in the caption
            red, green, _ = image.getpixel(terrain.within(square, -74, 74))
            assert (red > green) == bool(routes[square].cost)
    assert "a1 1 coin; b1 free, hits BBB" in picture.alt


def test_the_replay_opens_and_ends_on_the_board_and_moves_in_between():
    played = step(FOUR, move("S3 b2", "b3", "M2"))
    scene = Scene(played.state, PLAYERS, (1,), (Turn(0, FOUR, played.events, played.state),), unseen=1)
    replay, board = opened(RENDERER.replay(scene)), opened(RENDERER.board(scene))
    for frame, moving in ((0, False), (3, True), (replay.n_frames - 1, False)):
        replay.seek(frame)
        assert differ(replay, board) == moving
    assert RENDERER.replay(replace(scene, unseen=0)) is None


def test_pictures_of_a_four_player_game_stay_small():
    plies = list(play_out(GAME, [Level.EASY] * 4, "sizes"))
    for index in range(3, len(plies), 12):
        scene = scene_of(GAME, plies[index - 3 : index + 1], PLAYERS, unseen=3)
        assert len(RENDERER.board(scene).data) < 150_000
        assert len(RENDERER.replay(scene).data) < 400_000


@pytest.mark.parametrize(
    ("to", "words"), [("b4", "b2 to b4: 2 down, free"), ("c2", "b2 to c2: 1 to the right, 1 coin")]
)
def test_the_chosen_tiles_price_is_in_the_caption(to, words):
    caption, ground = furniture.caption(words, board.CAPTION_Y), board.background(FOUR.tiles, 4)
    drawn = opened(preview.picture(Scene(FOUR, PLAYERS), move("S3 b2", to))).crop(caption.box)
    assert drawn.tobytes() == ground.compose([caption], caption.box).tobytes()


def test_a_move_of_more_than_a_lap_is_marked_with_its_last_step_alone():
    _, *tags = trail.signs(at("a1"), Route((1, 0), 6, 0))
    assert [tag.sprite for tag in tags] == [terrain.tag("6", theme.SNOW)]


@pytest.mark.parametrize("spoken", ["en", "de", "es"])
def test_a_price_tag_has_the_menus_word_for_free_and_leaves_room_for_the_hit(spoken):
    with language.speaking(spoken):
        assert language.trc("a small tag on a tile", "free") == language.trc("costs no coin", "free")
        for cost in (0, 1):
            price, hit = preview._price_tags(at("b2"), cost, hits=True, is_packed=False)
            assert price.sprite.width + hit.sprite.width <= 2 * 92
