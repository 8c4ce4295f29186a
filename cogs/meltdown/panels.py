"""The table's buttons and the private panel."""

from functools import partial

from discord import ButtonStyle, SelectOption

from bot.engine.language import N_, tr, trn
from bot.engine.phrases import listed, shortened
from bot.games.meltdown import rules, threats
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import MeltOwn, Move, Phase, Shield, Snowman, State, Suit
from bot.ui.address import Button, Controls, Row
from bot.ui.panel import Layout
from cogs.meltdown import plans
from cogs.meltdown.plans import NOWHERE, MeltdownDesk, Plan
from renderers.meltdown import board, preview, words

OPTION_ROOM = 100  # characters


def table_buttons(state: State, controls: Controls) -> list[Button]:
    """A button for each snowman that can move, which saves a press on every turn."""
    if state.held_up:
        refuse = tr("Refuse, and lose a ball") if state.held_up.size > 1 else tr("Refuse, and lose the snowman")
        return [
            controls.button("pay", tr("Pay a coin"), style=ButtonStyle.primary, emoji="🪙"),
            controls.button("refuse", refuse, style=ButtonStyle.danger, emoji="💧"),
            controls.button("open", tr("Think it over")),
        ]
    if state.phase is Phase.FIELD:
        return [
            controls.button("open", tr("Raise a force field"), style=ButtonStyle.primary, emoji="🛡️"),
            controls.button("no_field", tr("No force field")),
        ]
    return [
        controls.button(
            "snowman", tr("Move {snowman}", snowman=_called(state, s)), plans.code_of(s), style=ButtonStyle.primary
        )
        for s in rules.movers(state)
    ] or [controls.button("open", tr("Choose one to melt"), style=ButtonStyle.primary, emoji="💧")]


def _called(state: State, snowman: Snowman) -> str:
    alone = all(own == snowman or own.square != snowman.square for own in state.snowmen_of(snowman.seat))
    return name_of(snowman.square) + ("" if alone else f" ({words.balls(snowman.size)})")


def private(desk: MeltdownDesk) -> Layout:
    if victim := desk.view.held_up:
        return _held_up(desk, victim)
    plan = plans.of(desk)
    choices = (
        [] if isinstance(plan, Shield) else [_snowmen(desk, plan), _destinations(desk, plan), _victims(desk, plan)]
    )
    return [
        _instruction(desk.view),
        partial(preview.picture, desk.scene, plan),
        *choices,
        _fields(desk, plan),
        _summary(desk, plan),
        _risks(desk, plan) if isinstance(plan, Move) else None,
        Row(*_confirmations(desk, plan)),
    ]


def _held_up(desk: MeltdownDesk, victim: Snowman) -> Layout:
    state = desk.view
    demand = words.melting(
        victim,
        N_("Hand over a coin (you have {coins}), or your snowman on {tile} melts down to {balls}."),
        N_("Hand over a coin (you have {coins}), or your snowman on {tile} melts away."),
        coins=str(state.coins[desk.seat]),
    )
    return [
        f"**{tr('{name} is holding you up.', name=desk.names[state.turn])}** {demand}",
        partial(board.picture, desk.scene),
        Row(*table_buttons(state, desk.controls)[:2]),
    ]


def _instruction(state: State) -> str:
    if state.phase is Phase.FIELD:
        return tr("**A force field costs a coin, and keeps rivals off a tile until your next turn.**")
    if rules.must_melt(state, state.turn):
        return tr("**Three turns without an attack: one of your snowmen thaws by a ball.**")
    if not rules.movers(state):
        return tr("**None of your snowmen can move, so one of them loses a ball.**")
    return tr("**Pick a snowman and a lit tile.**")


def _snowmen(desk: MeltdownDesk, plan: Move | MeltOwn) -> Row | None:
    own = dict.fromkeys(desk.view.snowmen_of(desk.seat))
    styles = {snowman: ButtonStyle.primary if snowman == plan.snowman else ButtonStyle.secondary for snowman in own}
    buttons = (
        desk.controls.button("snowman", _called(desk.view, snowman), plans.code_of(snowman), style=style)
        for snowman, style in styles.items()
    )
    return Row(*buttons) if len(own) > 1 else None


def _destinations(desk: MeltdownDesk, plan: Move | MeltOwn) -> Row | None:
    state = desk.view
    snowman = plan.snowman
    options = []
    for move in plans.moves_of(state, snowman):
        route = rules.destinations(state, snowman)[move.to]
        rivals = listed(dict.fromkeys(desk.short_name(victim.seat) for victim in rules.victims(state, move.to)), "or")
        trap = f" · {tr('a trap: it costs a coin to leave')}" if threats.is_trap(state, move.to, desk.seat) else ""
        options.append(
            SelectOption(
                label=shortened(
                    tr(
                        N_("To {tile}, {price}: hits {names}") if rivals else N_("To {tile}, {price}"),
                        tile=name_of(move.to),
                        price=words.price(route),
                        names=rivals,
                    ),
                    OPTION_ROOM,
                ),
                value=name_of(move.to),
                description=words.way(snowman.square, route) + trap,
                emoji="🎯" if rivals else "👣",
                default=isinstance(plan, Move) and plan.to == move.to,
            )
        )
    stay = SelectOption(label=tr("Stay, and melt this snowman by a ball"), value=NOWHERE, emoji="💧")
    stay.default = isinstance(plan, MeltOwn)
    return desk.controls.menu("to", tr("Where to?"), [*options, stay]) if options else None


