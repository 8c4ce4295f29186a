"""Snowp's private panels."""

from functools import partial

from discord import ButtonStyle, SelectOption

from bot.engine.language import N_, tr
from bot.games.snowp import rules, scoring
from bot.games.snowp.model import Phase, View
from bot.ui.address import Row, rows_of
from bot.ui.desk import Desk
from bot.ui.panel import Layout
from renderers.snowp import board, words
from renderers.snowp.draft import LONG_SHOT, Draft, draft_of, is_long_shot

SnowpDesk = Desk[View, Draft]

LESSON = N_(
    "Take the mark about one step **past** the ringed bell, and a little more for each bell on the way.\n"
    "Too soft pushes the bell away, and too hard hops off it again."
)


def aiming(desk: SnowpDesk) -> Layout:
    """What goes above the shared controls."""
    position, draft = desk.view.position, draft_of(desk)
    picture = partial(board.choosing, desk.scene, draft.aim, draft.bell)
    if position.flicks_left is not None:  # a puzzle, whose longer task is above the top of a phone's screen
        return [
            tr("**Stop the red ring over bells of one colour.** Par is {par} points.", par=position.totals[1]),
            picture,
        ]
    if position.options.aim_aid:
        task = tr("**Pick a bell, then flick.** The red marker is where a steady hand stops the ring.")
    else:
        task = tr("**How hard? A green button flicks at once.**")
    glove = tr("You missed, but once a round your glove lets you flick again.")
    return [
        f"{glove}\n{task}" if position.phase is Phase.GLOVE else task,
        picture,
        tr(LESSON) if desk.needs_lesson else None,
        tr("-# The + beside a score is what this round's bells are worth so far.") if _first_catch(desk) else None,
    ]


def warning_of(desk: SnowpDesk) -> str | None:
    return f"⚠️ **{tr(LONG_SHOT)}**" if is_long_shot(desk, draft_of(desk).aim) else None


def _first_catch(desk: SnowpDesk) -> bool:
    position = desk.view.position
    return position.round == 1 and 0 < len(position.sleds[position.sides[desk.seat]]) <= 2


def bonus(desk: SnowpDesk) -> Layout:
    position = desk.view.position
    letters = words.letters(position)
    allowed = rules.bonus_bells(position)
    colours = {index: position.bells[index].colour for index in letters if index in allowed}
    buttons = [
        desk.controls.button(
            "bonus", f"{letters[index]}: {words.colour_name(colour)}", index, emoji=words.EMOJI[colour]
        )
        for index, colour in colours.items()
    ]
    return [
        tr("**You cleared a colour, so one more bell is yours.** Take it from the commonest colour on the ice."),
        partial(board.choosing, desk.scene),
        *rows_of(buttons),
    ]


def carry(desk: SnowpDesk) -> Layout:
    position = desk.view.position
    keep = draft_of(desk).keep
    bells = scoring.carriable(position.sleds[position.sides[desk.seat]])
    limit = scoring.carry_limit(position)
    options = []
    for index, colour in enumerate(bells):
        earlier = bells[:index].count(colour)
        on_ice = sum(bell.colour is colour for bell in position.bells)
        options.append(
            SelectOption(
                label=words.bell_to_keep(colour, earlier),
                value=f"{colour} {earlier}",
                description=tr("{count} more on the new ice", count=on_ice),
                emoji=words.EMOJI[colour],
                default=keep.count(colour) > earlier,
            )
        )
    return [
        tr(
            "**Keep up to {most} bells for the next round.** They score again, with the bells you add to them.",
            most=limit,
        ),
        partial(board.picture, desk.scene),
        desk.controls.menu("choose", tr("Keep nothing"), options, fewest=0, most=limit),
        Row(desk.controls.button("keep", words.keep(keep), style=ButtonStyle.success)),
    ]
