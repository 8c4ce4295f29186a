"""The schema. Every change here needs a migration in `migrations/versions`."""

from bot.store.rows.columns import Utc
from bot.store.rows.daily import DAILY_REMINDER, AttemptRow, DailyReminderRow, EntryRow, PuzzleRow
from bot.store.rows.delivery import BulletinRow, DeliveryRow, MessageRow, PingRow, PostKind, PostRow
from bot.store.rows.people import (
    AbsenceRow,
    Approach,
    ApproachRow,
    BlockRow,
    LessonRow,
    Notify,
    PersonRow,
    Reminders,
    SubscriptionRow,
)
from bot.store.rows.results import LadderRow, RatingRow
from bot.store.rows.servers import ServerRow
from bot.store.rows.tables import (
    OPEN,
    Cause,
    DraftRow,
    Ending,
    LeaverRow,
    MoveRow,
    Pace,
    Ping,
    PlaceKind,
    Reach,
    ReceiptRow,
    SeatRow,
    Status,
    TableRow,
)
from bot.store.rows.tournaments import EntrantRow, MatchRow, TournamentRow
from bot.store.rows.upkeep import HeartbeatRow, NoteRow, OutageRow, TimerRow

__all__ = [
    "DAILY_REMINDER",
    "OPEN",
    "AbsenceRow",
    "Approach",
    "ApproachRow",
    "AttemptRow",
    "BlockRow",
    "BulletinRow",
    "Cause",
    "DailyReminderRow",
    "DeliveryRow",
    "DraftRow",
    "Ending",
    "EntrantRow",
    "EntryRow",
    "HeartbeatRow",
    "LadderRow",
    "LeaverRow",
    "LessonRow",
    "MatchRow",
    "MessageRow",
    "MoveRow",
    "NoteRow",
    "Notify",
    "OutageRow",
    "Pace",
    "PersonRow",
    "Ping",
    "PingRow",
    "PlaceKind",
    "PostKind",
    "PostRow",
    "PuzzleRow",
    "RatingRow",
    "Reach",
    "ReceiptRow",
    "Reminders",
    "SeatRow",
    "ServerRow",
    "Status",
    "SubscriptionRow",
    "TableRow",
    "TimerRow",
    "TournamentRow",
    "Utc",
]
