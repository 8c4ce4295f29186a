"""Schnipp on the page."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PIL import Image

from bot.engine.aim import Aim
from bot.engine.language import tr, trn
from bot.engine.physics import Point
from bot.engine.touch import (
    Aid,
    Banner,
    Card,
    Choice,
    Ground,
    Mark,
    Piece,
    Replay,
    Shooter,
    Slide,
    Stage,
    Surface,
    Task,
    Token,
)
from bot.games.schnipp import budget, events, forecast, pitch, placing, plays, shifting, shots
from bot.games.schnipp.draft import Draft, SchnippDecision, draft_of, menu_of, pawn_of, study_of
from bot.games.schnipp.events import Event
from bot.games.schnipp.model import (
    EndMove,
    Flick,
    HandOver,
    LetStand,
    Pawn,
    Phase,
    Position,
    Restart,
    SendOff,
    Throw,
    View,
)
from renderers.kit import furniture, theme
from renderers.kit.aid import slide_in_words
from renderers.kit.stage import Sprite
from renderers.kit.zoom import ZoomedCanvas
from renderers.schnipp import art, cautions, contact, debrief, ground, narration, targets, words
from renderers.schnipp.board import DEEPEST
from renderers.schnipp.replay import LEISURELY

ZOOM = 2.0
IN_SIGHT = pitch.LENGTH + 2 * pitch.MARGIN + 10, pitch.WIDTH + 2 * pitch.MARGIN + 10  # mm
THROWN, SIDES = "thrown die", ("orange", "violet")
"""In the ids of pieces, which are the same in every language."""


def _image(draw: Callable[..., Sprite], *arguments: object) -> Callable[[], Image.Image]:
    return lambda: draw(*arguments).image


def _pitch(surface: str) -> Sprite:
    canvas = ZoomedCanvas(*ground.SIZE, ZOOM, scale=2)
    ground.paint(canvas, surface, depth=0)
    return canvas.sprite()


def _kit(side: int) -> Image.Image:
    image = art.pawn(side, 0).image
    return image.crop(image.getbbox())


class SchnippSurface(Surface[View, Event, Draft]):
    draft_type = Draft
    scale = art.SCALE * ZOOM

    def sprites(self) -> Mapping[str, Callable[[], Image.Image]]:
        return {
            **{f"ground-{surface}": _image(_pitch, surface) for surface in ground.SURFACES},
            **{f"seat-{seat}": _image(furniture.badge, seat, 84) for seat in range(4)},
            **{f"pawn-{side}-{n}": _image(art.pawn, side, n, 0, ZOOM) for side in (0, 1) for n in (1, 2, 3)},
            **{f"die-{face}": _image(art.die, face, round(art.DIE * ZOOM)) for face in range(1, 7)},
            **{f"kit-{side}": partial(_kit, side) for side in (0, 1)},
            "ball": _image(art.ball, round(art.BALL * ZOOM)),
            "poodle": _image(art.poodle, ZOOM),
            "yellow-card": _image(art.card, False, 132),
            "red-card": _image(art.card, True, 132),
            "flick": _image(furniture.dot, 24, theme.GOLD),
        }

    def stage(self, view: View) -> Stage:
        position, options = view.position, view.position.options
        target = words.target(position)
        return Stage(
            Ground(f"ground-{options.surface}", pitch.CENTRE, math.pi * ((view.seat or 0) % 2), IN_SIGHT),
            _pieces(position),
            [_card(position, side) for side in (0, 1)],
            f"{target}\n{words.clock(position)}",
        )

    def replay(self, before: View, happened: Sequence[Event], after: View) -> Replay:
        slide = None
        for event in happened:
            if isinstance(event, events.Flicked):
                slide = _flick(before.position, event, happened)
            elif isinstance(event, events.Threw):
                slide = replace(Slide.of(event.motion, [THROWN], LEISURELY.slow_motion), rolling=[THROWN])
        return Replay(slide, banners=[*_banners(happened)])

    def study(self, view: View) -> partial[Any] | None:
        return study_of(view)

    def task(self, decision: SchnippDecision) -> Task:
        position = decision.view.position
        if not decision.waited_on:
            standing = position.standing[decision.seat % 2]
            return Task(choices=[Choice(words.standing_label(standing), LetStand(not standing), look="menu")])
        return {Phase.FLICK: _flicking, Phase.THROW: _throwing, Phase.SEND_OFF: _sending_off}.get(
            position.phase, _placing
        )(decision)

    def aid(self, decision: SchnippDecision, piece: str, aim: Aim) -> Aid:
        position = decision.view.position
        aided = position.options.aim_aid
        if piece == THROWN:
            who, start, ball = tr("The die"), shots.die_launcher(position), None
            touch = forecast.of_throw(position, aim) if aided else None
            warning = cautions.throw_warning(position, targets.faults(position, aim))
        else:
            pawn = pawn_of(decision, _number(piece))
            who, start, ball = words.own_pawn(pawn.number), shots.launcher(position, pawn), position.ball
            touch = forecast.of_flick(position, pawn, aim) if aided else None
            warning = cautions.flick_warning(position, targets.risks(position, pawn, aim))
        note = f"{cautions.meeting(who, touch)}." if touch else slide_in_words(start, aim)
        return Aid(contact.marks(start, aim, touch, ball), note, warning)

    def debrief(self, before: View, happened: Sequence[Event]) -> str:
        return debrief.words(before, happened)

    def flick(self, view: View, piece: str, aim: Aim) -> Flick | Throw:
        return Throw(aim) if piece == THROWN else Flick(_number(piece), aim)

    def drag(self, decision: SchnippDecision, piece: str, to: Point) -> tuple[Draft, Aid]:
        draft, broken = shifting.dragged(decision, _number(piece), to)
        lands = [spot.at for spot in placing.spots_of(draft.place) if spot.pawn == draft.pawn]
        marks = [Mark("ring", lands, pitch.PAWN_RADIUS)] if lands else []
        sent_back = {spot.pawn for spot in draft_of(decision).place.moved} - {
            s.pawn for s in placing.spots_of(draft.place)
        }
        undone = sent_back and tr("Only one pawn may move, so pawn {number} goes back.", number=min(sent_back))
        return draft, Aid(marks, warning=str(broken or undone or ""))


def _id(pawn: Pawn) -> str:
    return f"{SIDES[pawn.side]} {pawn.number}"


def _number(piece: str) -> int:
    return int(piece.split()[1])


def _netted(spot: Point) -> Point:
    """The solver lets a ball roll on to the board's edge, but in a goal the net should hold it."""
    if pitch.on_pitch(spot):
        return spot
    middle, aside = pitch.WIDTH / 2, plays.INSIDE_THE_POST
    return min(max(spot[0], -DEEPEST), pitch.LENGTH + DEEPEST), min(max(spot[1], middle - aside), middle + aside)


