import pytest

known_fault = pytest.mark.xfail(strict=True, raises=AssertionError, reason="a known fault")
"""For a test of the right behaviour, which the bot does not have yet. Whoever mends it moves the test to its topic."""
