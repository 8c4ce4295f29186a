"""One line on why a computer's choice is a good one."""

from bot.engine.language import N_, tr
from bot.games.meltdown import rules
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import Action, Answer, MeltOwn, Move, State
from cogs.meltdown.plans import MeltdownDesk


def why(desk: MeltdownDesk, action: Action) -> str:
    state = desk.view
    if isinstance(action, Answer):
        if action.pay:
            return tr("Pay: just now that ball is worth more to you than a coin.")
        return tr("Refuse: a coin less for you and one more for them would hurt more than the ball.")
    field = (
        "" if action.field is None else tr("A force field on {tile} stops an attack there.", tile=name_of(action.field))
    )
    if isinstance(action, Move):
        return f"{_moving(desk, action)} {field}".strip()
    if isinstance(action, MeltOwn):
        if rules.movers(state):
            reason = N_("Melt your own on {tile}: every move would cost you more.")
        else:
            reason = N_("Melt your own on {tile}: it is the ball you can best spare.")
        return f"{tr(reason, tile=name_of(action.snowman.square))} {field}".strip()
    return field or tr("Keep your coin: no force field would save you enough.")


def _moving(desk: MeltdownDesk, move: Move) -> str:
    to = name_of(move.to)
    if move.victim and move.hold_up:
        return tr(
            "Hold up {name} on {tile}: a coin suits you even better, and if they refuse you still melt a ball.",
            name=desk.names[move.victim.seat],
            tile=to,
        )
    safe = not _under_attack(rules.move(desk.view, move).state, desk.seat)
    if move.victim:
        if move.victim.size == 1:
            gain = N_("Melt {name} on {tile}: it takes that snowman off the board.")
        else:
            gain = N_("Melt {name} on {tile}: it takes a ball and stops your thaw.")
        reason = tr(gain, name=desk.names[move.victim.seat], tile=to)
        return f"{reason} {tr('Nobody can hit back for free.')}" if safe else reason
    if safe:
        reason = N_("Move {start} to {end}: it leaves no rival a free hit on you.")
    else:
        reason = N_("Move {start} to {end}: no attack looks worth its price, and this risks least.")
    return tr(reason, start=name_of(move.snowman.square), end=to)


def _under_attack(state: State, seat: int) -> bool:
    own = {snowman.square for snowman in state.snowmen_of(seat)}
    rivals = (snowman for snowman in state.snowmen if snowman.seat != seat)
    return any(to in own and not way.cost for rival in rivals for to, way in rules.destinations(state, rival).items())
