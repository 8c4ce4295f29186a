"""What must be true of every table, whatever has happened to it. These work from the stored moves, not the clocks."""

from collections import Counter
from datetime import timedelta

from bot.engine.chance import chance_for
from bot.engine.game import TABLE
from bot.engine.race import Stage
from bot.notices.quiet_hours import next_audible
from bot.store import queries, results
from bot.store.audience import Viewer
from bot.store.rows import Cause, Pace, Reach, Status, TimerRow
from bot.store.uptime import merged
from bot.tables.results import careers

DAY = timedelta(days=1)


async def someone_can_act_or_a_timer_will(host, table):
    row = table.row
    timer = await host.db.read(lambda session: session.get(TimerRow, ("table", table.id)))
    assert timer is None or timer.due_at > host.now, "a timer is due, and nothing comes of it"
    assert table.people, "nobody is at an open table"
    if row.status is Status.LOBBY:
        assert timer, "a lobby would stay open for ever"
    elif row.reach is not Reach.REACHABLE:
        assert host.failure, "a table that can be shown is not running"
    elif table.game.race:
        resting = table.game.progress(table.state).stage is Stage.RESTING
        can_start = resting and any(not table.game.is_ready(table.state, seat.number) for seat in table.people)
        assert timer and (can_start or row.ready_by or row.stalled_at), "a race can neither start nor go on"
        if resting and any(table.game.is_ready(table.state, seat.number) for seat in table.people):
            assert row.ready_by or any(s.waiting and not s.present_at for s in table.people), "the ready wait for ever"
    else:
        waited_on = [table.seats[seat] for seat in table.game.waiting_on(table.state)]
        assert {seat.number for seat in waited_on} == {seat.number for seat in table.seats if seat.waiting}
        people = [seat for seat in waited_on if table.player_of(seat) in table.people]
        assert people or (timer and (row.computer_at or row.rethink_at)), "a computer will never move"
        for seat in people:
            may_take_for_ever = table.solo or (not (table.live or row.turn_seconds or table.player_of(seat).absent))
            assert timer and (seat.deadline or may_take_for_ever), "a player can stall for ever"


async def nobody_lost_time_that_they_could_not_use(host, table, past, first):
    """For the moves from `first` on."""
    moves = await queries.moves(host.db, table.id, 0, table.row.moves)
    for move in moves[first:]:
        if move.cause in (Cause.TIMEOUT, Cause.FORFEITED):
            _check_timeout(table, moves[: move.number], move, past)


def _check_timeout(table, earlier, timeout, past):
    def state(move):
        return table.codec.state.load(move.state, move.format)

    sides = table.sides
    side = {seat for seat, each in enumerate(sides) if each == sides[timeout.seat]}
    for began in reversed(earlier):
        decided = began.seat in side and began.cause in (Cause.CHOSEN, Cause.TIMEOUT)
        begins_anew = began.number == 0 or began.cause is Cause.TAKEN_BACK
        if decided or begins_anew or not side & set(table.game.waiting_on(state(earlier[began.number - 1]))):
            break
    slowed = any(move.cause in (Cause.SLOWED, Cause.WENT_QUIET, Cause.NO_SHOW) for move in earlier)
    live = past.paces[table.id] is Pace.LIVE and not slowed
    lost = list(past.outages)
    user_id = past.users[table.id][timeout.seat]
    if table.game.is_aside(state(earlier[-1]), timeout.seat):
        owed = timedelta(seconds=30 if live else 3600)
    elif live:
        owed = timedelta(minutes=4)
    elif past.left_the_server & {past.users[table.id][seat] for seat in side}:
        owed = min(DAY, timedelta(seconds=table.row.turn_seconds or DAY.total_seconds()))
    else:
        owed = timedelta(seconds=table.row.turn_seconds)
        if len(side) == 1:
            lost += past.absences[user_id]
            set_at, person = past.quiet_hours.get(user_id, (timeout.at, None))
            assert set_at >= began.at or next_audible(person, timeout.at) == timeout.at, "it ran out in quiet hours"
    for table_id, move, at in past.failed_presses[user_id] if len(side) == 1 else ():
        assert table_id != table.id or not began.number <= move < timeout.number or timeout.at - at >= owed
    usable = timeout.at - began.at
    for start, end in merged(lost):
        usable -= max(timedelta(), min(end, timeout.at) - max(start, began.at))
    assert usable >= owed, f"move {timeout.number} came after {usable} of {owed}"


