"""Snowp on the page."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PIL import Image

from bot.engine.aim import Aim
from bot.engine.language import tr
from bot.engine.touch import (
    Aid,
    Banner,
    Card,
    Choice,
    Ground,
    Piece,
    Replay,
    Shooter,
    Slide,
    Stage,
    Surface,
    Task,
    Token,
)
from bot.games.snowp import field, rules, scoring
from bot.games.snowp.model import (
    Bell,
    BonusTaken,
    Carry,
    Colour,
    Event,
    Flick,
    Flicked,
    Pass,
    Phase,
    Position,
    RoundBegan,
    RoundScored,
    TakeBonus,
    View,
)
from renderers.kit import furniture
from renderers.kit.aid import aid_marks, bare_line, slide_in_words
from renderers.kit.stage import Sprite
from renderers.snowp import art, debrief, words
from renderers.snowp.draft import LONG_SHOT, Draft, SnowpDecision, draft_of, is_long_shot, study_of, targets_of
from renderers.snowp.replay import SLOW_MOTION

ZOOM = 1.5
IN_SIGHT = 2 * field.BOARD_RADIUS + 16, math.sqrt(3) * field.BOARD_RADIUS + 16  # mm


def _image(draw: Callable[..., Sprite], *arguments: object) -> Callable[[], Image.Image]:
    return lambda: draw(*arguments).image


class SnowpSurface(Surface[View, Event, Draft]):
    draft_type = Draft
    scale = art.SCALE * ZOOM

    def sprites(self) -> Mapping[str, Callable[[], Image.Image]]:
        return {
            **{f"ground-{seats}": _image(art.snowfield, seats, ZOOM, 0) for seats in field.CORNERS},
            **{f"seat-{seat}": _image(furniture.badge, seat, 84) for seat in range(6)},
            **{f"ring-{seat}": _image(art.ring, seat, round(art.RING * ZOOM)) for seat in range(6)},
            **{str(colour): _image(art.bell, colour, 78) for colour in Colour},
            "glove": _image(art.glove),
        }

    def stage(self, view: View) -> Stage:
        position = view.position
        seats = len(position.sides)
        ground = Ground(f"ground-{seats}", (0, 0), field.launcher(view.seat or 0, seats).bearing, IN_SIGHT)
        cards = [_card(position, side) for side in range(len(position.sleds))]
        return Stage(ground, _pieces(position), cards, words.progress(position))

    def replay(self, before: View, events: Sequence[Event], after: View) -> Replay:
        replay, banners = Replay(), []
        for event in events:
            match event:
                case Flicked():
                    replay = _flick(before.position, event, after.position)
                    if len(event.caught) > 1:
                        banners.append(Banner(tr("{count} bells!", count=len(event.caught)), mood="cheer"))
                case BonusTaken(seat, bell):
                    replay = Replay(taken={_id(bell): before.position.sides[seat]})
                case RoundScored(number) if after.position.phase is not Phase.OVER:
                    banners.append(Banner(tr("Round {round} is over", round=number), stays=True))
                case RoundBegan(number):
                    banners.append(Banner(tr("Round {round}", round=number)))
        return replace(replay, banners=banners)

    def study(self, view: View) -> partial[Any] | None:
        return study_of(view)

    def task(self, decision: SnowpDecision) -> Task:
        if not decision.waited_on:
            return Task()
        phase = decision.view.position.phase
        return {Phase.BONUS: _bonus, Phase.CARRY: _carry}.get(phase, _aiming)(decision)

    def aid(self, decision: SnowpDecision, piece: str, aim: Aim) -> Aid:
        position = decision.view.position
        start = field.launcher(position.turn, len(position.sides))
        if not position.options.aim_aid:
            return Aid(bare_line(start, aim), slide_in_words(start, aim))
        shot = field.shoot(position.bells, start, aim)
        shown = aid_marks(start, start.aim_at(shot.ring), field.RING_RADIUS)
        return Aid(shown, f"{words.steady_catch(position, shot)}.", tr(LONG_SHOT) * is_long_shot(decision, aim))

    def debrief(self, before: View, events: Sequence[Event]) -> str:
        return debrief.words(before, events)

    def flick(self, view: View, piece: str, aim: Aim) -> Flick:
        return Flick(aim)


def _id(bell: Bell) -> str:
    return f"bell {bell.colour} {bell.at[0]} {bell.at[1]}"


def _pieces(position: Position, letters: Mapping[int, str] | None = None) -> list[Piece]:
    seats = len(position.sides)
    pieces = [Piece(f"circle {seat}", f"seat-{seat}", field.circle(seat, seats), "", layer=0) for seat in range(seats)]
    for index, bell in enumerate(position.bells):
        letter = (letters or {}).get(index, "")
        name = tr("{colour} bell {letter}", colour=words.colour_name(bell.colour), letter=letter).strip()
        pieces.append(Piece(_id(bell), bell.colour, bell.at, name, letter))
    if position.phase in (Phase.FLICK, Phase.GLOVE):
        seat = position.turn
        pieces.append(Piece(f"ring {seat}", f"ring-{seat}", field.circle(seat, seats), tr("ring"), layer=2))
    return pieces


def _card(position: Position, side: int) -> Card:
    sled, seats = position.sleds[side], position.seats_of(side)
    tokens = [Token(c, words.colour_name(c), str(sled.count(c)), faint=c not in sled) for c in Colour]
    tokens += [Token("glove", tr("glove")) for seat in seats if position.gloves[seat]]
    scoring_now = sled and position.phase not in (Phase.CARRY, Phase.OVER)
    return Card(seats, position.totals[side], f"+{scoring.sled_points(sled, None)}" if scoring_now else "", tokens)


def _flick(before: Position, flick: Flicked, after: Position) -> Replay:
    """The catch flies to the sled, and strays to the centre unless a second slide is still to come."""
    ids = [f"ring {flick.seat}", *map(_id, before.bells)]
    rests = flick.motion.at(flick.motion.seconds)
    lying = {ids[disc]: Bell(bell.colour, rests.get(disc, bell.at)) for disc, bell in enumerate(before.bells, 1)}
    caught = sorted(lying, key=lambda id: math.dist(lying[id].at, flick.ring))[: len(flick.caught)]
    left = {id: bell for id, bell in lying.items() if id not in caught and after.phase is not Phase.GLOVE}
    homes = zip(left, field.return_to_centre([*left.values()]), strict=True)
    return Replay(
        Slide.of(flick.motion, ids, SLOW_MOTION),
        dict.fromkeys(caught, before.sides[flick.seat]),
        {id: home.at for id, home in homes if home != left[id]},
    )


def _aiming(decision: SnowpDecision) -> Task:
    position = decision.view.position
    start, glove = field.launcher(position.turn, len(position.sides)), position.phase is Phase.GLOVE
    aided, ring = position.options.aim_aid, f"ring {position.turn}"
    return Task(
        tr("Flick again with your glove?") if glove else tr("Your flick"),
        tr("Pull back from your ring, and let go to catch bells.")
        if aided
        else tr("Pull back from your ring until the line ends a little past a bell, and let go."),
        _pieces(position, words.letters(position)),
        [Shooter(ring, start, draft_of(decision).aim, targets_of(decision)) if aided else Shooter(ring, start)],
        choices=[Choice(tr("Keep the glove"), Pass())] if glove else [],
    )


def _bonus(decision: SnowpDecision) -> Task:
    position = decision.view.position
    allowed = rules.bonus_bells(position)
    letters = {index: letter for index, letter in words.letters(position).items() if index in allowed}
    bells = ((index, letter, position.bells[index]) for index, letter in letters.items())
    return Task(
        tr("Pick a bonus bell"),
        tr("You cleared a colour, so one more bell is yours. Tap a ringed one."),
        _pieces(position, letters),
        choices=[
            Choice(f"{letter}: {words.colour_name(bell.colour)}", TakeBonus(index), piece=_id(bell))
            for index, letter, bell in bells
        ],
    )


def _carry(decision: SnowpDecision) -> Task:
    """Each bell is a switch. Past the limit, switching one on lets another go."""
    position, draft = decision.view.position, draft_of(decision)
    bells, limit = scoring.carriable(position.sleds[position.sides[decision.seat]]), scoring.carry_limit(position)
    choices = []
    for index, colour in enumerate(bells):
        earlier = bells[:index].count(colour)
        kept = draft.keep.count(colour) > earlier
        others = [other for other in draft.keep if other is not colour]
        keep = scoring.in_order([*[colour] * (earlier + (not kept)), *others][:limit])
        label = words.bell_to_keep(colour, earlier)
        choices.append(Choice(label, draft=replace(draft, keep=keep), look="on" if kept else "off", sprite=colour))
    return Task(
        tr("Keep up to {most} bells", most=limit),
        tr("They score again next round, with the bells you add to them."),
        choices=[*choices, Choice(words.keep(draft.keep), Carry(draft.keep), look="main")],
    )
