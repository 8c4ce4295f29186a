"""Schnipp in sentences: prompts, events and alt text."""

from collections.abc import Sequence

from bot.engine.aim import asked_and_flown, degrees
from bot.engine.game import Outcome
from bot.engine.phrases import listed, ordinal, plural
from bot.engine.physics import Point
from bot.engine.scene import Scene
from bot.games.schnipp import advice, budget, events, pitch, rules
from bot.games.schnipp.events import Event, Fault, Piece, Thing, Upset
from bot.games.schnipp.model import Phase, Position, Reason, Restart, View
from bot.games.schnipp.plays import Intent, Play

SchnippScene = Scene[View, Event]

COLOURS = ("orange", "violet")
ATTACKS = ("right", "left")
NOTABLE_FORCE = 2  # per cent of the power

INTENTS = {
    Intent.SHOOT: "Shoot at goal",
    Intent.SHOOT_LEFT: "Shoot inside the left post",
    Intent.SHOOT_RIGHT: "Shoot inside the right post",
    Intent.FORWARD: "Play it forward",
    Intent.LEFT: "Play it left",
    Intent.RIGHT: "Play it right",
    Intent.PASS: "Pass to pawn {mate}",
    Intent.GET_BEHIND: "Get behind the ball",
    Intent.BLOCK: "Block their way to your goal",
    Intent.KEEP_GOAL: "Get back in goal",
    Intent.TAP: "Straight at the ball",
    Intent.STAY: "Stay about where you are",
}
_FAULTS = {
    Fault.PAWN: "against a pawn",
    Fault.BALL: "against the ball",
    Fault.GOAL: "against a goal",
    Fault.OFF_BOARD: "off the board",
}
_UPSETS = {
    Upset.TOO_HARD: "The pawn left the hand too fast to stay up",
    Upset.MISS: "The pawn missed the ball",
    Upset.NEAR_MISS: "The pawn missed the ball by a hair",
    Upset.CLIPPED: "The pawn clipped the ball",
    Upset.PAWN_SHORT: "The pawn stopped short of the ball",
    Upset.PAWN_BLOCKED: "{piece} got in the way",
    Upset.BALL_SHORT: "The ball stopped short of the goal",
    Upset.BALL_BLOCKED: "The ball bounced off {piece}",
    Upset.WIDE: "The shot went wide",
    Upset.ASTRAY: "The aim was safe",
}


def piece(which: Piece) -> str:
    if which.thing is Thing.PAWN:
        return f"{COLOURS[which.side]} {which.number}"
    return f"{'a' if which.thing in (Thing.POODLE, Thing.POST) else 'the'} {which.thing}"


def team(side: int, names: Sequence[str]) -> str:
    return " & ".join(names[side::2])


def play_name(play: Play) -> str:
    return INTENTS[play.intent].format(mate=play.mate)


def spot(at: Point) -> str:
    return f"{round(at[0])}, {round(at[1])}".replace("-", "−")


def scoreline(score: Sequence[int], first: int = 0) -> str:
    return f"{score[first]}–{score[1 - first]}"


def clock(position: Position) -> str:
    """Of the side that has had most moves, since its last ends the half or the match."""
    if position.par:
        return f"Par: {plural(position.par, 'flick')}"
    return f"Move {max(1, *position.moves)} of {rules.move_limit(position.options)}"


def target(position: Position) -> str:
    """What stands under the score."""
    options = position.options
    if position.par:
        return "Puzzle"
    return f"{ordinal(position.half)} half" if options.halves else f"First to {options.goals}"


def deciders(position: Position) -> list[int]:
    if position.phase is Phase.FLICK:
        return list(budget.flickers(position))
    return [seat for side in position.deciding for seat in position.seats_of(side)]


def prompt(position: Position, names: Sequence[str]) -> str:
    who = listed((names[seat] for seat in deciders(position)), "or")
    match position.phase:
        case Phase.SET_UP:
            sides = listed(team(side, names) for side in position.deciding)
            return f"{sides} to set up. Kick-off goes to {team(position.mover, names)}."
        case Phase.RESTART:
            return f"{who} to place a pawn for the {position.restart}."
        case Phase.REPLY:
            return f"{who} may move one pawn before the {position.restart}."
        case Phase.THROW:
            return f"{who} to throw the referee, clear of every piece."
        case Phase.FLICK:
            left = plural(budget.flicks_left(position), "flick")
            return f"{who} to flick for {COLOURS[position.mover]}: {left} left."
        case Phase.SEND_OFF:
            return f"Red card! {who} to choose the pawn that is sent off."
        case Phase.RETURN:
            return f"{who} to put a pawn back on the board."
    return "The match is over."


