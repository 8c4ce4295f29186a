"""Checks of what a restore would need. They change nothing."""

from datetime import timedelta

from bot.ops.copies import Copies
from bot.ops.doctor.case import Case
from bot.ops.doctor.findings import Finding, counted, ok, skipped, warning
from bot.store import files
from bot.store.deletions import ERRORS, DeletionRecord

OVERDUE = timedelta(hours=26)
HOUR = timedelta(hours=1)


async def copies(case: Case) -> Finding:
    copies = Copies.of(case.settings)
    if copies is None:
        return skipped("PostgreSQL's backups are yours to make, with pg_dump. The bot makes none.")
    if not copies.days:
        return skipped("BACKUP_DAYS is 0, so backups are yours to make, with `snowflick backup`.")
    where, age = case.safe(copies.folder), copies.age()
    try:
        files.require_writable(copies.folder / "copy")
    except OSError as error:
        return warning(f"No backup can be made in {where}: {case.safe(error)}.", "Check BACKUP_DIR.")
    if age is None:
        return ok(f"There is none yet. `snowflick run` makes one a day, in {where}.")
    text = f"The last was made {_in_words(age)} ago, in {where}."
    if age > OVERDUE and case.is_running:
        return warning(text, "There should be one a day. The log says why there is not.")
    if replaced := copies.replaced():
        text += f" Restores have set aside {counted(len(replaced), 'database')}, which you may delete."
    return ok(text)


def _in_words(age: timedelta) -> str:
    if age < HOUR:
        return "less than an hour"
    return counted(age // HOUR, "hour") if age.days < 2 else counted(age.days, "day")


async def deletions(case: Case) -> Finding:
    file = case.settings.deletion_record
    if file is None:
        return skipped("With PostgreSQL, the record of deletions is named after DISCORD_TOKEN's bot.")
    record = DeletionRecord(file)
    try:
        files.require_writable(file)
        made = [deletion for deletion in record.all() if deletion.person]
        record.identify(made, ())  # which needs the key
    except ERRORS as error:
        return warning(
            f"The record at {case.safe(file)} cannot be used: {case.safe(error)}.",
            "A restore would bring back people who deleted their data. Let this user write there, or set DATA_DIR.\n"
            "If the record is damaged or has lost its key, delete it, and the backups made before today.",
        )
    return ok(f"The record has {counted(len(made), 'deletion')}, at {case.safe(file)}.")
