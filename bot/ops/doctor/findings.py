"""What a check finds, and its lines in the report."""

from dataclasses import dataclass
from enum import StrEnum
from textwrap import indent

from bot.ops.problems import CannotStart


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "WARNING"
    FAILED = "FAILED"
    SKIPPED = "skipped"


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    text: str
    advice: str = ""

    def lines(self, name: str) -> str:
        heading = f"{self.verdict:<8} {name:<9} "
        return "\n".join([heading + self.text, *indent(self.advice, " " * len(heading)).splitlines()])


def ok(text: str) -> Finding:
    return Finding(Verdict.OK, text)


def skipped(text: str) -> Finding:
    return Finding(Verdict.SKIPPED, text)


def warning(text: str, advice: str) -> Finding:
    """People can play, but something will go wrong for some of them, or later."""
    return Finding(Verdict.WARNING, text, advice)


def counted(count: int, noun: str) -> str:
    """The doctor speaks only English."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def failed(text: str, advice: str) -> Finding:
    return Finding(Verdict.FAILED, text, advice)


def failed_with(problem: CannotStart) -> Finding:
    text, _, advice = str(problem).partition("\n")
    return failed(text, advice)
