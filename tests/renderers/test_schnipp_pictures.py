import io
import math
from dataclasses import replace
from itertools import combinations, islice
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence

from bot.engine.aim import Aim
from bot.engine.playout import Ply
from bot.engine.scene import Player
from bot.engine.story import scene_of
from bot.games.schnipp import GAME, forecast, strikes
from bot.games.schnipp.model import Flick, Options
from renderers.kit import theme
from renderers.kit.aid import AID
from renderers.kit.encode import HOLDS_MS
from renderers.schnipp import RENDERER, art, board, closeup, framing, marks, replay
from renderers.schnipp.ground import pixel
from tests.games.schnipp.positions import flick, flick_towards, match, scattered
from tests.wording import said

PLAYERS = [Player("Ann"), Player("Bob")]


def scene(state, step=None):
    plies = [Ply(1, 0, None, (), state), *([Ply(2, 0, None, step.events, step.state)] if step else [])]
    return scene_of(GAME, plies, PLAYERS, 0)


def frames(picture):
    """Without the 20 ms moments in which a large change is drawn part by part."""
    film = Image.open(io.BytesIO(picture.data))
    every = enumerate(islice(ImageSequence.Iterator(film), max(1, film.n_frames - len(HOLDS_MS))))
    return [frame.convert("RGB") for number, frame in every if number == 0 or frame.info["duration"] > 20]


def count(image, colour, box):
    pixels = image.crop(box).getcolors(1 << 16)
    return sum(n for n, found in pixels if max(abs(a - b) for a, b in zip(found, colour, strict=True)) < 14)


def around(spot, radius, pixel=pixel):
    x, y = map(round, pixel(spot))
    return x - radius, y - radius, x + radius, y + radius


def test_pieces_are_big_enough_for_a_phone():
    assert min(art.BALL, art.PAWN) * 2 >= 36


@pytest.mark.parametrize(
    "change",
    [
        {"score": (1, 0)},
        {"yellows": (1, 0)},
        {"roll": 5},
        {"flicks": ((0, 1),)},
        {"referee": (300.0, 300.0)},
        {"poodles": ((300.0, 300.0),)},
        {"options": Options(surface="clay")},
    ],
)
def test_the_picture_shows(change):
    plain, changed = (RENDERER.board(scene(state)) for state in (match(), match(**change)))
    assert ImageChops.difference(frames(plain)[0], frames(changed)[0]).getbbox()
    assert len(changed.data) < 150_000


def test_the_alt_text_gives_an_aim_that_works():
    state = match((500, 170), {1: (450, 150)})
    angle, power = RENDERER.board(scene(state)).alt.split("Shoot at goal: ")[1].split(". ")[0].split("° at power ")
    assert flick(state, 1, float(angle.replace("−", "-")), float(power)).state.position.score == (1, 0)


def test_a_goal_is_celebrated_with_the_ball_in_the_net_and_the_replay_opens_and_ends_on_the_board():
    state = match((500, 140), {1: (465, 120)})
    shown = scene(state, flick(state, power=60))
    picture = RENDERER.replay(shown)
    first, *middle, cheer, last = frames(picture)
    assert first.tobytes() == last.tobytes() == frames(RENDERER.board(shown))[0].tobytes()
    banner = board.banner("GOAL!").box
    assert count(middle[0], theme.GOLD, banner) == 0 and count(cheer, theme.GOLD, banner) > 3000
    net = around((625, 233), 12)
    assert count(cheer, theme.SNOW, net) > 90 > count(middle[0], theme.SNOW, net)
    assert len(picture.data) < 400_000


def test_a_felled_pawn_is_seen_lying_down_and_then_stands_again():
    state = match((400, 100), {1: (200, 200)}, {1: (250, 200)})
    step = flick_towards(state, 1, (250, 200), 50)
    shown = scene(state, step)
    *_, lying, _card, last = frames(RENDERER.replay(shown))
    x, y = map(round, pixel(step.state.position.pawn(1, 1).at))
    above, beside, skin = (x - 14, y - 46, x + 14, y - 26), (x + 26, y - 14, x + 46, y + 14), art.KITS[1].skin
    assert count(lying, skin, beside) > 60 and count(lying, skin, above) == 0
    assert count(last, skin, above) > 60 and count(last, skin, beside) == 0


def test_however_long_the_absence_a_replay_is_one_long_move_at_most():
    state = match(orange={1: (250, 200)})
    one = scene(state, flick(state, power=20))
    longest, longer = (replace(one, turns=one.turns * n, unseen=n) for n in (replay.MOST_FLICKS, 30))
    assert RENDERER.replay(longest).seconds == RENDERER.replay(longer).seconds > 3 * RENDERER.replay(one).seconds


@pytest.mark.parametrize(("aid", "angle", "arrow"), [(True, -10, True), (True, 10, False), (False, -10, False)])
def test_the_arrow_points_the_way_that_the_ball_goes_unless_the_aid_is_cut_down(aid, angle, arrow):
    state = match((200, 200), {1: (120, 200)}, options=Options(aim_aid=aid))
    x, y = flick(state, 1, -10, 45).state.position.ball
    share = 30 / ((x - 200) ** 2 + (y - 200) ** 2) ** 0.5
    image, frame = aimed(state, Aim(angle, 45))
    on_its_way = around((200 + (x - 200) * share, 200 + (y - 200) * share), 3, frame.pixel)
    assert (count(image, theme.SNOW, on_its_way) > 20) is arrow


