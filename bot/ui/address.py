"""Component ids. They say all that a press needs, so every control works after a restart.

An id is `scope:verb:table:move:argument`. Buttons stay in channels for ever: never change what a verb means.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from discord import ActionRow, ButtonStyle, Message, SelectOption, ui

from bot.engine import language
from bot.engine.game import Refusal
from bot.engine.language import N_, trc

Row = ui.ActionRow[Any]
Button = ui.Button[Any]

PHONE_ROW = 3
"""How many buttons a phone has room for, side by side."""
CARRYING_IDS = range(2**24, 2**25)
"""Numeric ids by which a form's button carries a number that changes, which its `custom_id` must not."""
_ID = re.compile(r"(\w+):(\w+):(\d{1,10}):(-?\d{1,10}):(.*)", re.ASCII)


@dataclass(frozen=True)
class Address:
    scope: str
    verb: str
    table: int = 0
    move: int = 0
    argument: str = ""

    def __str__(self) -> str:
        return f"{self.scope}:{self.verb}:{self.table}:{self.move}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> "Address | None":
        match = _ID.fullmatch(custom_id)
        return cls(match[1], match[2], int(match[3]), int(match[4]), match[5]) if match else None


@dataclass(frozen=True)
class Controls:
    """Makes the buttons and menus of one scope, table and move."""

    scope: str
    table: int = 0
    move: int = 0

    def id(self, verb: str, argument: object = "") -> str:
        # `open` is for whatever is due now. Its id stays the same, since a press on an id just replaced can fail.
        move = min(self.move, 0) if verb == "open" else self.move
        return str(Address(self.scope, verb, self.table, move, str(argument)))

    def button(
        self,
        verb: str,
        label: str | None,
        argument: object = "",
        *,
        style: ButtonStyle = ButtonStyle.secondary,
        emoji: str | None = None,
        disabled: bool = False,
    ) -> Button:
        return ui.Button(style=style, label=label, emoji=emoji, disabled=disabled, custom_id=self.id(verb, argument))

    def choice(self, verb: str, label: str, argument: object, is_chosen: bool) -> Button:
        """One of a row of which one is chosen. Its tick says so without colour."""
        style = ButtonStyle.primary if is_chosen else ButtonStyle.secondary
        return self.button(verb, label, argument, style=style, emoji="✅" if is_chosen else None)

    def menu(
        self,
        verb: str,
        placeholder: str,
        options: Sequence[SelectOption],
        argument: object = "",
        *,
        fewest: int = 1,
        most: int = 1,
    ) -> Row:
        select: ui.Select[Any] = ui.Select(
            custom_id=self.id(verb, argument),
            placeholder=placeholder,
            options=list(options),
            min_values=fewest,
            required=fewest > 0,  # Discord may refuse a required menu that can be left empty
            max_values=min(most, len(options)),
        )
        return Row(select)


def with_carried(address: Address, message: Message | None) -> Address:
    """With the number that the pressed button carries, if any, as its argument."""
    rows = (row for top in (message.components if message else ()) for row in getattr(top, "children", ()))
    for item in (item for row in rows if isinstance(row, ActionRow) for item in row.children):
        if item.custom_id == str(address) and item.id and item.id in CARRYING_IDS:
            return replace(address, argument=str(CARRYING_IDS.index(item.id)))
    return address


def rows_of(buttons: Sequence[Button]) -> list[Row]:
    return [Row(*buttons[first : first + PHONE_ROW]) for first in range(0, len(buttons), PHONE_ROW)]


class NotATable(Refusal):
    def __init__(self) -> None:
        super().__init__(
            N_("That is not a table's number. Give the number that is printed at the foot of the table."),
            code="not_a_table",
        )


def table_number(typed: str) -> int:
    """A table as autocomplete gives it, or as people type it: `12`, `#12`, `Table 12, with Sam`."""
    words = "|".join(language.call_in(each, _word_for_table) for each in (language.ENGLISH, *language.CATALOGUES))
    match = re.match(rf"\s*(?:{words})?\s*#?(\d{{1,10}})\b", typed, re.IGNORECASE)
    if match is None:
        raise NotATable
    return int(match[1])


def _word_for_table() -> str:
    return re.escape(trc("as typed before its number", "table"))
