"""The table's buttons and the private panel."""

from functools import partial

from discord import ButtonStyle, SelectOption

from bot.engine.phrases import listed, plural
from bot.games.meltdown import rules, threats
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import MeltOwn, Move, Phase, Shield, Snowman, State, Suit
from bot.ui.address import Button, Controls, Row
from bot.ui.panel import Layout
from cogs.meltdown import plans
from cogs.meltdown.plans import NOWHERE, MeltdownDesk, Plan
from renderers.meltdown import board, preview, words


def table_buttons(state: State, controls: Controls) -> list[Button]:
    """A button for each snowman that can move, which saves a press on every turn."""
    if state.held_up:
        loss = "lose a ball" if state.held_up.size > 1 else "lose the snowman"
        return [
            controls.button("pay", "Pay a coin", style=ButtonStyle.primary, emoji="🪙"),
            controls.button("refuse", f"Refuse, and {loss}", style=ButtonStyle.danger, emoji="💧"),
            controls.button("open", "Think it over"),
        ]
    if state.phase is Phase.FIELD:
        return [
            controls.button("open", "Raise a force field", style=ButtonStyle.primary, emoji="🛡️"),
            controls.button("no_field", "No force field"),
        ]
    return [
        controls.button("snowman", f"Move {_called(state, s)}", plans.code_of(s), style=ButtonStyle.primary)
        for s in rules.movers(state)
    ] or [controls.button("open", "Choose one to melt", style=ButtonStyle.primary, emoji="💧")]


def _called(state: State, snowman: Snowman) -> str:
    alone = all(own == snowman or own.square != snowman.square for own in state.snowmen_of(snowman.seat))
    return name_of(snowman.square) + ("" if alone else f" ({plural(snowman.size, 'ball')})")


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
    return [
        f"**{desk.names[state.turn]} is holding you up.** Hand over a coin (you have {state.coins[desk.seat]}), "
        f"or your snowman on {name_of(victim.square)} melts {words.fate(victim)}.",
        partial(board.picture, desk.scene),
        Row(*table_buttons(state, desk.controls)[:2]),
    ]


def _instruction(state: State) -> str:
    if state.phase is Phase.FIELD:
        return "**A force field costs a coin, and keeps rivals off a tile until your next turn.**"
    if rules.must_melt(state, state.turn):
        return "**Three turns without an attack: one of your snowmen thaws by a ball.**"
    if not rules.movers(state):
        return "**None of your snowmen can move, so one of them loses a ball.**"
    return "**Pick a snowman and a lit tile.**"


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
        trap = " · a trap: it costs a coin to leave" if threats.is_trap(state, move.to, desk.seat) else ""
        options.append(
            SelectOption(
                label=f"To {name_of(move.to)}, {words.price(route)}" + (f": hits {rivals}" if rivals else ""),
                value=name_of(move.to),
                description=words.way(snowman.square, route) + trap,
                emoji="🎯" if rivals else "👣",
                default=isinstance(plan, Move) and plan.to == move.to,
            )
        )
    stay = SelectOption(label="Stay, and melt this snowman by a ball", value=NOWHERE, emoji="💧")
    stay.default = isinstance(plan, MeltOwn)
    return desk.controls.menu("to", "Where to?", [*options, stay]) if options else None


def _victims(desk: MeltdownDesk, plan: Move | MeltOwn) -> Row | None:
    if not isinstance(plan, Move) or len(rivals := rules.victims(desk.view, plan.to)) < 2:
        return None
    options = [
        SelectOption(
            label=f"Attack {desk.short_name(victim.seat)}'s {words.sized(victim)}",
            value=plans.code_of(victim),
            description=f"They have {plural(desk.view.balls_of(victim.seat), 'ball')} "
            f"and {plural(desk.view.coins[victim.seat], 'coin')}",
            emoji=words.EMOJI[Suit(victim.seat)],
            default=victim == plan.victim,
        )
        for victim in rivals
    ]
    return desk.controls.menu("victim", "Attack which?", options)


def _fields(desk: MeltdownDesk, plan: Plan) -> Row | None:
    options = [
        SelectOption(
            label=f"Force field on {name_of(square)}, 1 coin",
            value=name_of(square),
            description="Nobody else can land there until your next turn",
            emoji="🛡️",
            default=square == plan.field,
        )
        for square in plans.fields_for(desk.view, plan)
    ]
    none = SelectOption(label="No force field", value=NOWHERE, default=plan.field is None)
    return desk.controls.menu("field", "A force field?", [none, *options]) if options else None


def _summary(desk: MeltdownDesk, plan: Plan) -> str:
    state = desk.view
    cost = int(plan.field is not None)
    lines = []
    if isinstance(plan, Move):
        cost += rules.destinations(state, plan.snowman)[plan.to].cost
    elif isinstance(plan, MeltOwn) and rules.movers(state) and not rules.destinations(state, plan.snowman):
        lines.append("This snowman cannot move, but another of yours can.")
    if cost:
        lines.append(f"This costs {cost} of your {plural(state.coins[desk.seat], 'coin')}.")
    victim = plan.victim if isinstance(plan, Move) else None
    if victim and rules.would_be_asked(state, victim):
        later = " Your force field goes up once they answer." if plan.field is not None else ""
        lines.append(f"-# A hold-up lets {desk.names[victim.seat]} choose: pay you a coin, or lose the ball.{later}")
    if isinstance(plan, MeltOwn) and state.balls_of(desk.seat) == 1:
        lines.append("⚠️ **That is your last ball: you will be out of the game.**")
    elif not isinstance(plan, Shield) and not victim and rules.last_chance(state, desk.seat):
        lines.append("⚠️ **This is your third turn without landing on a rival: next turn you thaw by a ball.**")
    return "\n".join(lines)


def _risks(desk: MeltdownDesk, plan: Move) -> str:
    risk, where = threats.risk_of(desk.view, plan), name_of(plan.to)
    lines = [f"⚠️ {line}" for line in words.warnings(plan, risk, desk.names)]
    if plan.field == plan.to:
        lines.append(f"Your force field keeps every rival off {where}.")
    elif not risk.attackers:
        lines.append(f"As things stand, nobody can hit you on {where} next turn.")
    if plan.victim and threats.spared_attacker(desk.view, plan):
        lines.append(f"⚠️ If {desk.names[plan.victim.seat]} pays a hold-up, that snowman stays and could hit you back.")
    return "\n".join(lines)


def _confirmations(desk: MeltdownDesk, plan: Plan) -> list[Button]:
    button = desk.controls.button
    go = ButtonStyle.success
    if isinstance(plan, Shield):
        label = "End my turn" if plan.field is None else f"Raise the field on {name_of(plan.field)}"
        return [button("confirm", label, style=go)]
    if isinstance(plan, MeltOwn):
        return [
            button("confirm", f"Melt my own on {name_of(plan.snowman.square)}", style=ButtonStyle.danger, emoji="💧")
        ]
    if plan.victim is None:
        return [button("confirm", f"Move to {name_of(plan.to)}", style=go, emoji="👣")]
    whom = f"{desk.short_name(plan.victim.seat)} on {name_of(plan.to)}"
    if not rules.would_be_asked(desk.view, plan.victim):
        return [button("confirm", f"Melt {whom}", style=go, emoji="🔥")]
    hinted = isinstance(desk.saved, Move) and desk.saved.hold_up
    plain = ButtonStyle.secondary
    return [
        button("confirm", f"Melt {whom}", style=plain if hinted else go, emoji="🔥"),
        button("hold_up", f"Hold up {whom}", style=go if hinted else plain, emoji="🪙"),
    ]
