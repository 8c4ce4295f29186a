"""What a flick or a bonus bell is likely to do, for reviews and hints."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from bot.engine.language import N_, tr
from bot.engine.phrases import how_often
from bot.engine.scene import Commentary, Picture
from bot.games.snowp import field, prospects, scoring, shots
from bot.games.snowp.model import Action, Event, Flick, Phase, Position, Sled, TakeBonus, View
from renderers.kit import review
from renderers.kit.encode import still
from renderers.snowp import art, board, words

TRIES = 30  # wobbles


class SnowpCommentary(Commentary[View, Event]):
    def explain(self, view: View, seat: int, action: Action, names: Sequence[str]) -> str:
        position = view.position
        if isinstance(action, TakeBonus):
            prize: Sled = (position.bells[action.bell].colour,)
            deed = tr("Take {bells} as the bonus.", bells=words.bells(prize))
        else:
            assert isinstance(action, Flick)
            prize, share = _likeliest(position, action)
            if share < 0.25:
                return _miss(position, action)
            deed = tr(
                "Flick {aim}, which catches {bells} {often}.",
                aim=action.aim,
                bells=words.bells(prize),
                often=how_often(share),
            )
        return " ".join([deed, *_consequences(position, position.sides[seat], prize, names)])

    def compare(self, scene: words.SnowpScene, seat: int, played: Action, better: Action | None) -> Picture:
        position = scene.view.position
        start, lines, tags = field.launcher(seat, len(position.sides)), [], []
        for action, is_yours in ((better, False), (played, True)):
            if isinstance(action, Flick):
                end = board.pixel(field.shoot(position.bells, start, action.aim).ring)
                lines.append(review.arrow(board.pixel(start.origin), end, is_yours))
                tags.append(review.tag(end, is_yours))
            elif isinstance(action, TakeBonus):
                lines.append(art.halo().at(spot := board.pixel(position.bells[action.bell].at)))
                tags.append(review.tag(spot, is_yours))
        return still(board.background(position.sides), [*lines, *board.layout(scene), *tags], words.alt(scene))


def _likeliest(position: Position, flick: Flick) -> tuple[Sled, float]:
    """The commonest catch, and how often a flick brings at least that."""
    start, hand = field.launcher(position.turn, len(position.sides)), Random(0)
    tries = (field.shoot(position.bells, start, flick.aim.wobbled(hand)) for _ in range(TRIES))
    catches = [scoring.in_order([bell.colour for bell in shot.caught]) for shot in tries]
    prize = max(filter(None, catches), key=catches.count, default=())
    return prize, sum(bool(prize) and Counter(each) >= Counter(prize) for each in catches) / TRIES


def _miss(position: Position, flick: Flick) -> str:
    start = field.launcher(position.turn, len(position.sides))
    meant = shots.meant(flick.bell, position.bells, start, flick.aim)
    best = None if meant is None else shots.best_power(meant, position.bells, start, flick.aim.angle)
    if meant is None or best is None:
        return tr("Flick {aim}, which most likely catches nothing.", aim=flick.aim)
    how = (
        N_("Flick {aim}, which is too hard for the {colour} bell and hops off it.")
        if flick.aim.power > best
        else N_("Flick {aim}, which is too soft for the {colour} bell.")
    )
    return tr(how, aim=flick.aim, colour=words.colour_name(position.bells[meant].colour))


def _consequences(position: Position, side: int, prize: Sled, names: Sequence[str]) -> Iterator[str]:
    rival = prospects.rival_of(position, side)
    ours, theirs, who = position.sleds[side], position.sleds[rival], words.team(position.seats_of(rival), names)
    ice = Counter(bell.colour for bell in position.bells) - Counter(prize)
    if len(ice) <= 1:
        last = next(iter(ice), None)
        points = scoring.sled_points((*ours, *prize), last), scoring.sled_points(theirs, last)
        yield tr(
            "That ends the round with {ours} for you and {theirs} for {name}.",
            ours=words.points(points[0]),
            theirs=words.points(points[1]),
            name=who,
        )
        if last in (*ours, *prize):
            assert last is not None
            yield tr("Your {colour} bells then score nothing.", colour=words.colour_name(last))
        return
    yield tr(
        "That adds {points}.",
        points=words.points(scoring.sled_points((*ours, *prize), None) - scoring.sled_points(ours, None)),
    )
    (commonest, most), (_, next_most) = ice.most_common(2)
    if commonest in prize and most > next_most + 1:
        yield tr(
            "But {colour} is likely to be left last, and would then score nothing.", colour=words.colour_name(commonest)
        )
    elif (wanted := max(prize, key=theirs.count)) and theirs.count(wanted) >= 2:
        yield tr(
            "It also keeps a bell worth {points} from {name}.",
            points=words.points(scoring.gain(theirs, wanted)),
            name=who,
        )
    if any(colour not in ice for colour in prize) and most >= 2 and position.phase is not Phase.BONUS:
        yield tr("Clearing a colour brings a bonus bell.")
    elif len(ice) == 2 and next_most == 1:
        yield tr("The next catch can end the round.")
