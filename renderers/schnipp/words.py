"""A Schnipp position in words: the names of things, prompts and alt text."""

from collections.abc import Sequence

from bot.engine.game import Outcome
from bot.engine.language import N_, tr, trc, trn
from bot.engine.phrases import listed
from bot.engine.physics import Point
from bot.engine.scene import Scene
from bot.games.schnipp import advice, budget, pitch, rules
from bot.games.schnipp.events import Event, Piece, Thing
from bot.games.schnipp.model import RESTART_NAMES, Phase, Position, Reason, Restart, View
from bot.games.schnipp.plays import Intent, Play

SchnippScene = Scene[View, Event]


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
NOTHING_LEFT = N_("No flick that is left would help your attack, so I suggest ending the move.")
_THINGS = {
    Thing.BALL: N_("the ball"),
    Thing.REFEREE: N_("the referee"),
    Thing.POODLE: N_("a poodle"),
    Thing.POST: N_("a post"),
    Thing.GOAL_CARD: N_("the crossbar"),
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


def standing_label(standing: bool) -> str:
    return tr("Ask me each time") if standing else tr("Always take the suggestion")


def card_name(is_red: bool) -> str:
    return tr("Red card") if is_red else tr("Yellow card")


def whistle(full_time: bool) -> str:
    return tr("Full time") if full_time else tr("Half time")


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
    if position.phase is Phase.FLICK and position.options.aim_aid and scene.outcome is None:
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
