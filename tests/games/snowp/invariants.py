import math
from collections import Counter
from itertools import combinations

from bot.engine.aim import Aim
from bot.games.snowp import field
from bot.games.snowp.model import Carry, Colour, Flick, Options, Phase, TakeBonus

VARIANTS = [Options(rounds=1, teams=True, aim_aid=False), Options(double_action=True)]


def check(state):
    position = state.position
    out = Counter([bell.colour for bell in position.bells] + [colour for sled in position.sleds for colour in sled])
    assert max(out.values(), default=0) <= 10
    if position.phase is not Phase.GLOVE:
        assert all(field.in_bounds(bell.at) for bell in position.bells)
        assert all(math.dist(a.at, b.at) > 2 * field.BELL_RADIUS - 0.01 for a, b in combinations(position.bells, 2))


def illegal_actions(state):
    out_of_phase = Flick(Aim(0, 50)) if state.position.phase in (Phase.BONUS, Phase.CARRY) else TakeBonus(0)
    return [Flick(Aim(math.nan, 50)), Flick(Aim(0, 0)), TakeBonus(99), Carry((Colour.BLUE,) * 11), out_of_phase]


def wrong_actions(state):
    return [TakeBonus(0), Carry((Colour.BLUE,) * 3)]
