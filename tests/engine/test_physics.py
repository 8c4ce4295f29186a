import math
from itertools import combinations

import pymunk
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.motion import Motion
from bot.engine.physics import GRAVITY, MIN_REBOUND, Disc, Edge, Rim, slide

RIM = Rim(hop_in=300, hop_out=400, grip=0.3)


@pytest.mark.parametrize(("speed", "friction"), [(100, 0.2), (900, 0.15), (1500, 0.35)])
def test_a_free_slide_stops_after_v_squared_over_two_mu_g(speed, friction):
    result = slide([Disc((0, 0), 10, 1, friction, (0.6 * speed, -0.8 * speed))], 0.5)
    distance = speed**2 / (2 * friction * GRAVITY)
    assert result.rest[0] == pytest.approx((0.6 * distance, -0.8 * distance))
    assert result.seconds == pytest.approx(speed / (friction * GRAVITY))


@pytest.mark.parametrize(("mass", "restitution"), [(1, 1.0), (1, 0.4), (4, 0.6), (0.25, 0.9)])
def test_a_head_on_collision_follows_the_formula(mass, restitution):
    result = slide([Disc((0, 0), 10, mass, 0.2, (800, 0)), Disc((70, 0), 10, 1, 0.2)], restitution)
    arriving = math.sqrt(800**2 - 2 * 0.2 * GRAVITY * 50)
    assert result.legs[0][1][3] == pytest.approx(arriving * (mass - restitution) / (mass + 1), abs=1e-6)
    assert result.legs[1][0][3] == pytest.approx(arriving * mass * (1 + restitution) / (mass + 1))


def in_pymunk(discs, restitution, hertz=20_000):
    space, bodies = pymunk.Space(), []
    space.collision_slop = 0.001
    for disc in discs:
        body = pymunk.Body(disc.mass, math.inf)
        body.position, body.velocity = disc.at, disc.velocity
        shape = pymunk.Circle(body, disc.radius)
        shape.elasticity = math.sqrt(restitution)
        space.add(body, shape)
        bodies.append(body)
    while any(body.velocity.length for body in bodies):
        space.step(1 / hertz)
        for body, disc in zip(bodies, discs, strict=True):
            speed = max(0, body.velocity.length - disc.friction * GRAVITY / hertz)
            body.velocity = body.velocity.normalized() * speed
    return [tuple(body.position) for body in bodies]


@pytest.mark.parametrize(
    ("offset", "velocity"), [(0, (0, 0)), (6, (0, 0)), (-14, (0, 0)), (40, (0, -520)), (5, (-400, 0))]
)
def test_two_body_collisions_agree_with_pymunk(offset, velocity):
    discs = [Disc((0, 0), 12, 4, 0.3, (1000, 0)), Disc((90, offset), 7, 1, 0.35, velocity)]
    ours = slide(discs, 0.6)
    assert ours.contacts
    for mine, theirs in zip(ours.rest, in_pymunk(discs, 0.6), strict=True):
        assert math.dist(mine, theirs) < 1.0


def test_a_fixed_disc_does_not_move_and_returns_the_other():
    result = slide([Disc((0, 0), 10, 1, 0.2, (800, 0)), Disc((40, 0), 10)], 0.5)
    assert result.rest[1] == (40, 0)
    assert result.rest[0][0] < 0


def test_a_disc_stops_where_its_centre_passes_an_edge():
    result = slide([Disc((0, 0), 10, 1, 0.2, (900, 900))], 0.5, [Edge((1, 0), 100)])
    assert (result.rest[0], result.fallen) == (pytest.approx((100, 100)), {0})


@pytest.mark.parametrize(("speed", "hops"), [(290, [False]), (420, [True]), (520, [True, False]), (900, [True, True])])
def test_a_fast_rim_hops_a_disc_and_a_slow_one_pushes_it_from_outside_or_inside(speed, hops):
    result = slide([Disc((0, 0), 24, 8, 0.2, (speed, 0), RIM), Disc((32.001, 0), 8, 1, 0.3)], 0.4)
    assert [contact.hop for contact in result.contacts][: len(hops)] == hops
    assert (math.dist(*result.rest) < 24) == (hops in ([True], [True, False]))


@st.composite
def tables(draw, rim=None):
    """A shooter, and a crowd of discs on a jittered grid in which some nearly touch."""
    angle, speed = draw(st.floats(-0.7, 0.7)), draw(st.floats(1, 2500))
    discs = [Disc((-60, 0), 24 if rim else 12, 8, 0.2, (speed * math.cos(angle), speed * math.sin(angle)), rim)]
    for column, row in draw(st.sets(st.tuples(st.integers(0, 4), st.integers(-2, 2)), min_size=1, max_size=16)):
        at = (17 * column + draw(st.floats(0, 1)), 17 * row + draw(st.floats(0, 1)))
        discs.append(Disc(at, 8, draw(st.sampled_from([1, 4] if rim else [1, 4, math.inf])), draw(st.floats(0.1, 0.4))))
    return discs, draw(st.floats(0.2, 0.95))


def energy(discs, result, time):
    total = 0
    for disc, legs in zip(discs, result.legs, strict=True):
        if begun := [leg for leg in legs if leg[0] <= time]:
            since, _, _, vx, vy, braking = begun[-1]
            total += disc.mass * max(0, math.hypot(vx, vy) - braking * (time - since)) ** 2 / 2
    return total


@settings(max_examples=150)
@given(st.one_of(tables(), tables(RIM)))
def test_a_slide_ends_gains_no_energy_and_nothing_passes_through_or_rests_on_anything(table):
    discs, restitution = table
    result = slide(discs, restitution)
    assert not result.cut_short
    assert result.seconds < 5

    last = energy(discs, result, 0)
    for contact in result.contacts:
        now = energy(discs, result, contact.time)
        at_once = sum(other.time == contact.time for other in result.contacts)
        assert now <= last + at_once * 8 * MIN_REBOUND**2 / 2  # the most that the least rebound can add
        last = now

    motion, hopped = Motion.of(result), {contact.second for contact in result.contacts if contact.hop}
    solid = [(i, j) for i, j in combinations(range(len(discs)), 2) if not (i == 0 and j in hopped)]
    for i, j in solid:
        assert math.dist(result.rest[i], result.rest[j]) > discs[i].radius + discs[j].radius - 0.001
    for step in range(60):
        spots = motion.at(result.seconds * (step / 60) ** 2)
        for i, j in solid:
            apart = math.dist(spots.get(i, discs[i].at), spots.get(j, discs[j].at))
            assert apart > discs[i].radius + discs[j].radius - 0.5  # stored tracks are rounded


@given(st.floats(-18.9, 18.9), st.floats(1000, 20_000))
def test_no_speed_takes_a_disc_through_another(offset, speed):
    assert slide([Disc((0, 0), 12, 4, 0.3, (speed, 0)), Disc((100, offset), 7)], 0.6).contacts
