"""What a flick is likely to do, for reviews and hints."""

import math
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean

from bot.engine.language import N_, tr
from bot.engine.phrases import how_often
from bot.engine.scene import Commentary, Picture
from bot.games.schnipp import budget, pitch, prospects, shots
from bot.games.schnipp.events import Event
from bot.games.schnipp.model import Action, Flick, Pawn, Position, View
from renderers.kit import review
from renderers.kit.encode import still
from renderers.kit.stage import Placed
from renderers.schnipp import board, words

TRIES = 30  # wobbles
WORTH_SAYING = 0.15
"""The least share of tries, or chance of a goal, that is told."""


class SchnippCommentary(Commentary[View, Event]):
    def explain(self, view: View, seat: int, action: Action, names: Sequence[str]) -> str:
        position = view.position
        if not isinstance(action, Flick):
            danger = prospects.chance_of_a_goal(position, 1 - position.mover, position.ball, position.pawns)
            unused = tr("End the move, with {flicks}.", flicks=words.flicks_left(budget.flicks_left(position)))
            return " ".join([unused, *_danger(danger)])
        pawn, hand = _pawn(position, action), Random(0)
        tries = [shots.shoot(position, pawn, action.aim.wobbled(hand)) for _ in range(TRIES)]
        deed = tr("Flick pawn {number}, {aim}.", number=action.pawn, aim=action.aim)
        return " ".join([deed, *_results(position, pawn, tries)])

    def compare(self, scene: words.SchnippScene, seat: int, played: Action, better: Action | None) -> Picture:
        position, lines, tags = scene.view.position, list[Placed](), []
        for action, is_yours in ((better, False), (played, True)):
            if isinstance(action, Flick):
                pawn = _pawn(position, action)
                shot = shots.shoot(position, pawn, action.aim)
                kicks, stop = bool(shot.slide.legs[0]), shot.pawns[position.pawns.index(pawn)].at
                ways = [(pawn.at, position.ball), (position.ball, shot.ball)] if kicks else [(pawn.at, stop)]
                lines += [
                    review.arrow(board.in_view(a), board.in_view(b), is_yours) for a, b in ways if math.dist(a, b) > 2
                ]
                tags.append(review.tag(board.in_view(ways[-1][1]), is_yours))
        return still(board.background(position), [*lines, *board.layout(scene), *tags], words.alt(scene))


def _pawn(position: Position, flick: Flick) -> Pawn:
    pawn = position.pawn(position.mover, flick.pawn)
    assert pawn is not None
    return pawn


def _results(position: Position, pawn: Pawn, tries: Sequence[shots.Shot]) -> Iterator[str]:
    side, goal = pawn.side, pitch.goal_of(1 - pawn.side)
    shares = {
        N_("It scores {often}."): [shot.enters_goal_of(1 - side) and not shot.fouls(side) for shot in tries],
        N_("It is an own goal {often}."): [shot.enters_goal_of(side) for shot in tries],
        N_("It is a foul {often}."): [bool(shot.fouls(side)) for shot in tries],
        N_("A tumble ends your move {often}."): [bool(shot.tumbles) and not shot.fouls(side) for shot in tries],
        N_("The ball goes out {often}."): [bool(shot.out and not shot.out.in_goal) for shot in tries],
    }
    yield from (tr(told, often=how_often(mean(each))) for told, each in shares.items() if mean(each) >= WORTH_SAYING)
    in_play = [shot for shot in tries if not (shot.out or shot.tumbles)]
    if len(in_play) < TRIES / 2:
        return
    threat = prospects.chance_of_a_goal(position, 1 - side, position.ball, position.pawns)
    danger = mean(prospects.chance_of_a_goal(position, 1 - side, shot.ball, shot.pawns) for shot in in_play)
    is_a_clearance = threat - danger >= WORTH_SAYING and danger < threat / 2
    if mean(bool(shot.slide.legs[0]) for shot in in_play) < 0.5:
        yield tr("It moves the pawn, and not the ball.")
    elif mean(math.dist(shot.ball, goal) for shot in in_play) < math.dist(position.ball, goal):
        yield tr("It brings the ball nearer to their goal.")
    elif not is_a_clearance:
        yield tr("It takes the ball no nearer to their goal.")
    if is_a_clearance:
        yield tr("It eases the danger to your own goal.")
    left = budget.flicks_left(position) - 1
    if not left:
        yield from _danger(danger)
    elif (
        hope := mean(prospects.chance_of_a_goal(position, side, s.ball, s.pawns, left) for s in in_play)
    ) >= WORTH_SAYING:
        yield tr("From there you score in this move {often}.", often=how_often(hope))
    elif not is_a_clearance:
        yield tr("It leaves you little chance of a shot in this move.")


def _danger(chance: float) -> list[str]:
    if chance < WORTH_SAYING:
        return [tr("It leaves them little chance of a shot.")]
    return [tr("From there they score in their next move {often}.", often=how_often(chance))]
