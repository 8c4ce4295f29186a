"""What a game offers so that its finished games can be reviewed: a seat's chance of winning, from 0 to 1."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, Generic, TypeVar

State = TypeVar("State")
Action = TypeVar("Action")
View = TypeVar("View")


class Analyst(ABC, Generic[State, Action, View]):
    """What a game puts in `Game.analyst`. It is given views, so it judges only by what the seat could know."""

    @abstractmethod
    def standing(self, view: View, seat: int) -> float:
        """At any moment of a game that is not over."""

    @abstractmethod
    def chances(self, view: View, seat: int, actions: Sequence[Action], chance: Random, thorough: bool) -> list[float]:
        """After each of the actions, before its luck is known. All of them should meet the same luck."""

    @abstractmethod
    def choice(self, view: View, seat: int, chance: Random, thorough: bool) -> Action:
        """A good action, found in a few dozen milliseconds, or if it is `thorough` the best in a few hundred."""

    @abstractmethod
    def is_judged(self, view: View, action: Action) -> bool:
        """Whether `chances` can weigh this decision. It should be quick."""

    def as_it_fell(self, view: View, seat: int, events: Sequence[Any]) -> float | None:
        """After a move whose luck is known. None if it had none."""
        return None

    def still_holds(self, view: View, events: Sequence[Any]) -> bool:
        """Whether today's rules would do what a stored move did."""
        return True

    def dealt_afresh(self, state: State, seat: int, chance: Random) -> State:
        """For playing a position again: with whatever the seat could not see shuffled."""
        return state


def from_margin(margin: float, spread: float, rivals: int = 1) -> float:
    """The chance that a lead holds, if what is still to come has this standard deviation."""
    odds = 1.7 * margin / spread - math.log(rivals)  # 1.7 fits the logistic curve to the normal one
    return (1 + math.tanh(odds / 2)) / 2
