"""What has happened in Schnipp, in sentences."""

from collections.abc import Iterator, Sequence

from bot.engine.aim import degrees
from bot.engine.language import N_, tr, trn
from bot.engine.phrases import capitalised, listed
from bot.engine.scene import Turn
from bot.games.schnipp import events
from bot.games.schnipp.events import Event, Fault, Upset
from bot.games.schnipp.model import Phase, View
from renderers.schnipp.words import card_name, pawn_name, piece, restart_name, scoreline, team, whistle

NOTABLE_FORCE = 2  # per cent of the power
_THROWS = {
    None: N_("{name} threw the referee."),
    Fault.PAWN: N_("{name} threw the referee against a pawn, which ends the move."),
    Fault.BALL: N_("{name} threw the referee against the ball, which ends the move."),
    Fault.GOAL: N_("{name} threw the referee against a goal, which ends the move."),
    Fault.OFF_BOARD: N_("{name} threw the referee off the board, which ends the move."),
}
_BAD_THROWS = {
    Fault.PAWN: N_("Thrown against a pawn"),
    Fault.BALL: N_("Thrown against the ball"),
    Fault.GOAL: N_("Thrown against a goal"),
    Fault.OFF_BOARD: N_("Thrown off the board"),
}
_UPSETS = {
    Upset.TOO_HARD: N_("The pawn was too fast to stay up."),
    Upset.MISS: N_("The pawn missed the ball."),
    Upset.NEAR_MISS: N_("The pawn missed the ball by a hair."),
    Upset.CLIPPED: N_("The pawn clipped the ball."),
    Upset.PAWN_SHORT: N_("The pawn stopped short of the ball."),
    Upset.PAWN_BLOCKED: N_("{piece} got in the way."),
    Upset.BALL_SHORT: N_("The ball stopped short of the goal."),
    Upset.BALL_BLOCKED: N_("The ball bounced off {piece}."),
    Upset.WIDE: N_("The shot went wide."),
    Upset.ASTRAY: N_("The aim was safe."),
}


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Opened(rolls):
            return tr(
                "{orange} (orange) rolled {first} and {violet} (violet) rolled {second}. The lower roll kicks off.",
                orange=team(0, names),
                first=rolls[0],
                violet=team(1, names),
                second=rolls[1],
            )
        case events.Placed():
            return _placed(event, names)
        case events.Rolled(side, 1):
            return "🎲 " + tr("{team} rolled 1: one flick for each pawn.", team=team(side, names))
        case events.Rolled(side, roll, flicks):
            return "🎲 " + trn(
                "{team} rolled {roll}: {count} flick.",
                "{team} rolled {roll}: {count} flicks.",
                flicks,
                team=team(side, names),
                roll=roll,
            )
        case events.Threw(seat, fault=fault):
            return tr(_THROWS[fault], name=names[seat])
        case events.Flicked(seat):
            return " ".join([_flicked(event, names[seat]), *_explained(event), *_tumbled(event)])
        case events.Booked(side, count):
            if count % 2:
                return "🟨 " + tr("A yellow card for {team}.", team=team(side, names))
            return "🟥 " + tr("A second yellow makes a red card for {team}.", team=team(side, names))
        case events.SentOff(side, pawn):
            return tr("{team} lost pawn {number} for the rest of the game.", team=team(side, names), number=pawn)
        case events.Scored():
            return f"⚽ {_scored(event, names)}"
        case events.Awarded(side, restart, void_goal):
            why = (
                N_("No goal, because of the foul: {restart} to {team}.")
                if void_goal
                else N_("The ball went out: {restart} to {team}.")
            )
            return tr(why, restart=restart_name(restart), team=team(side, names))
        case events.Stopped(seat):
            return tr("{name} ended the move.", name=names[seat])
        case events.HandedOver(seat, to):
            return tr("{name} left the next flick to {partner}.", name=names[seat], partner=names[to])
        case events.StandingSet(side, True):
            return tr("{team} will let me place a pawn at restarts.", team=team(side, names))
        case events.StandingSet(side):
            return tr("{team} will be asked to place a pawn at restarts.", team=team(side, names))
        case events.Whistled(full_time):
            return tr("The whistle goes for full time.") if full_time else tr("The whistle goes for half time.")


def retell(turn: Turn[View, Event], names: Sequence[str]) -> str | None:
    """A move so far, ending on what became of its latest flick."""
    before, latest = turn.before.position, next(iter(turn.events), None)
    if not (before.flicks and isinstance(latest, events.Flicked | events.Stopped)):
        return None
    flicks, on_ball, rest = len(before.flicks), before.played_ball, [tr("That ends the move.")]
    seats = {seat for seat, _ in before.flicks}
    if isinstance(latest, events.Flicked):
        flicks, on_ball, rest = flicks + 1, on_ball + _moved_the_ball(latest), [*_explained(latest), *_tumbled(latest)]
        seats.add(latest.seat)
    so_far = trn(
        "{team}: {count} flick, {on_ball} on the ball.",
        "{team}: {count} flicks, {on_ball} on the ball.",
        flicks,
        team=" & ".join(names[seat] for seat in sorted(seats)),
        on_ball=on_ball,
    )
    return " ".join([so_far, *rest])


def _moved_the_ball(flick: events.Flicked) -> bool:
    return any(track.disc == 0 for track in flick.motion.tracks)


