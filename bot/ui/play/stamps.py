"""A control that commits a move plays the action that it showed, or none.

A panel is stamped with the move at which it was drawn, and each committing button with a digest of its action. A press
builds the action again from the position as it was then, whatever others have done since, and checks the digest.

The stamps are the components' numeric ids, which come back with the pressed message. A `custom_id` would have to
change with each nudge, and a press on one that has just been replaced can fail.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

import discord
from discord import ui

from bot.engine.codec import Codec
from bot.engine.game import Refusal
from bot.engine.language import N_
from bot.ui.address import Address
from bot.ui.desk import Desk
from bot.ui.interactions.press import Press

Build = Callable[[Desk[Any, Any]], Any]

# Both are clear of the small ids that Discord hands out.
MOVE_IDS = 1000
DIGEST_IDS = 2**30
CHANGED = N_("Your choice had changed since that was drawn, so nothing was played. Check it, and press again.")
OUTDATED = N_("Something has changed since that was drawn, so nothing was played. Look again, and then choose.")


def panel_id(move: int) -> int:
    return MOVE_IDS + move


def stamp_buttons(parts: Iterable[object], desk: Desk[Any, Any], builds: Mapping[str, Build], codec: Codec) -> None:
    """`builds` has the cog's `@move` methods, by verb."""
    items = (item for part in parts if isinstance(part, ui.ActionRow) for item in part.children)
    for button in (item for item in items if isinstance(item, ui.Button)):
        address = Address.parse(button.custom_id or "")
        if address and address.scope == desk.controls.scope and address.verb in builds:
            try:
                action = builds[address.verb](replace(desk, values=[address.argument]))
            except Refusal:  # it says why when it is pressed, and its stamp fits no action
                action = None
            button.id = _digest(address, action, codec)


def drawn_at(press: Press) -> int | None:
    """None for the table's own buttons, and for any other message with no stamp."""
    message = press.interaction.message
    if message is None or press.on_public_message or not message.components:
        return None
    move = (getattr(message.components[0], "id", None) or 0) - MOVE_IDS
    return move if move >= 0 else None


def require_as_shown(press: Press, action: object, codec: Codec) -> None:
    message = press.interaction.message
    rows = (row for top in (message.components if message else ()) for row in getattr(top, "children", ()))
    for button in (item for row in rows if isinstance(row, discord.ActionRow) for item in row.children):
        stamped = button.custom_id == str(press.address) and (button.id or 0) >= DIGEST_IDS
        if stamped and button.id != _digest(press.address, action, codec):
            raise Refusal(CHANGED, code="changed")


def _digest(address: Address, action: object, codec: Codec) -> int:
    return (
        DIGEST_IDS + crc32(f"{address} {None if action is None else codec.action.dump(action)}".encode()) % DIGEST_IDS
    )
