"""An event that repeats: the next one opens when one has been played to its end."""

from datetime import UTC, datetime, timedelta

from bot.notices.quiet_hours import zone_named
from bot.store.rows import ServerRow, TournamentRow
from bot.tables.commands.matches import MOST_NUMBERS
from bot.tournaments.tournament import Tournament

WEEK = timedelta(weeks=1)
_KEPT = {"guild_id", "channel_id", "audience_id", "organiser_id", "name", "kind", "game", "format", "options"}
_KEPT |= {"rounds", "days", "pace", "turn_seconds", "level", "weekly_zone"}


def next_start(earlier: datetime, zone: str, now: datetime) -> datetime:
    """At the same hour on the wall, even if the clocks have changed."""
    local = earlier.astimezone(zone_named(zone)) + WEEK
    while local <= now:
        local += WEEK
    return local.astimezone(UTC)


def successor(last: Tournament, server: ServerRow) -> TournamentRow | None:
    """None if it does not repeat, or the server's settings no longer allow it."""
    own, place = last.row, last.place
    games = [game.name for game in last.games if game.name not in server.games_off]
    is_allowed = not server.channels or (place.parent_id or place.channel_id) in server.channels
    if not (own.weekly_zone and own.first_start and games and is_allowed):
        return None
    return Tournament.new_row(
        last.now,
        next_start(own.first_start, own.weekly_zone, last.now),
        opening_key=1 - (last.id + 1) * MOST_NUMBERS,  # no press opens it, and no table has this number
        previous_id=last.id,
        games=games if last.is_night else [],
        aim_aid=server.aim_aid,
        **{name: getattr(own, name) for name in _KEPT},
    )