def _placed(event: events.Placed, names: Sequence[str]) -> str:
    who, players = team(event.side, names), len(names[event.side :: 2])
    moved = listed(tr("pawn {number}", number=number) for number in event.pawns)
    if event.phase is Phase.SET_UP:
        return trn("{team} has set up.", "{team} have set up.", players, team=who)
    if event.phase is Phase.RETURN:
        return trn(
            "{team} has put {pawns} back on the board.",
            "{team} have put {pawns} back on the board.",
            players,
            team=who,
            pawns=moved,
        )
    if event.taker and moved:
        return trn(
            "{team} has put pawn {number} behind the ball and moved {pawns}.",
            "{team} have put pawn {number} behind the ball and moved {pawns}.",
            players,
            team=who,
            number=event.taker,
            pawns=moved,
        )
    if event.taker:
        return trn(
            "{team} has put pawn {number} behind the ball.",
            "{team} have put pawn {number} behind the ball.",
            players,
            team=who,
            number=event.taker,
        )
    if moved:
        return trn("{team} has moved {pawns}.", "{team} have moved {pawns}.", players, team=who, pawns=moved)
    return trn("{team} has moved no pawn.", "{team} have moved no pawn.", players, team=who)


def _flicked(flick: events.Flicked, name: str) -> str:
    if _moved_the_ball(flick):
        return tr("{name} flicked pawn {number} and moved the ball.", name=name, number=flick.pawn)
    return tr("{name} flicked pawn {number}.", name=name, number=flick.pawn)


def _explained(flick: events.Flicked) -> Iterator[str]:
    if surprise := flick.surprise:
        yield capitalised(tr(_UPSETS[surprise.upset], piece=piece(surprise.piece) if surprise.piece else ""))
        if surprise.by_wobble:
            yield from _wobble(flick, surprise.upset)


def _wobble(flick: events.Flicked, upset: Upset) -> list[str]:
    """The part of it that can have caused the upset. Left and right are the pawn's."""
    sway, force = flick.flown.angle - flick.asked.angle, round(100 * (flick.flown.power / flick.asked.power - 1))
    swayed = tr(
        N_("The hand wobbled {angle} left.") if sway < 0 else N_("The hand wobbled {angle} right."),
        angle=degrees(max(0.1, abs(sway))),
    )
    forced = tr(
        N_("The flick came out {share}% too hard.")
        if flick.flown.power > flick.asked.power
        else N_("The flick came out {share}% too soft."),
        share=max(1, abs(force)),
    )
    if upset is Upset.TOO_HARD or (upset in (Upset.PAWN_SHORT, Upset.BALL_SHORT) and force <= -NOTABLE_FORCE):
        return [forced]
    either = upset in (Upset.CLIPPED, Upset.PAWN_BLOCKED, Upset.ASTRAY) and force >= NOTABLE_FORCE
    return [swayed, forced] if either else [swayed]


def _tumbled(flick: events.Flicked) -> Iterator[str]:
    if fell := [pawn_name(t.side, t.pawn) for t in flick.tumbles if not t.off_board]:
        yield capitalised(trn("{pawns} has tumbled.", "{pawns} have tumbled.", len(fell), pawns=listed(fell)))
    if gone := [pawn_name(t.side, t.pawn) for t in flick.tumbles if t.off_board]:
        yield capitalised(
            trn("{pawns} has left the board.", "{pawns} have left the board.", len(gone), pawns=listed(gone))
        )
    if any(tumble.side != flick.seat % 2 for tumble in flick.tumbles):
        yield tr("That's a foul.")
    elif flick.tumbles:
        yield tr("That ends the move.")


def _scored(goal: events.Scored, names: Sequence[str]) -> str:
    news = N_("An own goal by {name}!") if goal.own_goal else N_("GOAL for {name}!")
    ahead = int(goal.score[1] > goal.score[0])
    stands = N_("It's {score}.") if goal.score[0] == goal.score[1] else N_("It's {score} to {team}.")
    return (
        f"{tr(news, name=names[goal.seat])} {tr(stands, score=scoreline(goal.score, ahead), team=team(ahead, names))}"
    )


def shout(goal: events.Scored) -> str:
    return tr("OWN GOAL!") if goal.own_goal else tr("GOAL!")


def call(awarded: events.Awarded) -> str:
    return tr("No goal") if awarded.void_goal else capitalised(restart_name(awarded.restart))


def last_move(happened: Sequence[Event], names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    news = []
    for event in happened:
        match event:
            case events.Scored(seat, own_goal):
                return tr(N_("An own goal by {name}!") if own_goal else N_("{name} scored!"), name=names[seat])
            case events.Flicked(seat, pawn, tumbles=()):
                news = [tr("{name} flicked pawn {number}", name=names[seat], number=pawn)]
            case events.Flicked(tumbles=[tumble]):
                news = [capitalised(tr("{pawn} tumbled", pawn=pawn_name(tumble.side, tumble.pawn)))]
            case events.Flicked(tumbles=tumbles):
                news = [tr("{count} pawns tumbled", count=len(tumbles))]
            case events.Threw(seat, fault=fault):
                news = [tr(_BAD_THROWS[fault]) if fault else tr("{name} threw the referee", name=names[seat])]
            case events.Booked(_, count):
                news[1:] = [card_name(count % 2 == 0)]
            case events.Awarded(_, restart, void_goal):
                news += [call(event)] * void_goal + [capitalised(restart_name(restart))]
            case events.Opened(rolls):
                news = [
                    tr(
                        "Orange rolled {first} and violet {second}: the lower kicks off",
                        first=rolls[0],
                        second=rolls[1],
                    )
                ]
            case events.Whistled(full_time):
                news.append(whistle(full_time))
            case events.StandingSet(side, on):
                will = N_("{team} will take my suggestions") if on else N_("{team} will be asked again")
                news = [tr(will, team=team(side, names))]
            case _ if not news:
                news = [narrate(event, names) or ""]
    return " · ".join(news)