def placing_task(position: Position) -> tuple[str, str]:
    """What is asked, and the rule to mind."""
    if position.phase is Phase.SET_UP:
        task = "Set up in your own half."
        rule = "Stay out of the centre circle. The other side cannot see this yet."
    elif position.phase is Phase.RETURN:
        task = "Put your pawn back on the board."
        rule = "It must keep a finger's width from everything."
    elif position.phase is Phase.REPLY:
        task = f"You may move one pawn before their {position.restart}."
        rule = "It must keep two fingers' width from everything."
    elif position.restart is Restart.KICK_OFF:
        task = "Put a pawn behind the ball for the kick-off."
        rule = "It must stay in your own half."
    else:
        task = f"Put a pawn behind the ball for the {position.restart}."
        rule = "You may move one other, which must keep two fingers' width from everything."
    return task, rule


def narrate(event: Event, names: Sequence[str]) -> str | None:
    match event:
        case events.Opened(rolls):
            both = " and ".join(f"{team(side, names)} ({COLOURS[side]}) rolled {rolls[side]}" for side in (0, 1))
            return f"{both}. The lower roll kicks off."
        case events.Placed():
            return _placed(event, team(event.side, names))
        case events.Rolled(side, roll, flicks):
            allowed = "one flick for each pawn" if roll == 1 else plural(flicks, "flick")
            return f"🎲 {team(side, names)} rolled {roll}: {allowed}."
        case events.Threw(seat, asked, flown, _, fault):
            where = f" {_FAULTS[fault]}, which ends the move" if fault else ""
            return f"{names[seat]} threw the referee{where}.\n-# {asked_and_flown(asked, flown)}"
        case events.Flicked(seat, pawn, asked, flown, motion):
            ball = " and moved the ball" if any(track.disc == 0 for track in motion.tracks) else ""
            told = f"{names[seat]} flicked pawn {pawn}{ball}.{_explained(event)}{_tumbled(event)}"
            return f"{told}\n-# {asked_and_flown(asked, flown)}"
        case events.Booked(side, count):
            if count % 2:
                return f"🟨 A yellow card for {team(side, names)}."
            return f"🟥 A second yellow makes a red card for {team(side, names)}."
        case events.SentOff(side, pawn):
            return f"{team(side, names)} lost pawn {pawn} for the rest of the match."
        case events.Scored(seat, own_goal, score):
            news = f"An own goal by {names[seat]}!" if own_goal else f"GOAL for {names[seat]}!"
            ahead = int(score[1] > score[0])
            lead = f" to {team(ahead, names)}" if score[0] != score[1] else ""
            return f"⚽ {news} It is {scoreline(score, ahead)}{lead}."
        case events.Awarded(side, restart, void_goal):
            why = "No goal, because of the foul" if void_goal else "The ball went out"
            return f"{why}: {restart} to {team(side, names)}."
        case events.Stopped(seat):
            return f"{names[seat]} ended the move."
        case events.HandedOver(seat, to):
            return f"{names[seat]} left the next flick to {names[to]}."
        case events.StandingSet(side, on):
            will = "will let the suggested placement stand" if on else "will be asked again"
            return f"{team(side, names)} {will} at the other side's restarts."
        case events.Whistled(full_time):
            return "The whistle goes for " + ("full time." if full_time else "half time.")


def _placed(event: events.Placed, who: str) -> str | None:
    moved = listed(f"pawn {number}" for number in event.pawns)
    if event.phase is Phase.SET_UP:
        return f"{who} set up."
    if event.phase is Phase.RETURN:
        return f"{who} put {moved} back on the board."
    did = [f"put pawn {event.taker} behind the ball"] if event.taker else []
    return f"{who} {listed([*did, f'moved {moved}'] if moved else did) or 'moved no pawn'}."


def _explained(flick: events.Flicked) -> str:
    if not (surprise := flick.surprise):
        return ""
    what = _UPSETS[surprise.upset].format(piece=piece(surprise.piece) if surprise.piece else "")
    joint = ", but" if surprise.upset is Upset.ASTRAY else ":"
    return f" {what.capitalize()}{f'{joint} {_wobble(flick, surprise.upset)}' if surprise.by_wobble else ''}."


def _wobble(flick: events.Flicked, upset: Upset) -> str:
    """The part of it that can have caused the upset. Left and right are the pawn's."""
    sway, force = flick.flown.angle - flick.asked.angle, round(100 * (flick.flown.power / flick.asked.power - 1))
    swayed = f"the hand wobbled {degrees(max(0.1, abs(sway)))} {'left' if sway < 0 else 'right'}"
    forced = (
        f"the flick came out {max(1, abs(force))}% too {'hard' if flick.flown.power > flick.asked.power else 'soft'}"
    )
    if upset is Upset.TOO_HARD or (upset in (Upset.PAWN_SHORT, Upset.BALL_SHORT) and force <= -NOTABLE_FORCE):
        return forced
    either = upset in (Upset.CLIPPED, Upset.PAWN_BLOCKED, Upset.ASTRAY) and force >= NOTABLE_FORCE
    return f"{swayed} and {forced}" if either else swayed


