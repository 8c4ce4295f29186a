"""What is said about whether a game is rated, and what it did to ratings."""

from bot.engine.language import tr
from bot.store.rows import Ending, Unrated
from bot.tables.results import ratings, repeats
from bot.tables.table import Table
from bot.ui.names import seat_names


def why_unrated(table: Table) -> str | None:
    """For a game that has yet to start."""
    if table.row.unrated is Unrated.FRIENDLY:
        return tr("This is a friendly game, so it will not be rated.")
    if table.row.unrated is Unrated.REPEATED:
        return tr(
            "This game will not be rated: two of its players have had {count} rated games together within 24 hours.",
            count=repeats.RATED_A_DAY,
        )
    return None


def changes(table: Table) -> str:
    names = seat_names(table)
    return "\n".join(
        tr(
            "{name}: rating **{rating}** ({change})",
            name=names[seat.number],
            rating=seat.rating_after,
            change=f"{seat.rating_after - seat.rating_before:+}",
        )
        for seat in sorted(table.seats, key=lambda seat: seat.rank or 0)
        if seat.rating_after is not None and seat.rating_before is not None
    )


def at_the_bell(table: Table) -> str | None:
    if table.row.ending is Ending.BELL and any(seat.rating_after is not None for seat in table.seats):
        return "-# " + tr("The game was cut short, so it is rated only for those who were already out.")
    return None


def rules() -> str:
    """For `/help`."""
    return tr(
        "### Ratings\n"
        "Each game has its own rating in this server, which starts at {start}. A win never lowers it, and coming "
        "last never raises it.\n"
        "- A game is rated when it starts with no computer, and nobody takes a move back.\n"
        "- One that is given up before each side has played is aborted.\n"
        "- Only {count} games in 24 hours are rated between the same two people.\n"
        "- For a friendly game, set `rated` to False when you open the table.",
        start=ratings.NEWCOMER,
        count=repeats.RATED_A_DAY,
    )


def provisional() -> str:
    return tr(
        "A rating is provisional until it rests on {games} games, against at least {opponents} different people.",
        games=ratings.GAMES_TO_ESTABLISH,
        opponents=ratings.OPPONENTS_TO_ESTABLISH,
    )