def _pieces(position: Position) -> list[Piece]:
    ball = _netted(position.ball) if position.restart is Restart.KICK_OFF else position.ball
    pieces = [Piece("ball", "ball", ball, tr("the ball"), layer=2)]
    for pawn in position.pawns:
        flicking = position.phase is Phase.FLICK and pawn.side == position.mover
        left = "•" * budget.left_for(position, pawn.number) * flicking
        sprite, name = f"pawn-{pawn.side}-{pawn.number}", words.pawn_name(pawn.side, pawn.number)
        pieces.append(Piece(_id(pawn), sprite, pawn.at, name, left, lying=not pitch.on_board(pawn.at)))
    pieces += [Piece(f"poodle {n}", "poodle", at, tr("a poodle")) for n, at in enumerate(position.poodles)]
    if position.referee:
        pieces.append(Piece(f"die {position.referee}", f"die-{position.roll}", position.referee, tr("the referee")))
    if position.phase is Phase.THROW:
        pieces.append(Piece(THROWN, "die-6", shots.die_launcher(position).origin, tr("The die"), layer=2))
    return pieces


def _card(position: Position, side: int) -> Card:
    tokens = []
    if position.phase is Phase.FLICK and side == position.mover:
        left = budget.flicks_left(position)
        tokens.append(
            Token(f"die-{position.roll}", f"{tr('The roll was {roll}.', roll=position.roll)} {words.flicks_left(left)}")
        )
        tokens += [Token("flick", "", faint=n >= left) for n in range(budget.flicks_allowed(position))]
    else:
        tokens += [Token(f"kit-{side}", words.pawn_name(side, pawn.number)) for pawn in position.team(side)]
    reds, yellow = position.cards(side)
    tokens += [Token("red-card", words.card_name(True))] * reds
    tokens += [Token("yellow-card", words.card_name(False))] * yellow
    return Card(tuple(position.seats_of(side)), position.score[side], tokens=tokens)


def _flick(before: Position, flick: events.Flicked, happened: Sequence[Event]) -> Slide:
    slide = Slide.of(flick.motion, ["ball", *map(_id, before.pawns)], LEISURELY.slow_motion)
    paths = dict(slide.paths)
    if any(isinstance(e, events.Scored) or (isinstance(e, events.Awarded) and e.void_goal) for e in happened):
        paths["ball"] = [*map(_netted, paths["ball"])]
    falls = {f"{SIDES[t.side]} {t.pawn}": t.time / (flick.motion.seconds or 1) for t in flick.tumbles}
    return replace(slide, paths=paths, falls=falls, rolling=["ball"])


