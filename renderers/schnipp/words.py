"""Schnipp in sentences: prompts, events and alt text."""

from collections.abc import Iterator, Sequence

from bot.engine.aim import asked_and_flown, degrees
from bot.engine.game import Outcome
from bot.engine.language import N_, tr, trc, trn
from bot.engine.phrases import capitalised, listed
from bot.engine.physics import Point
from bot.engine.scene import Scene
from bot.games.schnipp import advice, budget, events, pitch, rules
from bot.games.schnipp.events import Event, Fault, Piece, Thing, Upset
from bot.games.schnipp.model import RESTART_NAMES, Phase, Position, Reason, Restart, View
from bot.games.schnipp.plays import Intent, Play

SchnippScene = Scene[View, Event]

NOTABLE_FORCE = 2  # per cent of the power

_INTENTS = {
    Intent.SHOOT: N_("Shoot at goal"),
    Intent.SHOOT_LEFT: N_("Shoot inside the left post"),
    Intent.SHOOT_RIGHT: N_("Shoot inside the right post"),
    Intent.FORWARD: N_("Play it forward"),
    Intent.LEFT: N_("Play it left"),
    Intent.RIGHT: N_("Play it right"),
    Intent.PASS: N_("Pass to pawn {mate}"),
    Intent.GET_BEHIND: N_("Get behind the ball"),
    Intent.BLOCK: N_("Block their way to your goal"),
    Intent.KEEP_GOAL: N_("Get back in goal"),
    Intent.TAP: N_("Straight at the ball"),
    Intent.STAY: N_("Stay about where you are"),
}
_THINGS = {
    Thing.BALL: N_("the ball"),
    Thing.REFEREE: N_("the referee"),
    Thing.POODLE: N_("a poodle"),
    Thing.POST: N_("a post"),
    Thing.GOAL_CARD: N_("the crossbar"),
}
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


def colour(side: int) -> str:
    return trc("a side in Schnipp", "violet") if side else trc("a side in Schnipp", "orange")


def pawn_name(side: int, number: int) -> str:
    return tr("{colour} {number}", colour=colour(side), number=number)


def own_pawn(number: int) -> str:
    return tr("Pawn {number}", number=number)


def piece(which: Piece) -> str:
    """As the subject of a sentence."""
    return pawn_name(which.side, which.number) if which.thing is Thing.PAWN else tr(_THINGS[which.thing])


def restart_name(restart: Restart | None) -> str:
    return tr(RESTART_NAMES[restart]) if restart else ""


def goals(count: int) -> str:
    return trn("{count} goal", "{count} goals", count)


def red_cards(count: int) -> str:
    return trn("{count} red card", "{count} red cards", count)


def cards(position: Position, side: int) -> list[str]:
    reds, yellow = position.cards(side)
    return [red_cards(reds)] * bool(reds) + [tr("1 yellow card")] * yellow


def flicks_left(count: int) -> str:
    return trn("{count} flick left", "{count} flicks left", count)


def your_side(side: int) -> str:
    if side:
        return tr("You are violet, and attack the left goal.")
    return tr("You are orange, and attack the right goal.")


def team(side: int, names: Sequence[str]) -> str:
    return " & ".join(names[side::2])


def play_name(play: Play) -> str:
    return tr(_INTENTS[play.intent], mate=play.mate)


def spot(at: Point) -> str:
    return f"{round(at[0])}, {round(at[1])}".replace("-", "−")


def scoreline(score: Sequence[int], first: int = 0) -> str:
    return f"{score[first]}–{score[1 - first]}"


def clock(position: Position) -> str:
    """Of the side that has had most moves, since its last ends the half or the match."""
    if position.par:
        return trn("Par: {count} flick", "Par: {count} flicks", position.par)
    return tr("Move {move} of {moves}", move=max(1, *position.moves), moves=rules.move_limit(position.options))


def target(position: Position) -> str:
    """What stands under the score."""
    if position.par:
        return tr("Puzzle")
    if position.options.halves:
        return tr("1st half") if position.half == 1 else tr("2nd half")
    return tr("First to {goals}", goals=position.options.goals)


def deciders(position: Position) -> list[int]:
    if position.phase is Phase.FLICK:
        return list(budget.flickers(position))
    return [seat for side in position.deciding for seat in position.seats_of(side)]


def prompt(position: Position, names: Sequence[str]) -> str:
    who, restart = listed((names[seat] for seat in deciders(position)), "or"), restart_name(position.restart)
    match position.phase:
        case Phase.SET_UP:
            return tr(
                "Waiting for {names} to set up. Kick-off goes to {team}.",
                names=listed(team(side, names) for side in position.deciding),
                team=team(position.mover, names),
            )
        case Phase.RESTART:
            return tr("{name} places a pawn for the {restart}.", name=who, restart=restart)
        case Phase.REPLY:
            return tr("{name} may move one pawn before the {restart}.", name=who, restart=restart)
        case Phase.THROW:
            return tr("{name} throws the referee, clear of every piece.", name=who)
        case Phase.FLICK:
            return trn(
                "{name} flicks for {colour}: {count} flick left.",
                "{name} flicks for {colour}: {count} flicks left.",
                budget.flicks_left(position),
                name=who,
                colour=colour(position.mover),
            )
        case Phase.SEND_OFF:
            return tr("Red card! {name} chooses which pawn is sent off.", name=who)
        case Phase.RETURN:
            return tr("{name} puts a pawn back on the board.", name=who)
    return tr("The game is over.")


