"""A tournament in words. Names are given by seed, escaped or not as the text's place needs."""

from collections.abc import Sequence
from datetime import timedelta

from bot.engine.language import N_, tr, trn
from bot.engine.matches import Match, Verdict
from bot.engine.phrases import duration, listed, ordinal, shortened
from bot.store.rows import Ending, Pace
from bot.tables.changes import clocks
from bot.tables.table import Table
from bot.tournaments import knockout, league
from bot.tournaments import progress as results
from bot.tournaments.tournament import Tournament
from bot.ui.names import plain

NAME_ROOM = 20  # characters

_CLOSED = {
    Ending.CANCELLED: N_("The organiser cancelled this tournament."),
    Ending.BY_MANAGER: N_("A server manager cancelled this tournament."),
    Ending.EXPIRED: N_("This tournament was never started, so it is closed."),
    Ending.DESERTED: N_("Too many players left or did not come, so this tournament has no champion."),
    Ending.CALLED_OFF: N_("I could not show its matches for a week, so this tournament is closed."),
}
_WON = {
    Verdict.PLAYED: N_("{winner} beat {loser}."),
    Verdict.WALKOVER: N_("{winner} beat {loser} by walkover."),
    Verdict.SEEDING: N_("{winner} drew twice with {loser}, and wins as the higher seed."),
    Verdict.LOT: N_("{winner} beat {loser} on the toss of a coin, as both are computers."),
}


def short_names(tournament: Tournament) -> list[str]:
    return [shortened(name, NAME_ROOM) for name in tournament.names]


def escaped_names(tournament: Tournament) -> list[str]:
    return [*map(plain, short_names(tournament))]


def why_closed(tournament: Tournament) -> str:
    assert tournament.row.ending is not None
    return tr(_CLOSED[tournament.row.ending])


def kind(tournament: Tournament) -> str:
    game = tournament.game.title
    return tr("{game} knockout", game=game) if tournament.is_knockout else tr("{game} league", game=game)


def title(tournament: Tournament) -> str:
    return tournament.row.name or kind(tournament)


def pace(tournament: Tournament) -> str:
    if tournament.row.pace is Pace.LIVE:
        return tr("Live: come to each match within {wait}.", wait=duration(clocks.SHOW_UP))
    return tr("Slow games: {limit} for each turn.", limit=duration(timedelta(seconds=tournament.row.turn_seconds)))


def rules(tournament: Tournament) -> str:
    if tournament.is_knockout:
        return tr("Lose once and you are out. A draw is played again, and a second draw goes to the higher seed.")
    return tr(
        "Everyone plays everyone. A win is {win} points and a draw is {draw}. "
        "Ties go by the matches between those tied, then by wins without walkovers, then by seed.",
        win=league.WIN,
        draw=league.DRAW,
    )


def round_name(tournament: Tournament, round: int) -> str:
    to_go = knockout.rounds(tournament.size) - round if tournament.is_knockout else 0
    named = {1: tr("Final"), 2: tr("Semi-finals"), 3: tr("Quarter-finals")}
    return named.get(to_go) or tr("Round {number}", number=round + 1)


def pairing(match: Match, names: Sequence[str]) -> str:
    first, second = match.seeds
    return tr("{first} against {second}", first=names[first], second=names[second])


def result(match: Match, names: Sequence[str]) -> str:
    """Empty while there is nothing to say."""
    seeds, outcome = match.seeds, match.result
    if not seeds:
        return ""
    if len(seeds) == 1:
        waits = tr("{name} is waiting for an opponent.", name=names[seeds[0]])
        return tr("{name} goes through with no match.", name=names[seeds[0]]) if outcome else waits
    both = {"first": names[seeds[0]], "second": names[seeds[1]]}
    if outcome is None:
        return tr("{first} meets {second}.", **both)
    if outcome.winner is None:
        is_drawn = outcome.verdict is Verdict.DRAWN
        return (
            tr("{first} drew with {second}.", **both)
            if is_drawn
            else tr("Neither {first} nor {second} played, so both lose.", **both)
        )
    return tr(_WON[outcome.verdict], winner=names[outcome.winner], loser=names[sum(seeds) - outcome.winner])


def if_closed(tournament: Tournament, table: Table) -> str:
    """What a manager's closing of a match's table would do."""
    row = next((row for row in tournament.being_played if row.table_id == table.id), None)
    if row is None or not tournament.running:
        return ""
    outcome = results.with_no_winner(tournament, row, table)
    if outcome is None:
        return tr("The match then opens again, at a new table. To take a player out, remove them from the tournament.")
    if outcome.verdict is Verdict.DRAWN:
        return tr("In the tournament, that counts as a draw.")
    if outcome.winner is None:
        return tr("This is the replay, and neither player has come, so both go out of the tournament.")
    name = escaped_names(tournament)[outcome.winner]
    if outcome.verdict is Verdict.SEEDING:
        return tr("This is the replay, so {name} wins the match as the higher seed.", name=name)
    return tr("This is the replay, and only {name} has come, so they win the match by walkover.", name=name)


def account(tournament: Tournament, matches: Sequence[Match], names: Sequence[str]) -> list[tuple[str, list[str]]]:
    """Each round's name, and a sentence for each of its matches."""
    rounds: dict[int, list[str]] = {}
    for match in (match for match in matches if match.seeds):
        rounds.setdefault(match.round, []).append(result(match, names))
    return [(round_name(tournament, round), lines) for round, lines in rounds.items()]


def table(tournament: Tournament, names: Sequence[str]) -> list[str]:
    """A league's standings."""
    unplaced = tournament.unplaced
    return [
        tr("{name} has withdrawn.", name=names[line.seed])
        if line.seed in unplaced
        else trn(
            "{place}: {name}, {count} point.",
            "{place}: {name}, {count} points.",
            line.points,
            place=ordinal(place),
            name=names[line.seed],
        )
        for place, line in enumerate(tournament.standings, 1)
    ]


def podium(tournament: Tournament, names: Sequence[str]) -> list[str]:
    places = ([name for name, e in zip(names, tournament.entrants, strict=True) if e.place == n] for n in (1, 2, 3))
    sentences = N_("{names} is the champion!"), N_("Second place: {names}."), N_("Third place: {names}.")
    return [tr(sentence, names=listed(those)) for sentence, those in zip(sentences, places, strict=True) if those]


def progress(tournament: Tournament) -> str:
    """One line, for a list."""
    if tournament.in_lobby:
        return trn(
            "Open to join, with {count} player so far.", "Open to join, with {count} players so far.", tournament.size
        )
    if tournament.running:
        matches = [match for match in tournament.matches if not match.result or len(match.seeds) == 2]
        done = sum(match.result is not None for match in matches)
        return tr("Matches decided: {done} of {total}.", done=done, total=len(matches))
    return next(iter(podium(tournament, escaped_names(tournament))), None) or why_closed(tournament)