def _victims(desk: MeltdownDesk, plan: Move | MeltOwn) -> Row | None:
    if not isinstance(plan, Move) or len(rivals := rules.victims(desk.view, plan.to)) < 2:
        return None
    options = [
        SelectOption(
            label=tr("Attack {name}'s {size}-ball snowman", name=desk.short_name(victim.seat), size=victim.size),
            value=plans.code_of(victim),
            description=tr(
                "They have {balls} and {coins}",
                balls=words.balls(desk.view.balls_of(victim.seat)),
                coins=words.coins(desk.view.coins[victim.seat]),
            ),
            emoji=words.EMOJI[Suit(victim.seat)],
            default=victim == plan.victim,
        )
        for victim in rivals
    ]
    return desk.controls.menu("victim", tr("Attack which?"), options)


def _fields(desk: MeltdownDesk, plan: Plan) -> Row | None:
    options = [
        SelectOption(
            label=tr("Force field on {tile}, 1 coin", tile=name_of(square)),
            value=name_of(square),
            description=tr("Nobody else can land there until your next turn"),
            emoji="🛡️",
            default=square == plan.field,
        )
        for square in plans.fields_for(desk.view, plan)
    ]
    none = SelectOption(label=tr("No force field"), value=NOWHERE, default=plan.field is None)
    return desk.controls.menu("field", tr("A force field?"), [none, *options]) if options else None


def _summary(desk: MeltdownDesk, plan: Plan) -> str:
    state = desk.view
    cost = int(plan.field is not None)
    lines = []
    if isinstance(plan, Move):
        cost += rules.destinations(state, plan.snowman)[plan.to].cost
    elif isinstance(plan, MeltOwn) and rules.movers(state) and not rules.destinations(state, plan.snowman):
        lines.append(tr("This snowman cannot move, but another of yours can."))
    if cost:
        lines.append(
            trn(
                "This costs {cost} of your {count} coin.",
                "This costs {cost} of your {count} coins.",
                state.coins[desk.seat],
                cost=cost,
            )
        )
    victim = plan.victim if isinstance(plan, Move) else None
    if victim and rules.would_be_asked(state, victim):
        choice = tr("A hold-up lets {name} choose: pay you a coin, or lose the ball.", name=desk.names[victim.seat])
        field = f" {tr('Your force field goes up once they answer.')}" if plan.field is not None else ""
        lines.append(f"-# {choice}{field}")
    if isinstance(plan, MeltOwn) and state.balls_of(desk.seat) == 1:
        lines.append(tr("⚠️ **That is your last ball: you will be out of the game.**"))
    elif not isinstance(plan, Shield) and not victim and rules.last_chance(state, desk.seat):
        lines.append(tr("⚠️ **This is your third turn without landing on a rival: next turn you thaw by a ball.**"))
    return "\n".join(lines)


def _risks(desk: MeltdownDesk, plan: Move) -> str:
    risk, where = threats.worth_a_warning(desk.view, plan), name_of(plan.to)
    lines = [f"⚠️ {line}" for line in words.warnings(plan, risk, desk.names)]
    if risk.attackers and (safer := threats.safer_move(desk.view, plan)):
        start, end = name_of(safer.snowman.square), name_of(safer.to)
        lines.append(tr("{start} to {end} is out of their reach.", start=start, end=end))
    elif risk.attackers:
        lines.append(tr("It is your last ball. A force field on {tile} would protect it.", tile=where))
    spared = plan.victim if plan.victim and threats.spared_attacker(desk.view, plan) else None
    if plan.field == plan.to:
        lines.append(tr("Your force field keeps every rival off {tile}.", tile=where))
    elif not (threats.is_exposed(desk.view, plan) or spared):
        lines.append(tr("As things stand, nobody can hit you on {tile} next turn.", tile=where))
    if spared:
        name = desk.names[spared.seat]
        lines.append(tr("⚠️ If {name} pays a hold-up, that snowman stays and could hit you back.", name=name))
    return "\n".join(lines)


def _confirmations(desk: MeltdownDesk, plan: Plan) -> list[Button]:
    button = desk.controls.button
    go = ButtonStyle.success
    if isinstance(plan, Shield):
        label = tr("End my turn") if plan.field is None else tr("Raise the field on {tile}", tile=name_of(plan.field))
        return [button("confirm", label, style=go)]
    if isinstance(plan, MeltOwn):
        label = tr("Melt my own on {tile}", tile=name_of(plan.snowman.square))
        return [button("confirm", label, style=ButtonStyle.danger, emoji="💧")]
    tile = name_of(plan.to)
    if plan.victim is None:
        return [button("confirm", tr("Move to {tile}", tile=tile), style=go, emoji="👣")]
    name = desk.short_name(plan.victim.seat)
    melt = tr("Melt {name} on {tile}", name=name, tile=tile)
    if not rules.would_be_asked(desk.view, plan.victim):
        return [button("confirm", melt, style=go, emoji="🔥")]
    hinted = isinstance(desk.saved, Move) and desk.saved.hold_up
    plain = ButtonStyle.secondary
    return [
        button("confirm", melt, style=plain if hinted else go, emoji="🔥"),
        button(
            "hold_up", tr("Hold up {name} on {tile}", name=name, tile=tile), style=go if hinted else plain, emoji="🪙"
        ),
    ]