def _banners(happened: Sequence[Event]) -> Iterator[Banner]:
    for event in happened:
        match event:
            case events.Booked(_, count):
                yield Banner(words.card_name(count % 2 == 0), "yellow-card" if count % 2 else "red-card", "whistle")
            case events.Scored():
                yield Banner(narration.shout(event), mood="cheer")
            case events.Awarded():
                yield Banner(narration.call(event), mood="whistle")
            case events.Whistled(full_time):
                yield Banner(words.whistle(full_time), mood="whistle")
            case events.Rolled(side, roll, flicks):
                text = trn(
                    "{count} flick for {colour}", "{count} flicks for {colour}", flicks, colour=words.colour(side)
                )
                yield Banner(text, f"die-{roll}")


def _flicking(decision: SchnippDecision) -> Task:
    position, draft = decision.view.position, draft_of(decision)
    pawns = sorted(budget.playable(position, decision.seat), key=lambda pawn: pawn.number != draft.pawn)
    shooters = [_shooter(decision, draft, pawn) for pawn in pawns]
    choices = [Choice(tr("Let my partner flick"), HandOver())] if len(budget.flickers(position)) > 1 else []
    if not (position.par or budget.why_not_stop(position)):
        choices.append(Choice(tr("End the move"), EndMove()))
    title = trn("Your move: {count} flick left", "Your move: {count} flicks left", budget.flicks_left(position))
    if draft.stopping:
        help = tr(words.NOTHING_LEFT)
    elif position.options.aim_aid:
        help = tr("Pull back from a ringed pawn and let go.")
    else:
        help = tr("Pull back from a ringed pawn and let go. The ball leaves away from where it is struck.")
    return Task(title, help, shooters=shooters, choices=choices)


def _shooter(decision: SchnippDecision, draft: Draft, pawn: Pawn) -> Shooter:
    start = shots.launcher(decision.view.position, pawn)
    if not decision.view.position.options.aim_aid:
        return Shooter(_id(pawn), start)
    aim = draft.aim if pawn.number == draft.pawn else menu_of(decision, pawn.number).suggestion.aim
    return Shooter(_id(pawn), start, aim, targets.flick_targets(decision, pawn.number, pictured=False))


def _throwing(decision: SchnippDecision) -> Task:
    position = decision.view.position
    shooter = Shooter(THROWN, shots.die_launcher(position))
    if position.options.aim_aid:
        shooter = replace(shooter, aim=draft_of(decision).aim, targets=targets.throw_targets(position))
    help = tr("Pull back from the die and let go. It must hit nothing, and stay on the board.")
    return Task(tr("Throw the referee"), help, shooters=[shooter], verb=tr("Throw"))


def _sending_off(decision: SchnippDecision) -> Task:
    return Task(
        tr("Red card! Send off a pawn"),
        tr("Tap the one that leaves for the rest of the game."),
        choices=[
            Choice(tr("Send off pawn {number}", number=pawn.number), SendOff(pawn.number), piece=_id(pawn))
            for pawn in decision.view.position.team(decision.seat % 2)
        ],
    )


def _placing(decision: SchnippDecision) -> Task:
    position, side, place = decision.view.position, decision.seat % 2, draft_of(decision).place
    presets = {}
    if position.phase is Phase.SET_UP:
        presets = {tr(name): shifting.with_choice(decision, f"formation {name}") for name in placing.FORMATIONS}
    elif position.phase is not Phase.RETURN:
        presets[tr("Leave every pawn where it is")] = shifting.with_choice(decision, "none 0")
        if place.taker and place.moved:
            presets[tr("Move no other pawn")] = shifting.with_choice(decision, f"only {place.taker.pawn}")
    if position.phase is Phase.RESTART and position.restart is Restart.GOAL_KICK:
        presets[tr("Other corner")] = shifting.at_other_corner(decision)
    choices = [Choice(label, draft=draft, look="menu") for label, draft in presets.items()]
    if position.phase is Phase.REPLY:
        choices.append(Choice(tr("Always take the suggestion"), LetStand(True)))
    title, rule = words.placing_task(position)
    movable = placing.off_board(position, side) if position.phase is Phase.RETURN else position.team(side)
    return Task(
        title,
        " ".join((tr("Drag a ringed pawn."), rule)),
        _pieces(placing.placed(position, side, place)),
        draggable=[*map(_id, movable)],
        choices=[*choices, Choice(tr("Ready") if position.phase is Phase.SET_UP else tr("Place"), place, look="main")],
        warning=str(placing.why_not(position, side, place) or ""),
    )
