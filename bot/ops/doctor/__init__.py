"""`snowflick doctor`. To add a check, write a function from a `Case` to a `Finding`, and list it below."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from bot.engine.phrases import listed
from bot.ops.connection import CONNECTION_ERRORS
from bot.ops.doctor import application, backups, channel, machine, page
from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, Verdict, counted, failed, failed_with, skipped
from bot.ops.problems import CannotStart, discord_problem


@dataclass(frozen=True)
class Check:
    name: str
    run: Callable[[Case], Awaitable[Finding]]
    """It may also raise `CannotStart`, or let a failed request to Discord through."""
    needs: tuple[str, ...] = ()
    """Earlier checks, without which this one is skipped."""


CHECKS = (
    Check("versions", machine.versions),
    Check("settings", machine.settings),
    Check("database", machine.database, ("settings",)),
    Check("disk", machine.disk, ("settings",)),
    Check("backups", backups.copies, ("settings",)),
    Check("deletions", backups.deletions, ("settings",)),
    Check("pictures", machine.pictures, ("settings",)),
    Check("metrics", machine.metrics, ("settings",)),
    Check("page", page.reachable, ("settings",)),
    Check("token", application.token, ("settings",)),
    Check("gateway", application.gateway, ("token",)),
    Check("logins", application.logins, ("token",)),
    Check("presses", application.presses, ("token",)),
    Check("install", application.install, ("token",)),
    Check("servers", application.servers, ("token",)),
    Check("commands", application.commands, ("token", "pictures")),
    Check("emojis", application.emojis, ("token", "pictures")),
)
IN_A_CHANNEL = (
    Check("channel", channel.find, ("token",)),
    Check("post", channel.post, ("channel",)),
    Check("upload", channel.upload, ("post", "pictures")),
    Check("edit", channel.edit, ("upload",)),
    Check("member", channel.member, ("channel",)),
    Check("ping", channel.ping, ("post",)),
    Check("thread", channel.thread, ("post",)),
    Check("delete", channel.delete, ("post",)),
)


async def examine(channel_id: int | None, say: Callable[[str], object]) -> bool:
    """Says each finding as it is made. Returns whether nothing failed."""
    verdicts: dict[str, Verdict] = {}
    blocked_by: dict[str, list[str]] = {}
    async with AsyncExitStack() as stack:
        logging.disable()  # a library's log lines would not have been made safe to paste
        stack.callback(logging.disable, logging.NOTSET)
        case = Case(channel_id, stack)
        for check in CHECKS + (IN_A_CHANNEL if channel_id else ()):
            causes = list(dict.fromkeys(cause for need in check.needs for cause in blocked_by[need]))
            finding = skipped(f"Mend {listed(causes)} first.") if causes else await _run(check, case)
            verdicts[check.name] = finding.verdict
            blocked_by[check.name] = [check.name] if finding.verdict is Verdict.FAILED else causes
            say(finding.lines(check.name))
    failures, warnings = ([*verdicts.values()].count(verdict) for verdict in (Verdict.FAILED, Verdict.WARNING))
    say(f"\nThe checks found {counted(failures, 'failure')} and {counted(warnings, 'warning')}.")
    if not channel_id and not failures:
        say("To try posting too, add --channel with a channel's id or link.")
    return not failures


async def _run(check: Check, case: Case) -> Finding:
    try:
        return await check.run(case)
    except CannotStart as problem:
        return failed_with(problem)
    except CONNECTION_ERRORS as error:
        return failed_with(discord_problem(error, case.safe(error)))
    except Exception as error:
        return failed(
            f"The check broke, with {type(error).__name__}: {case.safe(error)}",
            "This may be a bug in Snowflick. Please report it, with this report.",
        )
