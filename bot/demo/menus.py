"""SimCord's page keeps showing a menu's old choice after an edit has changed it, unless the menu has a new id."""

from itertools import count
from typing import Any

from discord import ui


def renumber_menus() -> None:
    """For the whole process, so only the demo may call it."""
    ids = count(1_000_000)
    payload = ui.Select.to_component_dict

    def with_a_new_id(menu: ui.Select[Any]) -> Any:
        return {**payload(menu), "id": next(ids)}

    ui.Select.to_component_dict = with_a_new_id  # type: ignore[method-assign,assignment]
