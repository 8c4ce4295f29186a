"""The rows that are one person's alone, by their names in an export. They are erased with the person."""

from typing import Any

from bot.store.rows import (
    AbsenceRow,
    ApproachRow,
    AttemptRow,
    BlockRow,
    DailyReminderRow,
    DraftRow,
    EntryRow,
    LadderRow,
    LeaverRow,
    LessonRow,
    PersonRow,
    PostRow,
    RatingRow,
    SubscriptionRow,
    UnlistedRow,
)

OWN_ROWS: dict[str, Any] = {
    "preferences": PersonRow,
    "absences": AbsenceRow,
    "ratings": RatingRow,
    "leaderboards_kept_off": UnlistedRow,
    "ladders": LadderRow,
    "lessons_seen": LessonRow,
    "daily_attempts": AttemptRow,
    "daily_entries": EntryRow,
    "daily_reminder": DailyReminderRow,
    "drafts": DraftRow,
    "lobbies_left": LeaverRow,
    "notices_waiting": PostRow,
    "games_to_hear_of": SubscriptionRow,
    "people_asked": ApproachRow,
    "people_refused": BlockRow,
}
