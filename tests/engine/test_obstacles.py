"""Walls, discs that ignore things, and lines that are crossed."""

import math
from itertools import pairwise

import pymunk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.aim import Aim, Launcher
from bot.engine.physics import GRAVITY, Disc, Edge, Wall, slide
from bot.games.schnipp.crossing import first_crossing

FRICTION, RADIUS = 0.3, 10.0
WALL = Wall((100.0, -50.0), (100.0, 50.0))


def flicked(at, distance, degrees=0.0, **more):
    speed, way = math.sqrt(2 * FRICTION * GRAVITY * distance), math.radians(degrees)
    return Disc(at, RADIUS, 1.0, FRICTION, (speed * math.cos(way), speed * math.sin(way)), **more)


@pytest.mark.parametrize(("start", "degrees", "rest"), [(0.0, 0, 40.0), (200.0, 180, 160.0)])
def test_a_wall_is_solid_from_both_sides(start, degrees, rest):
    result = slide([flicked((start, 0.0), 290, degrees)], 0.5, walls=[WALL])
    assert result.rest[0] == pytest.approx((rest, 0), abs=1e-6)
    (contact,) = result.contacts
    assert (contact.first, contact.second) == (0, 1)
    assert contact.jolts == pytest.approx((1.5 * math.sqrt(2 * FRICTION * GRAVITY * 200), 0))


def test_a_disc_that_stops_short_or_goes_past_the_end_misses_the_wall():
    assert slide([flicked((0.0, 0.0), 89)], 0.5, walls=[WALL]).contacts == ()
    assert slide([flicked((0.0, 61.0), 300)], 0.5, walls=[WALL]).rest[0] == pytest.approx((300, 61))


def test_a_disc_passes_through_a_wall_that_it_ignores_and_no_other():
    walls = [WALL, Wall((200.0, -50.0), (200.0, 50.0))]
    result = slide([flicked((0.0, 0.0), 230, ignores=frozenset({1}))], 0.5, walls=walls)
    assert [contact.second for contact in result.contacts] == [2]


@pytest.mark.parametrize("who", [0, 1])
def test_either_of_two_discs_may_ignore_the_other(who):
    ignores = [frozenset({1 - who}) if disc == who else frozenset() for disc in (0, 1)]
    discs = [flicked((0.0, 0.0), 100, ignores=ignores[0]), Disc((50.0, 0.0), RADIUS, 1.0, FRICTION, ignores=ignores[1])]
    assert slide(discs, 0.5).rest == (pytest.approx((100, 0)), (50, 0))


@given(st.floats(-89, 89), st.floats(-45, 45), st.floats(1, 5000), st.floats(0, 1))
def test_nothing_gets_through_a_wall_with_closed_ends(degrees, y, distance, restitution):
    """The second disc is driven into the wall by the first, and can be trapped between them."""
    ends = [Disc(end, 2.0) for end in (WALL.start, WALL.end)]
    discs = [flicked((55.0, y), distance, degrees), Disc((85.0, 0.0), RADIUS, 0.25, FRICTION), *ends]
    result = slide(discs, restitution, walls=[WALL])
    assert not result.cut_short
    for legs in result.legs[:2]:
        for (_, ax, ay, *_), (_, bx, by, *_) in pairwise(legs):
            if (ax - 100) * (bx - 100) < 0:
                assert abs(ay + (by - ay) * (100 - ax) / (bx - ax)) > 50


@pytest.mark.parametrize("degrees", [-25, -10, 5, 20])
def test_pymunk_agrees_on_a_rebound(degrees):
    disc, space, step = flicked((0.0, 0.0), 300, degrees), pymunk.Space(), 1 / 4000
    body = pymunk.Body(1, math.inf)
    body.velocity = disc.velocity
    ball, wall = pymunk.Circle(body, RADIUS), pymunk.Segment(space.static_body, WALL.start, WALL.end, 0)
    ball.elasticity, wall.elasticity = 0.6, 1.0
    space.add(body, ball, wall)
    while (speed := body.velocity.length) > FRICTION * GRAVITY * step:
        body.velocity *= 1 - FRICTION * GRAVITY * step / speed
        space.step(step)
    assert math.dist(slide([disc], 0.6, walls=[WALL]).rest[0], body.position) < 1


def test_the_first_line_crossed_is_found_with_its_time_and_place():
    far, near = Edge((1, 0), 90), Edge((0, 1), 30)
    result = slide([flicked((0.0, 0.0), 200, 30)], 0.5)
    crossing = first_crossing(result, 0, [far, near])
    assert crossing.line is near and crossing.at == pytest.approx((30 * math.sqrt(3), 30))
    assert crossing.time == pytest.approx(result.seconds * (1 - math.sqrt(140 / 200)))
    assert first_crossing(result, 0, [Edge((1, 0), 180)]) is None


def test_a_crossing_counts_though_the_disc_bounces_back():
    result = slide([flicked((0.0, 0.0), 290)], 0.5, walls=[WALL])
    assert result.rest[0][0] < 80 and first_crossing(result, 0, [Edge((1, 0), 80)]).at == pytest.approx((80, 0))


def test_a_launcher_finds_the_contact_that_the_solver_does():
    start, ball = Launcher((0.0, 0.0), (100.0, 0.0), 400, FRICTION), Disc((100.0, 0.0), RADIUS, 1.0, FRICTION)
    aim = Aim(7, 50)
    result = slide([Disc(start.origin, RADIUS, 1.0, FRICTION, start.velocity(aim)), ball], 0.5)
    assert start.meets(aim, ball.at, 2 * RADIUS) == pytest.approx(result.legs[0][1][1:3])
    assert [start.meets(miss, ball.at, 2 * RADIUS) for miss in (Aim(12, 50), Aim(0, 19), Aim(180, 50))] == [None] * 3
