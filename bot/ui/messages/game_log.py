"""What has happened at a table, in lines of plain words."""

from collections.abc import Sequence

from bot.engine.game import TABLE
from bot.engine.language import N_, tr
from bot.engine.scene import AnyRenderer
from bot.store.rows import Cause
from bot.tables.history import Excerpt

_CAUSES = {
    Cause.TIMEOUT: N_("⏰ {name} ran out of time, so I moved for them."),
    Cause.RESIGNED: N_("🏳️ {name} resigned."),
    Cause.FORFEITED: N_("🏳️ {name} ran out of time twice in a row, which counts as resigning."),
    Cause.SLOWED: N_("🐌 {name} made this a slow game."),
    Cause.WENT_QUIET: N_("🐌 Everyone went quiet, so this is now a slow game."),
    Cause.NO_SHOW: N_("🐌 {name} has not come back, so this is now a slow game."),
    Cause.TAKEN_BACK: N_("↩️ {name} took back a move."),
    Cause.TAKE_BACK_REFUSED: N_("↩️ {name} would rather play on than allow a take-back."),
}


def lines_by_turn(renderer: AnyRenderer, excerpt: Excerpt, names: Sequence[str]) -> list[list[str]]:
    told = []
    for turn, cause, stand_ins in zip(excerpt.scene.turns, excerpt.causes, excerpt.stand_ins, strict=True):
        actors = [tr("{name}’s stand-in", name=name) if seat in stand_ins else name for seat, name in enumerate(names)]
        why = tr(_CAUSES.get(cause, ""), name="" if turn.seat == TABLE else actors[turn.seat])
        sentences = filter(None, (why, *(renderer.narrate(event, actors) for event in turn.events)))
        told.append([line for sentence in sentences for line in sentence.split("\n")])
    if excerpt.overruled and told:
        told[-1] = [tr("The game is over. A stand-in cannot win, so first place goes to the best of those who stayed.")]
    return told


def without_small_print(lines: Sequence[str]) -> list[str]:
    return [line for line in lines if not line.startswith("-# ")]


def briefly(turns: Sequence[Sequence[str]]) -> list[list[str]]:
    """With the small print of the last turn only."""
    earlier = [without_small_print(turn) for turn in turns[:-1]]
    return earlier + [list(turn) for turn in turns[-1:]]


def latest(turns: Sequence[Sequence[str]], all_of: int, at_least: int, room: int) -> str:
    """Every line of the last `all_of` turns, with older ones up to `at_least`, as far as `room` allows."""
    lines = [line for turn in turns for line in turn]
    wanted = max(at_least, sum(map(len, turns[max(0, len(turns) - all_of) :])))
    kept = [f"> {line}" for line in lines[max(0, len(lines) - wanted) :]]
    while kept and (sum(len(line) + 1 for line in kept) > room or kept[0].startswith("> -# ")):
        del kept[0]
    return "\n".join(kept)
