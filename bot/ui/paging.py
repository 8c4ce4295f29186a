"""A list that is too long for one panel."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from bot.engine.language import tr
from bot.ui.address import Address, Button, Controls

Item = TypeVar("Item")


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    number: int
    count: int

    @staticmethod
    def of(items: Sequence[Item], size: int, pressed: Address) -> "Page[Item]":
        """The one that a button of `turners` names, or the nearest that there still is. Otherwise the first."""
        count = max(1, math.ceil(len(items) / size))
        number = max(0, min(count - 1, int(pressed.argument or 0)))
        return Page(items[number * size : (number + 1) * size], number, count)

    def turners(self, controls: Controls, verb: str) -> list[Button]:
        if self.count == 1:
            return []
        return [
            controls.button(verb, tr("Previous"), self.number - 1, disabled=self.number == 0),
            controls.button(verb, tr("Next"), self.number + 1, disabled=self.number == self.count - 1),
        ]
