"""One line on why a computer's choice is a good one."""

from bot.games.meltdown import rules
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import Action, Answer, MeltOwn, Move, State
from cogs.meltdown.plans import MeltdownDesk


def why(desk: MeltdownDesk, action: Action) -> str:
    state = desk.view
    if isinstance(action, Answer):
        if action.pay:
            return "Pay: just now that ball is worth more to you than a coin."
        return "Refuse: a coin less for you and one more for them would hurt more than the ball."
    field = "" if action.field is None else f"A field on {name_of(action.field)} stops an attack there."
    if isinstance(action, Move):
        return f"{_moving(desk, action)} {field}".strip()
    if isinstance(action, MeltOwn):
        reason = "every move would cost you more" if rules.movers(state) else "it is the ball you can best spare"
        return f"Melt your own on {name_of(action.snowman.square)}: {reason}. {field}".strip()
    return field or "Keep your coin: no field would save you enough."


def _moving(desk: MeltdownDesk, move: Move) -> str:
    state = desk.view
    to = name_of(move.to)
    if move.victim and move.hold_up:
        reason = "a coin would suit you even better than the melt, which you still get if they refuse"
        return f"Hold up {desk.names[move.victim.seat]} on {to}: {reason}."
    after = rules.move(state, move).state
    safe = not _under_attack(after, desk.seat)
    if move.victim:
        gain = "it takes that snowman off the board" if move.victim.size == 1 else "it takes a ball and stops your thaw"
        return f"Melt {desk.names[move.victim.seat]} on {to}: {gain}{', with no free hit in reply' if safe else ''}."
    reason = "it leaves no rival a free hit on you" if safe else "no attack looks worth its price, and this risks least"
    return f"Move {name_of(move.snowman.square)} to {to}: {reason}."


def _under_attack(state: State, seat: int) -> bool:
    own = {snowman.square for snowman in state.snowmen_of(seat)}
    rivals = (snowman for snowman in state.snowmen if snowman.seat != seat)
    return any(to in own and not way.cost for rival in rivals for to, way in rules.destinations(state, rival).items())
