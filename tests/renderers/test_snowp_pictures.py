import io
import math
import re
from dataclasses import replace
from random import Random

import numpy as np
from PIL import Image

from bot.engine.aim import Aim
from bot.engine.game import TABLE, Level
from bot.engine.playout import Ply, play_out
from bot.engine.scene import Player, Scene
from bot.engine.story import scene_of
from bot.games.snowp import GAME, field, shots
from bot.games.snowp.model import Bell, Carry, Colour, Options, View
from renderers.kit import furniture
from renderers.kit.aid import AID
from renderers.snowp import art, board, marks
from tests.wording import said


def test_only_a_sealed_choice_is_called_secret_and_not_a_change_to_the_table():
    def called_secret(*plies):
        pieces = board.layout(scene_of(GAME, plies, [Player("Ann"), Player("Bob")]))
        return furniture.caption("A choice was made in secret", board.CAPTION_Y) in pieces

    games = (list(play_out(GAME, [Level.EASY] * 2, f"tie {number}")) for number in range(40))
    before, sealed = next(
        (plies[ply.number - 1], ply)
        for plies in games
        for ply in plies
        if isinstance(ply.action, Carry) and not ply.events
    )
    assert called_secret(before, sealed)
    assert not called_secret(before, Ply(sealed.number, TABLE, None, (), before.state))


def test_an_empty_slot_on_a_sled_is_one_solid_shape():
    for colour in Colour:
        slot = art.sled_bell(colour, held=False).image
        body = slot.crop((slot.width // 2 - 7, slot.height // 2 - 7, slot.width // 2 + 7, slot.height // 2 + 7))
        ((_, (*_, opacity)),) = body.getcolors()
        assert opacity == 255


def aiming(bells, aim, aim_aid=True):
    position = replace(GAME.start(Options(aim_aid=aim_aid), 2, 0, Random(0)).state.position, bells=bells)
    picture = board.choosing(Scene(View(position, 0), (Player("Ann"), Player("Bob")), waiting=(0,)), aim)
    red = np.argwhere((np.asarray(Image.open(io.BytesIO(picture.data)).convert("RGB")) == AID).all(axis=2))
    return picture.alt, red[:, 1].max()


ROW = tuple(Bell(Colour.BLUE, (x, 0)) for x in (-46, 0, 46))


def test_the_marker_is_where_the_ring_really_stops():
    aim, start = Aim(0, 75), field.launcher(0, 2)
    stop = field.shoot(ROW, start, aim).ring
    alt, rightmost = aiming(ROW, aim)
    assert start.stop(aim)[0] - stop[0] > 30
    assert abs(rightmost - art.RING - board.pixel(stop)[0]) < 8
    assert said("A steady hand catches") in alt


def test_the_aid_names_what_it_would_catch_and_not_what_the_marker_covers():
    pushed, solved = field.launcher(0, 2).aim_at((-52, 0)), shots.aim_for(ROW[1], ROW, field.launcher(0, 2))
    assert said("A steady hand catches nothing") in aiming(ROW, pushed)[0]
    assert "A steady hand catches B (blue)." in aiming(ROW, solved)[0]


def test_without_the_aid_the_marks_are_free_slides_whatever_is_in_the_way():
    (alt, rightmost), (_, on_empty_ice) = (aiming(bells, Aim(0, 54), aim_aid=False) for bells in (ROW, ROW[:1]))
    assert rightmost == on_empty_ice and said("steady hand") not in alt
    assert "42 slides 151 mm, 48 slides 173 mm, 54 slides 194 mm, 60 slides 216 mm and 66 slides 238 mm" in alt


def test_the_numbers_in_the_alt_text_catch_their_bells():
    numbers = re.findall(r"[A-C] blue (-?\d+)° (\d+)", aiming(ROW, Aim(0, 75))[0])
    caught = [shots.catches(n, ROW, field.launcher(0, 2), Aim(*map(int, aim))) for n, aim in enumerate(numbers)]
    assert caught == [True] * 3


def test_a_marks_number_steps_aside_for_a_bell():
    stops, bells = [(x, 0) for x in range(0, 250, 50)], [(100, 58), (150, -58)]
    spots = marks.number_spots(stops, (1, 0), bells)
    assert min(math.dist(spot, bell) for spot in spots for bell in bells) >= marks.CLEAR
    assert [x for x, _ in spots] == [x for x, _ in stops] and sorted(abs(y) for _, y in spots)[:4] == [58] * 4