async def what_stands_is_a_whole_game(host, table):
    """The moves that were not taken back lead to the table's state, and no undone one showed a secret or a leaver."""
    first, *moves = await queries.moves(host.db, table.id, 0, table.row.moves)
    stood = latest = table.codec.state.load(first.state, first.format)
    for move in moves:
        action = move.action and table.codec.action.load(move.action, move.format)
        assert table.stands(move.number) or move.cause not in (Cause.RESIGNED, Cause.FORFEITED)
        if action and table.stands(move.number):
            stood = table.game.apply(stood, move.seat, action, chance_for(table.row.seed, move.number)).state
        elif action:
            step = table.game.apply(latest, move.seat, action, chance_for(table.row.seed, move.number))
            assert not table.game.shows_a_secret(latest, step)
        latest = table.codec.state.load(move.state, move.format)
    assert stood == table.state and not table.game.race
    assert all(seat.rating_after is None for seat in table.seats), "a game with a take-back was rated"


async def the_result_is_fair(host, table):
    outcome, sides = table.outcome, table.sides
    own = table.game.outcome(table.state)
    if all(seat.left is None for seat in table.seats):
        assert outcome.ranks == own.ranks
    excerpt = await host.tables.history.excerpt(table, None, 1)
    assert excerpt.scene.outcome == outcome
    if own and not excerpt.overruled:
        assert {sides[seat] for seat in own.winners} == {sides[seat] for seat in outcome.winners}

    gone_at = {}
    for move in await queries.moves(host.db, table.id, 0, table.row.moves):
        if not table.stands(move.number):
            continue
        out = table.game.knocked_out(table.codec.state.load(move.state, move.format))
        leaver = move.seat if move.cause in (Cause.RESIGNED, Cause.FORFEITED) else TABLE
        gone_at = dict.fromkeys({*out, leaver} - {TABLE}, move.number) | gone_at
    lasted = [gone_at.get(seat.number, table.row.moves + 1) for seat in table.seats]
    for seat in table.seats:
        assert all(seat.rank < other.rank for other in table.seats if lasted[seat.number] > lasted[other.number])


def no_rating_moves_the_wrong_way(table):
    sides, ranks = table.sides, [seat.rank for seat in table.seats]
    for seat in (seat for seat in table.seats if seat.rating_after is not None and len(set(ranks)) > 1):
        if seat.rank == 1:
            assert seat.rating_after >= seat.rating_before, "a winner's rating fell"
        elif seat.rank == max(ranks) or len(set(sides)) == 2:
            assert seat.rating_after <= seat.rating_before, "a loser's rating rose"


def a_loss_stands(table, losers):
    for seat in (table.seats[number] for number in losers):
        assert table.is_rated, "a game that someone had lost became unrated"
        if not table.open:
            assert seat.rank > 1 and (seat.rating_after is not None or seat.user_id is None), "a loss was wiped"


async def only_a_game_that_was_played_is_rated(host, table):
    rated = [seat for seat in table.seats if seat.rating_after is not None]
    if table.game.race:
        assert not rated or table.game.progress(table.state).round > 1 or table.game.outcome(table.state)
    elif not (table.game.outcome(table.state) or table.game.knocked_out(table.state)):
        moves = await queries.moves(host.db, table.id, 1, table.row.moves)
        chose = {table.sides[move.seat] for move in moves if move.cause is Cause.CHOSEN and move.seat != TABLE}
        assert {table.sides[seat.number] for seat in rated} <= chose, "a side was rated that never played"


async def careers_and_ratings_add_up(host, ended, person):
    first = ended[0]
    own = [(table, seat) for table in ended for seat in table.seats if seat.user_id == person.id]
    own = [(table, seat) for table, seat in own if table.outcome or seat.rating_after is not None]
    seats = await results.seats_at_games_of(host.db, Viewer(person.id, first.guild_id, frozenset()), person.id)
    career = careers.career(first.game, person.id, seats)
    expected = Counter("lost" if s.rank > 1 else "drawn" if table.outcome.drawn else "won" for table, s in own)
    assert Counter(vars(career.tally)) == expected
    rated = [seat.rating_after for _, seat in own if seat.rating_after is not None]
    leaders = await careers.leaderboard(host.db, first.row.guild_id, first.game.name, person.id)
    assert [(row.games, row.rating) for row in leaders if row.is_you] == [(len(rated), last) for last in rated[-1:]]
    assert list(career.ratings[1:]) == rated
