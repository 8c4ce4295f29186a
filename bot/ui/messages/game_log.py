"""What has happened at a table, in lines of plain words."""

from collections.abc import Collection, Sequence

from bot.engine.game import TABLE
from bot.engine.language import N_, tr
from bot.engine.scene import AnyRenderer
from bot.store.rows import Cause
from bot.tables.history import Excerpt

_CAUSES = {
    Cause.TIMEOUT: N_("⏰ {name} ran out of time, so I moved for them."),
    Cause.RESIGNED: N_("🏳️ {name} resigned."),
    Cause.FORFEITED: N_("🏳️ {name} ran out of time twice in a row, which counts as resigning."),
    Cause.WENT_AWAY: N_("💤 {name} seems to have gone."),
    Cause.CAME_BACK: N_("👋 {name} is back."),
    Cause.SLOWED: N_("🐌 {name} made this a slow game."),
    Cause.WENT_QUIET: N_("🐌 Everyone went quiet, so this is now a slow game."),
    Cause.NO_SHOW: N_("🐌 {name} has not come back, so this is now a slow game."),
    Cause.TAKEN_BACK: N_("↩️ {name} took back a move."),
    Cause.TAKE_BACK_REFUSED: N_("↩️ {name} would rather play on than allow a take-back."),
}


def lines_by_turn(renderer: AnyRenderer, excerpt: Excerpt, names: Sequence[str]) -> list[list[str]]:
    told = []
    for turn, cause, stand_ins in zip(excerpt.scene.turns, excerpt.causes, excerpt.stand_ins, strict=True):
        actors = _actors(names, stand_ins)
        why = tr(_CAUSES.get(cause, ""), name="" if turn.seat == TABLE else actors[turn.seat])
        sentences = filter(None, (why, *(renderer.narrate(event, actors) for event in turn.events)))
        told.append([line for sentence in sentences for line in sentence.split("\n")])
    if excerpt.overruled and told:
        told[-1] = [tr("The game is over. A stand-in cannot win, so first place goes to the best of those who stayed.")]
    return told


def _actors(names: Sequence[str], stand_ins: Collection[int]) -> list[str]:
    return [tr("{name}’s stand-in", name=name) if seat in stand_ins else name for seat, name in enumerate(names)]


def story(renderer: AnyRenderer, excerpt: Excerpt, names: Sequence[str]) -> list[list[str]]:
    """By turn, with those that belong together told as one."""
    told, turns = lines_by_turn(renderer, excerpt, names), excerpt.scene.turns
    for index, turn in enumerate(turns[:-1] if excerpt.overruled else turns):
        if together := renderer.retell(turn, _actors(names, excerpt.stand_ins[index])):
            told[index][0] = together
            if index and len(told[index - 1]) == 1 and excerpt.causes[index - 1] is Cause.CHOSEN:
                told[index - 1] = []
    return told


def briefly(turns: Sequence[list[str]]) -> list[list[str]]:
    """With the small print of the last turn only."""
    return [*map(without_small_print, turns[:-1]), *turns[-1:]]


def without_small_print(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if not line.startswith("-# ")]


def latest(turns: Sequence[Sequence[str]], all_of: int, at_least: int, room: int) -> str:
    """Every line of the last `all_of` turns, with older ones up to `at_least`, as far as `room` allows."""
    lines = [line for turn in turns for line in turn]
    wanted = max(at_least, sum(map(len, turns[max(0, len(turns) - all_of) :])))
    kept = [f"> {line}" for line in lines[max(0, len(lines) - wanted) :]]
    while kept and (sum(len(line) + 1 for line in kept) > room or kept[0].startswith("> -# ")):
        del kept[0]
    return "\n".join(kept)
