"""What My hand shows: a throw, a defence, a gift, or only the cards."""

from functools import partial

from discord import ButtonStyle, SelectOption

from bot.engine.language import N_, tr
from bot.engine.phrases import capitalised, shortened
from bot.games.elf import choices, rules
from bot.games.elf.cards import BUDDIES, COLOUR, COLOUR_NAMES, Card, Cards, buddies, matching, total
from bot.games.elf.model import KNOCK_DOWN, Drew, Snowball
from bot.ui.address import Button, Row
from bot.ui.panel import Layout, Part
from cogs.elf.draft import ElfDesk, colours_in, draft_of
from renderers.elf import hand, words

BUDDY = "buddy"
LABEL_ROOM = 80  # characters
GIFTS_TOLD = 4


def panel(desk: ElfDesk) -> Layout:
    position = desk.view.position
    if not desk.waited_on:
        return _waiting(desk)
    if desk.seat in position.fallen:
        return _giving(desk)
    return _defending(desk, position.flying) if position.flying else _throwing(desk)


def _news(desk: ElfDesk) -> str:
    """Cards that have come since the player last acted."""
    if desk.seat in desk.view.position.fallen:
        return ""
    drawn: list[Card] = []
    for turn in desk.scene.turns:
        if turn.seat == desk.seat:
            drawn = []
        drawn += [card for event in turn.events if isinstance(event, Drew) for card in event.cards]
    lines = [
        "🎁 " + tr("{name} gave you a {card}.", name=desk.names[gift.giver], card=words.card(gift.card))
        for gift in desk.view.gifts
    ]
    return "\n".join(lines[-GIFTS_TOLD:] + ([tr("You drew {cards}.", cards=words.hand(tuple(drawn)))] if drawn else []))


def _waiting(desk: ElfDesk) -> Layout:
    position = desk.view.position
    why = tr("**Waiting for {name}.** Only you can see your cards.", name=desk.names[position.to_act])
    if desk.seat in position.fallen:
        why = tr("**You are knocked down.** On each of your turns you draw a card that you may give away.")
    return [
        why,
        partial(hand.picture, desk.scene),
        _news(desk),
    ]


def _card_options(cards: Cards, chosen: Cards) -> list[SelectOption]:
    options = []
    for index, card in enumerate(cards):
        copy = cards[:index].count(card)
        options.append(
            SelectOption(
                label=capitalised(words.card(card)),
                value=f"{card} {copy}",
                emoji="🌈" if card is Card.WILD else words.EMOJI[COLOUR.get(card)],
                default=copy < chosen.count(card),
            )
        )
    return options


def _throwing(desk: ElfDesk) -> Layout:
    view = desk.view
    draft = draft_of(desk)
    controls = desk.controls
    colours = colours_in(view.hand)
    rivals = view.position.rivals(desk.seat)
    usable = matching(view.hand, draft.colour) if draft.colour else buddies(view.hand)
    tabs = [
        controls.button(
            "colour",
            capitalised(str(COLOUR_NAMES[colour])) if colour else "Buddy",
            colour or BUDDY,
            emoji=words.EMOJI[colour],
            style=ButtonStyle.primary if colour is draft.colour else ButtonStyle.secondary,
        )
        for colour in colours
    ]
    targets = [
        SelectOption(
            label=tr("At {name}", name=desk.scene.names[seat]),
            value=str(seat),
            description=words.standing(view, seat) + _exposure(desk, seat),
            default=seat == draft.target,
        )
        for seat in rivals
    ]
    throw = words.power(draft.cards, draft.colour)
    if draft.colour:
        risk = tr("They can block with {throw}, or hit you back with more.", throw=throw)
    else:
        risk = tr("A Buddy can be dodged, but not blocked or countered.")
    confirm = tr("Throw {throw} at {name}", throw=throw, name=desk.short_name(draft.target))
    options = _card_options(usable, draft.cards)
    most = len(usable) if draft.colour else 1
    return [
        tr("**Your throw.** Play cards of one colour, or one Buddy."),
        partial(hand.picture, desk.scene, draft.cards),
        _news(desk),
        Row(*tabs) if len(tabs) > 1 else None,
        controls.menu("cards", tr("Choose cards…"), options, most=most) if len(usable) > 1 else None,
        controls.menu("target", tr("Choose a target…"), targets) if len(rivals) > 1 else None,
        f"-# {risk}",
        Row(controls.button("throw", confirm, style=ButtonStyle.success, emoji="❄️")),
    ]