def aimed(state, aim, chosen=None):
    arguments = state.position.pawn(0, 1), aim, chosen or aim
    return frames(closeup.flick(scene(state), *arguments))[0], closeup.flick_frame(state.position, *arguments)


@pytest.mark.parametrize("aid", [True, False])
def test_the_ring_is_at_the_referee_who_shields_the_ball_unless_the_aid_is_cut_down(aid):
    state = match((380, 200), {1: (160, 200)}, referee=(300.0, 200.0), options=Options(aim_aid=aid))
    image, frame = aimed(state, Aim(0, 80))
    at_the_referee, at_the_ball = (count(image, AID, around((x, 184), 14, frame.pixel)) for x in (267, 350))
    assert (at_the_referee > 20) is aid and at_the_ball == 0


def test_without_the_aid_the_frame_and_the_words_do_not_give_the_contact_away():
    state = match((380, 200), {1: (160, 200)}, referee=(300.0, 200.0), options=Options(aim_aid=False))
    soft, hard = (closeup.flick(scene(state), state.position.pawn(0, 1), Aim(0, n), Aim(0, n)) for n in (55, 80))
    assert soft.data == hard.data and said("meets") not in hard.alt


def test_the_aim_picture_is_a_short_close_up_that_holds_still_under_nudges():
    state, chosen = match((450, 200), {1: (380, 190)}, {1: (570, 200)}), Aim(0, 60)
    image, frame = aimed(state, chosen)
    assert image.size == (960, 640) and frame.zoom == 2 and frame.shows((450, 200)) and frame.shows((600, 200))
    nudged = (chosen.nudged(angle, power) for angle in (-16, -2, 2, 16) for power in (-24, 0, 24))
    assert {closeup.flick_frame(state.position, state.position.pawn(0, 1), aim, chosen) for aim in nudged} == {frame}


def test_the_frame_shows_the_pawn_and_its_ring_however_far_the_aim_is_nudged():
    chance = Random("frames")
    for position in (scattered(chance) for _ in range(300)):
        pawn, aim = position.pawn(0, 1), Aim.random(chance)
        frame = closeup.flick_frame(position, pawn, aim, chance.choice([aim, Aim.random(chance)]))
        assert frame.shows(pawn.at) and frame.shows(forecast.of_flick(position, pawn, aim).at)


@pytest.mark.parametrize("corner", [(-40, -40), (640, 440)])
@pytest.mark.parametrize("power", [5, 65, 100])
def test_a_frame_in_the_corner_of_the_board_is_as_large_as_any(corner, power):
    image, _ = aimed(match((corner[0], 200), {1: corner}), Aim(-10, power))
    assert image.size == (framing.SIZE[0], framing.SIZE[1] + closeup.BAR)


def test_a_replay_ends_on_the_still_when_a_pawn_slides_up_to_the_headline():
    state = match(orange={1: (0, 40)})
    shown = scene(state, flick_towards(state, 1, (0, -40), 22))
    assert frames(RENDERER.replay(shown))[-1].tobytes() == frames(RENDERER.board(shown))[0].tobytes()


@pytest.mark.parametrize(("ball", "at", "are_behind"), [((300, 200), (200, 200), True), ((12, 165), (-22, 170), False)])
def test_the_letters_can_be_read_even_at_the_boards_edge(ball, at, are_behind):
    position, aim = match(ball, {1: at}, options=Options(aim_aid=False)).position, Aim(0, 50)
    pawn = position.pawn(0, 1)
    frame = closeup.flick_frame(position, pawn, aim, aim, (120, 150))
    spots = marks.letter_spots(position, pawn, frame, strikes.around(position, pawn, aim)).values()
    assert len(spots) == 5 and min(math.dist(*pair) for pair in combinations(spots, 2)) >= marks.APART
    assert all(x >= marks.MARK and (x < frame.pixel(ball)[0]) is are_behind for x, _ in spots)


def test_a_clearance_is_explained_by_the_danger_that_it_ends():
    state = match((50, 200), {1: (50, 150)}, {1: (110, 200)})
    told = RENDERER.commentary.explain(GAME.view(state, 0), 0, Flick(1, Aim(0, 35)), ["Ann", "Bob"])
    assert said("eases the danger") in told and said("no nearer") not in told


@pytest.mark.parametrize(
    ("by", "told"),
    [
        ((40, 68), "40 to the right and 68 down"),
        ((40, -68), "40 to the right and 68 up"),
        ((-40, 68), "40 to the left and 68 down"),
        ((-40, -68), "40 to the left and 68 up"),
    ],
)
def test_the_flag_is_described_by_its_directions_with_no_minus(by, told):
    position = GAME.start(Options(), 2, 0, Random(0)).state.position
    flag = position.ball[0] + by[0], position.ball[1] + by[1]
    assert f"the flag is {told}." in marks.in_words(position, position.pawns[0], {"C": Aim(0, 90)}, flag)
