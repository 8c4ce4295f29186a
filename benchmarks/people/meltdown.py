"""Models of Snowman Meltdown's players. Both pay every hold-up, and neither makes one or raises a force field."""

from random import Random

from benchmarks.people.panel import untouched
from bot.games.meltdown import rules, threats
from bot.games.meltdown.model import Action, Answer, Move, Phase, State
from bot.games.meltdown.search import COIN, FREE_ATTACK
from cogs.meltdown import plans


def takes_the_suggestion(state: State, chance: Random) -> Action:
    """The turn that the panel opens on: an attack if there is one, and a free move before a paid one."""
    return Answer(pay=True) if state.phase is Phase.ANSWER else plans.of(untouched(state, state.turn))


def picks_well(state: State, chance: Random) -> Action:
    """It also heeds the panel's warnings: a trap costs a coin, and a rival that can hit back nearly a ball."""

    def worth(move: Move) -> float:
        risk, cost = threats.risk_of(state, move), rules.destinations(state, move.snowman)[move.to].cost
        return bool(move.victim) - COIN * cost - COIN * risk.trap - FREE_ATTACK * bool(risk.attackers)

    suggested = takes_the_suggestion(state, chance)
    if not isinstance(suggested, Move):
        return suggested
    return max((move for snowman in rules.movers(state) for move in plans.moves_of(state, snowman)), key=worth)
