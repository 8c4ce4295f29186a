"""An angle and a power: how they are typed, how the hand wobbles, and how they become a velocity."""

import math
import re
import unicodedata
from dataclasses import dataclass
from random import Random

from bot.engine.game import Refusal
from bot.engine.language import N_, Later, tr, trc
from bot.engine.phrases import number
from bot.engine.physics import GRAVITY, Point

ANGLE_HELP = N_("The angle is in degrees from −180 to 180, such as 12.5 or −7. Clockwise is positive.")
POWER_HELP = N_("The power is a number from 1 to 100, such as 60.")

WOBBLE_DEGREES = 1.5  # standard deviation
WOBBLE_SHARE = 0.04  # of the distance; standard deviation
WOBBLE_LIMIT = 2.5  # standard deviations, so that the aid can show all that may happen

_NUMBER = re.compile(r"([+-]?)\s*(\d{1,4}(?:[.,]\d{0,9})?|[.,]\d{1,9})\s*(.*)", re.ASCII)
_MINUS_SIGNS = str.maketrans("−–—‐", "----")


@dataclass(frozen=True)
class Aim:
    angle: float
    """Degrees clockwise from the game's obvious target."""
    power: float
    """The distance of a free slide, as a percentage of the longest."""

    @classmethod
    def random(cls, chance: Random) -> "Aim":
        return cls(chance.uniform(-180, 180), chance.uniform(1, 100)).nudged()

    def __str__(self) -> str:
        return tr("{angle} at power {power}", angle=degrees(self.angle), power=number(self.power, 1))

    def check(self) -> None:
        if not -180 <= self.angle <= 180:
            raise Refusal(ANGLE_HELP, code="bad_angle")
        if not 1 <= self.power <= 100:
            raise Refusal(POWER_HELP, code="bad_power")

    def nudged(self, angle: float = 0, power: float = 0) -> "Aim":
        """The nearest legal aim, to a tenth."""
        turned = (self.angle + angle + 180) % 360 - 180
        return Aim(round(turned, 1) + 0.0, round(min(100.0, max(1.0, self.power + power)), 1))

    def astray(self, sway: float, force: float) -> "Aim":
        """With a given wobble, in standard deviations of angle and of power."""
        return Aim(self.angle + sway * WOBBLE_DEGREES, self.power * (1 + force * WOBBLE_SHARE))

    def wobbled(self, chance: Random) -> "Aim":
        """What leaves the hand. Its power may pass 100."""
        sway, force = (max(-WOBBLE_LIMIT, min(WOBBLE_LIMIT, chance.gauss(0, 1))) for _ in range(2))
        flown = self.astray(sway, force)
        return Aim(round(flown.angle, 2), round(flown.power, 2))


@dataclass(frozen=True)
class Launcher:
    """Where a flick starts, what 0° points at, and how far full power slides."""

    origin: Point
    facing: Point
    reach: float  # mm
    friction: float

    @property
    def bearing(self) -> float:
        return math.atan2(self.facing[1] - self.origin[1], self.facing[0] - self.origin[0])

    def heading(self, aim: Aim) -> Point:
        # y points down the picture, so a growing angle turns clockwise.
        turned = self.bearing + math.radians(aim.angle)
        return math.cos(turned), math.sin(turned)

    def distance(self, aim: Aim) -> float:
        return self.reach * aim.power / 100

    def velocity(self, aim: Aim) -> Point:
        speed = math.sqrt(2 * self.friction * GRAVITY * self.distance(aim))
        x, y = self.heading(aim)
        return x * speed, y * speed

    def stop(self, aim: Aim) -> Point:
        """Where a free slide ends."""
        (x, y), distance = self.heading(aim), self.distance(aim)
        return self.origin[0] + x * distance, self.origin[1] + y * distance

    def meets(self, aim: Aim, centre: Point, apart: float) -> Point | None:
        """Where a free slide first comes within `apart` of a centre, if it does."""
        (x, y), dx, dy = self.heading(aim), centre[0] - self.origin[0], centre[1] - self.origin[1]
        along = dx * x + dy * y
        chord = apart * apart - (dx * dx + dy * dy - along * along)
        if along <= 0 or chord <= 0 or (way := max(0.0, along - math.sqrt(chord))) > self.distance(aim):
            return None
        return self.origin[0] + x * way, self.origin[1] + y * way

    def aim_at(self, spot: Point) -> Aim:
        """The legal aim whose free slide ends nearest to a spot."""
        dx, dy = spot[0] - self.origin[0], spot[1] - self.origin[1]
        angle = math.degrees(math.atan2(dy, dx) - self.bearing)
        return Aim(angle, 100 * math.hypot(dx, dy) / self.reach).nudged()


def asked_and_flown(asked: Aim, flown: Aim) -> str:
    return tr("You aimed {asked}, and it flew {flown}", asked=asked, flown=flown)


def degrees(angle: float) -> str:
    return f"{number(angle, 1)}°"


def read_aim(angle: str, power: str) -> Aim:
    """Read numbers as people type them: `12,5`, `+12.5°`, `−7`, `80 %`."""
    in_degrees, in_percent = (
        trc("typed after an angle", "degrees").lower(),
        trc("typed after a power", "percent").lower(),
    )
    aim = Aim(
        read_number(angle, ("", "°", "o", "\u030a", "deg", "degree", "degrees", in_degrees), ANGLE_HELP, "bad_angle"),
        read_number(power, ("", "%", "percent", in_percent), POWER_HELP, "bad_power"),
    )
    aim.check()
    return aim


def read_number(text: str, units: tuple[str, ...], allowed: str | Later, code: str) -> float:
    """`allowed` and `code` are the refusal for anything but a number that is followed by one of the `units`."""
    # NFKC folds full-width digits and no-break spaces, and turns the º and ˚ of phone keyboards into o and a ring.
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).translate(_MINUS_SIGNS).strip())
    if match is None or match[3].lower() not in units:
        raise Refusal(allowed, code=code)
    return float(match[1] + match[2].replace(",", "."))