def placing_task(position: Position) -> tuple[str, str]:
    """A heading for what is asked, and the rule to mind."""
    restart = restart_name(position.restart)
    if position.phase is Phase.SET_UP:
        task = tr("Set up in your own half")
        rule = tr("Stay out of the centre circle. The other side can't see this yet.")
    elif position.phase is Phase.RETURN:
        task = tr("Put your pawn back on the board")
        rule = tr("The pawn must keep a finger's width from everything.")
    elif position.phase is Phase.REPLY:
        task = tr("You may move one pawn before their {restart}", restart=restart)
        rule = tr("The pawn must keep two fingers' width from everything.")
    else:
        task = tr("Put a pawn behind the ball for the {restart}", restart=restart)
        rule = (
            tr("The pawn must stay in your own half.")
            if position.restart is Restart.KICK_OFF
            else tr("You may move one other, which must keep two fingers' width from everything.")
        )
    return task, rule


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
        case events.Threw(seat, asked, flown, _, fault):
            return f"{tr(_THROWS[fault], name=names[seat])}\n-# {asked_and_flown(asked, flown)}"
        case events.Flicked(seat, _, asked, flown):
            told = " ".join([_flicked(event, names[seat]), *_explained(event), *_tumbled(event)])
            return f"{told}\n-# {asked_and_flown(asked, flown)}"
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
            return tr("{team} will take my suggestion when the other side restarts.", team=team(side, names))
        case events.StandingSet(side):
            return tr("{team} will be asked again when the other side restarts.", team=team(side, names))
        case events.Whistled(full_time):
            return tr("The whistle goes for full time.") if full_time else tr("The whistle goes for half time.")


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
    if any(track.disc == 0 for track in flick.motion.tracks):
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


def card_name(is_red: bool) -> str:
    return tr("Red card") if is_red else tr("Yellow card")


def whistle(full_time: bool) -> str:
    return tr("Full time") if full_time else tr("Half time")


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


def verdict(position: Position, outcome: Outcome, names: Sequence[str]) -> str:
    if outcome.reason == Reason.DRAW:
        return tr("Full time, and it's a draw: {score}.", score=scoreline(position.score))
    side, players = outcome.winners[0] % 2, len(outcome.winners)
    who, score = team(side, names), scoreline(position.score, side)
    if outcome.reason == Reason.RED_CARDS:
        return trn(
            "{team} wins, after a third red card for {losers}!",
            "{team} win, after a third red card for {losers}!",
            players,
            team=who,
            losers=team(1 - side, names),
        )
    if outcome.reason == Reason.TIME:
        return trn(
            "{team} wins {score} at full time!", "{team} win {score} at full time!", players, team=who, score=score
        )
    return trn("{team} wins {score}!", "{team} win {score}!", players, team=who, score=score)


def what_follows(position: Position) -> list[str]:
    """A restart that is waiting for a pawn to be sent off or put back."""
    if position.restart not in (None, Restart.KICK_OFF) and position.phase in (Phase.SEND_OFF, Phase.RETURN):
        return [tr("A {restart} follows.", restart=restart_name(position.restart))]
    return []


def alt(scene: SchnippScene, position: Position | None = None) -> str:
    """`position` is a placement being previewed."""
    position, names = position or scene.view.position, scene.short_names
    parts = [
        f"Schnipp Es!, {scoreline(position.score)}. {prompt(position, names)}",
        tr(
            "Pitch {length} by {width} mm, from the top left. Ball at {spot}.",
            length=round(pitch.LENGTH),
            width=round(pitch.WIDTH),
            spot=spot(position.ball),
        ),
    ]
    for side in (0, 1):
        pawns = "; ".join(
            tr("{number} at {spot}", number=pawn.number, spot=spot(pawn.at))
            if pitch.on_board(pawn.at)
            else tr("{number} off the board", number=pawn.number)
            for pawn in position.team(side)
        )
        parts.append(
            tr(
                "{team}, {colour}, goal at {spot}: {pawns}.",
                team=team(side, names),
                colour=colour(side),
                spot=spot(pitch.goal_of(side)),
                pawns=pawns,
            )
        )
        if held := cards(position, side):
            parts.append(f"{listed(held)}.")
    parts += [tr("Referee at {spot}.", spot=spot(position.referee))] if position.referee else []
    parts += [tr("Poodles at {spots}.", spots=listed(map(spot, position.poodles)))] if position.poodles else []
    if position.phase is Phase.FLICK:
        for pawn in position.team(position.mover):
            left = budget.left_for(position, pawn.number)
            if left and (offer := next(advice.offers(position, pawn), None)):
                parts.append(
                    tr(
                        "Pawn {number}, {left} left. {play}: {aim}.",
                        number=pawn.number,
                        left=left,
                        play=play_name(offer.play),
                        aim=offer.play.aim,
                    )
                )
    return " ".join([*parts, *what_follows(position)])