def _exposure(desk: ElfDesk, target: int) -> str:
    ring = desk.view.position.rivals(target)
    return f" · {tr('next to you, so a dodge may hit you')}" if desk.seat in (ring[0], ring[-1]) else ""


def defence_label(desk: ElfDesk, snowball: Snowball, cards: Cards) -> str:
    position = desk.view.position
    if not cards:
        return (
            tr("Take the hit (knocks you down)") if position.hits[desk.seat] == KNOCK_DOWN - 1 else tr("Take the hit")
        )
    if cards[0] in BUDDIES:
        to, buddy = rules.dodges_to(position, desk.seat, rules.side_of(cards[0])), words.card(cards[0])
        if to is None:
            return tr("Dodge with {buddy} (blocks)", buddy=buddy)
        dodge = (
            N_("Dodge with {buddy} (hits {name})")
            if to == snowball.thrower
            else N_("Dodge with {buddy} (on to {name})")
        )
        return tr(dodge, buddy=buddy, name=desk.short_name(to))
    if total(cards) == snowball.strength:
        return tr("Block with {cards}", cards=words.handful(cards))
    return tr("Counter with {cards} (hits {name})", cards=words.handful(cards), name=desk.short_name(snowball.thrower))


def _defence_button(desk: ElfDesk, snowball: Snowball, cards: Cards) -> Button:
    style = ButtonStyle.success if total(cards) > snowball.strength else ButtonStyle.primary
    label = shortened(defence_label(desk, snowball, cards), LABEL_ROOM)
    return desk.controls.button("defend", label, " ".join(cards), style=style if cards else ButtonStyle.danger)


def _defending(desk: ElfDesk, snowball: Snowball) -> Layout:
    held = desk.view.hand
    chosen = draft_of(desk).cards
    strength = snowball.strength
    blocks = choices.blocks(held, snowball)
    counters = choices.counters(held, snowball)
    offers = counters[:1] + blocks[:1]
    dodges: list[Cards] = [(buddy,) for buddy in buddies(held)]
    throw = words.power(snowball.cards, snowball.colour)
    told = [
        tr("**{name} threw {throw}, and it is coming at you.**", name=desk.names[snowball.thrower], throw=throw),
        capitalised(tr("{throw} blocks it, and more hits back.", throw=throw))
        if snowball.colour
        else tr("Only a Buddy helps."),
    ]
    if not (offers or dodges):
        told.append(tr("You have nothing that stops it."))
    parts: list[Part] = [Row(_defence_button(desk, snowball, cards)) for cards in (*offers, *dodges, ())]
    if len(blocks + counters) > len(offers):
        options = _card_options(matching(held, snowball.colour), chosen)
        parts.append(desk.controls.menu("cards", tr("Or choose other cards…"), options, fewest=0, most=len(options)))
    if chosen in offers:
        parts.append(
            "-# "
            + (
                tr("Press **Block** to play the chosen cards.")
                if chosen in blocks
                else tr("Press **Counter** to play the chosen cards.")
            )
        )
    elif chosen in blocks + counters:
        parts.append(Row(_defence_button(desk, snowball, chosen)))
    elif chosen and chosen not in dodges:
        parts.append(
            tr(
                "Those make {total}, and you need at least {needed}. Choose more cards.",
                total=total(chosen),
                needed=strength,
            )
        )
    return [
        " ".join(told),
        partial(hand.picture, desk.scene, chosen),
        _news(desk),
        *parts,
    ]


def _giving(desk: ElfDesk) -> Layout:
    gifts = [
        desk.controls.button(
            "give", tr("Give to {name}", name=desk.short_name(seat)), seat, style=ButtonStyle.primary, emoji="🎁"
        )
        for seat in desk.view.position.standing
    ]
    return [
        tr(
            "**You are down, but you drew a {card}.** Only whoever gets it will see it.",
            card=words.card(desk.view.hand[0]),
        ),
        partial(hand.picture, desk.scene),
        Row(*gifts),
        Row(desk.controls.button("give", tr("Discard it"))),
    ]
