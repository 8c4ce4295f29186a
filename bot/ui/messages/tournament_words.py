"""A tournament in words. Names are given by seed, escaped or not as the text's place needs."""

from collections.abc import Sequence
from datetime import timedelta

from discord.utils import format_dt

from bot.engine.language import N_, tr, trn
from bot.engine.matches import Format, Match, Verdict
from bot.engine.phrases import duration, listed, ordinal, shortened
from bot.store.rows import Ending, Pace
from bot.tables.changes import clocks
from bot.tables.table import Table
from bot.tournaments import knockout, league
from bot.tournaments import progress as results
from bot.tournaments.tournament import Tournament
from bot.ui.game_ui import AnyGameUI
from bot.ui.messages.lobby_message import aid_words
from bot.ui.names import plain

NAME_ROOM = 20  # characters
MOST_ON_A_STEP = 8  # names
NIGHT_ROUND, BETWEEN_GAMES = timedelta(minutes=8), timedelta(minutes=2)
"""For estimates. The first is from `benchmarks/night.py`."""

_KINDS = {
    Format.KNOCKOUT: N_("{game} knockout"),
    Format.LEAGUE: N_("{game} league"),
    Format.SWISS: N_("{game} Swiss"),
    Format.NIGHT: N_("Game night"),
}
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
    if tournament.row.ending is Ending.DESERTED and not tournament.has_started:
        return tr("Too few people joined this week, so it no longer repeats.")
    why = tr(_CLOSED[tournament.row.ending])
    if tournament.row.ending is Ending.DESERTED and tournament.time_is_up:
        why = tr("It was finished before any game had a result, so it has no champion.")
    return f"{why} {tr('It no longer repeats.')}" if tournament.row.weekly_zone else why


def kind(tournament: Tournament) -> str:
    return tr(_KINDS[tournament.row.kind], game=tournament.game.title)


def title(tournament: Tournament) -> str:
    return tournament.row.name or kind(tournament)


def pace(tournament: Tournament) -> str:
    if tournament.row.pace is Pace.ASYNC:
        return tr("Slow games: {limit} for each turn.", limit=duration(timedelta(seconds=tournament.turn_seconds)))
    if tournament.has_rounds:
        return tr(
            "Live: {turn} a turn, and {round} a round at most.",
            turn=duration(clocks.BRISK_TURN),
            round=duration(clocks.LIVE_ROUND),
        )
    return tr("Live: come to each match within {wait}.", wait=duration(clocks.SHOW_UP))


def estimate(tournament: Tournament, game_ui: AnyGameUI) -> str:
    """With those who have joined so far. A slow turn is taken to use half its limit."""
    rounds = trn("{count} round.", "{count} rounds.", tournament.rounds)
    if tournament.length:
        return f"{rounds} {tr('It ends {length} after it starts, at the latest.', length=duration(tournament.length))}"
    usual = game_ui.length(tournament.options)
    each, step = timedelta(minutes=usual.minutes) + BETWEEN_GAMES, timedelta(minutes=5)
    if tournament.row.pace is Pace.ASYNC:
        each, step = timedelta(seconds=tournament.turn_seconds) * usual.turns / 2, timedelta(days=1)
    elif tournament.has_rounds:
        each = NIGHT_ROUND if tournament.is_night else min(each, clocks.LIVE_ROUND + clocks.BREAK)
    whole = each * tournament.stages
    step = max(step, timedelta(hours=1)) if whole > timedelta(hours=2) else step
    return f"{rounds} {tr('It will take about {length}.', length=duration(step * max(1, round(whole / step))))}"


def small_print(tournament: Tournament) -> str:
    """What holds from its sign-up to its end."""
    aid, ends_at = tournament.aim_aid, tournament.row.ends_at
    lines = [
        rules(tournament),
        pace(tournament),
        ends_at and tr("It ends by {date}.", date=format_dt(ends_at, "F")),
        tournament.length and tr(tournament.game.at_the_bell),
        aid is not None and aid_words(aid),
        tournament.row.weekly_zone and tr("It repeats every week, for as long as people come."),
    ]
    return "\n".join(f"-# {line}" for line in lines if line)


def rules(tournament: Tournament) -> str:
    scale = tournament.scale
    if tournament.is_night:
        return tr(
            "First at a table gets {first} points and last gets {last}, with even steps between. "
            "Leaving a game gets none. Ties go by first places, and are then shared.",
            first=scale.first,
            last=scale.last,
        )
    if tournament.has_rounds:
        return tr(
            "Each round you meet someone new, with about your score. A win or a bye is {win} points and a draw is "
            "{draw}. Ties go by your opponents' points, and are then shared.",
            win=scale.first,
            draw=(scale.first + scale.last) // 2,
        )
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
    if tournament.has_rounds and tournament.running:
        return tr("Those who are still at the table share its points equally.")
    row = next((row for row in tournament.row.matches if row.is_open and row.table_id == table.id), None)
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
    """The standings, for any format but a knockout."""
    if tournament.has_rounds:
        return [_line(line.place, names[line.seed], line.points) for line in tournament.points_table]
    unplaced = tournament.unplaced
    return [
        tr("{name} has withdrawn.", name=names[line.seed])
        if line.seed in unplaced
        else _line(place, names[line.seed], line.points)
        for place, line in enumerate(tournament.standings, 1)
    ]


def _line(place: int, name: str, points: int) -> str:
    return trn(
        "{place}: {name}, {count} point.", "{place}: {name}, {count} points.", points, place=ordinal(place), name=name
    )


def podium(tournament: Tournament, names: Sequence[str]) -> list[str]:
    champions, *others = (
        [name for name, e in zip(names, tournament.entrants, strict=True) if e.place == n] for n in (1, 2, 3)
    )
    first = trn("{names} is the champion!", "{names} share the title!", len(champions), names=_some(champions))
    sentences = N_("Second place: {names}."), N_("Third place: {names}.")
    rest = [tr(sentence, names=_some(those)) for sentence, those in zip(sentences, others, strict=True) if those]
    return [first, *rest] if champions else []


def _some(names: Sequence[str]) -> str:
    more = len(names) - MOST_ON_A_STEP
    return listed([*names[:MOST_ON_A_STEP], trn("{count} other", "{count} others", more)] if more > 0 else names)


def progress(tournament: Tournament) -> str:
    """One line, for a list."""
    if tournament.in_lobby:
        return trn(
            "Open to join, with {count} player so far.", "Open to join, with {count} players so far.", tournament.size
        )
    if tournament.running and tournament.has_rounds:
        return tr("Round {number} of {total}.", number=tournament.round + 1, total=tournament.rounds)
    if tournament.running:
        matches = [match for match in tournament.matches if not match.result or len(match.seeds) == 2]
        done = sum(match.result is not None for match in matches)
        return tr("Matches decided: {done} of {total}.", done=done, total=len(matches))
    return next(iter(podium(tournament, escaped_names(tournament))), None) or why_closed(tournament)