def _tumbled(flick: events.Flicked) -> str:
    if not flick.tumbles:
        return ""
    fell = " and ".join(
        f"{pawns} {verb}"
        for off_board, verb in ((False, "tumbled"), (True, "left the board"))
        if (pawns := listed(f"{COLOURS[t.side]} {t.pawn}" for t in flick.tumbles if t.off_board is off_board))
    )
    foul = any(tumble.side != flick.seat % 2 for tumble in flick.tumbles)
    return f" {fell.capitalize()}{': a foul' if foul else ', which ends the move'}."


def last_move(happened: Sequence[Event], names: Sequence[str]) -> str:
    """Short enough for one line of the picture."""
    news = []
    for event in happened:
        match event:
            case events.Scored(seat, own_goal):
                return f"Own goal by {names[seat]}" if own_goal else f"{names[seat]} scored!"
            case events.Flicked(seat, pawn, tumbles=tumbles):
                fell = listed(f"{COLOURS[tumble.side]} {tumble.pawn}" for tumble in tumbles)
                news = [f"{fell.capitalize()} tumbled" if fell else f"{names[seat]} flicked pawn {pawn}"]
            case events.Threw(seat, fault=fault):
                news = [f"Thrown {_FAULTS[fault]}" if fault else f"{names[seat]} threw the referee"]
            case events.Booked(_, count):
                news[1:] = ["yellow card" if count % 2 else "red card"]
            case events.Awarded(_, restart, void_goal):
                news.append(f"no goal, {restart}" if void_goal else f"out for a {restart}")
            case events.Opened(rolls):
                news = [f"Orange rolled {rolls[0]} and violet {rolls[1]}: the lower kicks off"]
            case events.Whistled(full_time):
                news.append("full time" if full_time else "half time")
            case events.StandingSet(side, on):
                news = [f"{team(side, names)} will {'take the suggestions' if on else 'place by hand'}"]
            case _ if not news:
                news = [(narrate(event, names) or "").removesuffix(".")]
    return " · ".join(news)


def verdict(position: Position, outcome: Outcome, names: Sequence[str]) -> str:
    if outcome.reason == Reason.DRAW:
        return f"Full time, and it is a draw: {scoreline(position.score)}."
    side = outcome.winners[0] % 2
    wins = f"{team(side, names)} {'wins' if len(outcome.winners) == 1 else 'win'}"
    if outcome.reason == Reason.RED_CARDS:
        return f"{wins}, after a third red card for {team(1 - side, names)}!"
    return f"{wins} {scoreline(position.score, side)}{' at full time' if outcome.reason == Reason.TIME else ''}!"


def alt(scene: SchnippScene, position: Position | None = None) -> str:
    """`position` is a placement being previewed."""
    position, names = position or scene.view.position, scene.short_names
    parts = [
        f"Schnipp Es!, {scoreline(position.score)}. {prompt(position, names)} "
        f"Pitch {pitch.LENGTH:g} by {pitch.WIDTH:g} mm, from the top left. Ball at {spot(position.ball)}."
    ]
    for side in (0, 1):
        pawns = "; ".join(
            f"{pawn.number} at {spot(pawn.at)}" if pitch.on_board(pawn.at) else f"{pawn.number} off the board"
            for pawn in position.team(side)
        )
        reds, yellow = position.cards(side)
        cards = f" {reds} red, {yellow} yellow." if reds or yellow else ""
        parts.append(f"{team(side, names)}, {COLOURS[side]}, goal at {spot(pitch.goal_of(side))}: {pawns}.{cards}")
    parts += [f"Referee at {spot(position.referee)}."] if position.referee else []
    parts += [f"Poodles at {' and '.join(map(spot, position.poodles))}."] if position.poodles else []
    if position.phase is Phase.FLICK:
        for pawn in position.team(position.mover):
            left = budget.left_for(position, pawn.number)
            if left and (offer := next(advice.offers(position, pawn), None)):
                play = offer.play
                parts.append(f"Pawn {pawn.number}, {left} left: {play_name(play).lower()} with {play.aim}.")
    if position.restart not in (None, Restart.KICK_OFF) and position.phase in (Phase.SEND_OFF, Phase.RETURN):
        parts.append(f"A {position.restart} follows.")
    return " ".join(parts)
