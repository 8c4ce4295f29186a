"""What sets one kind of table apart from another. Code asks for the policy that it means, and not for the kind."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Policy:
    has_host: bool = False
    """Its people chose to have it: they arrange its lobby, it counts towards their limit, and it has a rematch."""
    needs_result: bool = False
    """Something waits on it. So its clocks always run, at its own pace, and not playing is a walkover."""
    is_brisk: bool = False
    """Other tables wait for it. It starts after a break, whoever has come, and has short clocks and a bell."""
    is_rated: bool = False
    climbs_ladder: bool = False
    allows_help: bool = False
    """Hints and take-backs."""


ORDINARY = Policy(has_host=True, is_rated=True, climbs_ladder=True, allows_help=True)
MATCH = Policy(needs_result=True, is_rated=True)
ROUND = Policy(needs_result=True, is_brisk=True, is_rated=True)
PUZZLE = Policy()
PRIVATE = Policy(has_host=True, climbs_ladder=True, allows_help=True)
RETRY = Policy(allows_help=True)
