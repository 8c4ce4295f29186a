from random import Random
from statistics import mean, stdev

import pytest

from bot.engine.aim import Aim, Launcher, read_aim
from bot.engine.physics import Disc, slide
from tests.refusals import refused


@pytest.mark.parametrize(
    ("typed", "angle"),
    [
        ("12,5", 12.5),
        ("+12.5°", 12.5),
        ("−7", -7),
        ("– 7", -7),
        (" -180 ", -180),
        (".5", 0.5),
        ("12º", 12),
        ("12˚", 12),
        ("１２", 12),
        ("30 deg", 30),
        ("5.", 5),
    ],
)
def test_angles_are_read_as_people_type_them(typed, angle):
    assert read_aim(typed, "50").angle == angle


@pytest.mark.parametrize("typed", ["80", "80 %", "80%", "+80", "80,0", "80\u00a0%"])
def test_powers_are_read_as_people_type_them(typed):
    assert read_aim("0", typed).power == 80


@pytest.mark.parametrize(
    "typed", ["", "left", "nan", "inf", "-inf", "1e2", "181", "1_0", "1,2,3", "--5", "50%", "9" * 5000]
)
def test_any_other_angle_says_what_is_allowed(typed):
    with refused("bad_angle"):
        read_aim(typed, "50")


@pytest.mark.parametrize("typed", ["0", "0.9", "100.1", "-5", "NaN", "Infinity", "hard", "50°"])
def test_any_other_power_says_what_is_allowed(typed):
    with refused("bad_power"):
        read_aim("0", typed)


def test_nudges_wrap_the_angle_and_stop_at_the_ends_of_the_power():
    assert Aim(175, 95).nudged(10, 10) == Aim(-175, 100)
    assert Aim(0.1, 5).nudged(-0.1, -10) == Aim(0, 1)


def test_power_is_in_proportion_to_the_distance_of_a_free_slide():
    start = Launcher((10, 10), (10, -50), reach=400, friction=0.3)
    for power in (1, 25, 100):
        rest = slide([Disc(start.origin, 12, 1, start.friction, start.velocity(Aim(90, power)))], 0.5).rest[0]
        assert rest == pytest.approx((10 + 4 * power, 10))
        assert start.aim_at(rest) == Aim(90, power)


def test_the_wobble_is_small_and_unbiased():
    chance = Random(0)
    flown = [Aim(20, 50).wobbled(chance) for _ in range(4000)]
    angles, powers = [aim.angle for aim in flown], [aim.power for aim in flown]
    assert (mean(angles), stdev(angles), mean(powers), stdev(powers)) == pytest.approx((20, 1.5, 50, 2), abs=0.1)
    assert max(angles) <= 23.75 and min(powers) >= 45
