"""`make test` runs one case of a long test, and `make test-slow` the others."""

import pytest


def slow_after_the_first(cases):
    """For `parametrize`. A case of several values is a tuple."""
    first, *others = cases
    return [first, *(pytest.param(*(c if isinstance(c, tuple) else [c]), marks=pytest.mark.slow) for c in others)]
