"""What a turn does and what it leaves open, for reviews."""

from collections.abc import Iterator, Sequence

from bot.engine.language import N_, tr
from bot.engine.phrases import listed
from bot.engine.scene import Commentary, Picture
from bot.games.meltdown import analyst, comet, rules
from bot.games.meltdown.comet import name_of
from bot.games.meltdown.model import Action, Answer, Event, MeltOwn, Move, Phase, State
from bot.games.meltdown.tree import Tree, threats
from renderers.kit import review
from renderers.kit.encode import still
from renderers.meltdown import board, terrain, words


class MeltdownCommentary(Commentary[State, Event]):
    def explain(self, view: State, seat: int, action: Action, names: Sequence[str]) -> str:
        after = analyst.after(view, action)
        return " ".join([*_deed(view, action, names), *_left_open(after, seat, isinstance(action, Answer))])

    def compare(self, scene: words.MeltdownScene, seat: int, played: Action, better: Action | None) -> Picture:
        state, lines, tags = scene.view, [], []
        for action, is_yours in ((better, False), (played, True)):
            if isinstance(action, Move | MeltOwn):
                start = terrain.middle(action.snowman.square)
                end = terrain.middle(action.to) if isinstance(action, Move) else start
                lines += [review.arrow(start, end, is_yours)] if start != end else []
                tags.append(review.tag(end, is_yours))
        ground = board.background(state.tiles, len(scene.players))
        return still(ground, [*board.layout(scene), *lines, *tags], words.alt(scene))


def _deed(state: State, action: Action, names: Sequence[str]) -> Iterator[str]:
    if isinstance(action, Answer):
        yield tr("Pay a coin, and keep the ball.") if action.pay else tr("Refuse, and lose the ball.")
        return
    if isinstance(action, MeltOwn):
        yield tr("Melt a ball of your own on {tile}.", tile=name_of(action.snowman.square))
    elif isinstance(action, Move):
        if not action.victim:
            deed = N_("Move {start} to {end}, which melts nobody.")
        elif action.hold_up:
            deed = N_("Move {start} to {end}, and hold up {name}.")
        else:
            deed = N_("Move {start} to {end}, and melt a ball off {name}.")
        name = names[action.victim.seat] if action.victim else ""
        yield tr(deed, start=name_of(action.snowman.square), end=name_of(action.to), name=name)
        if rules.destinations(state, action.snowman)[action.to].cost:
            yield tr("That costs a coin.")
        if not action.victim and state.clocks[state.turn] == rules.CLOCK - 1:
            yield tr("Your thaw then runs out.")
    if action.field is not None:
        yield tr("Spend a coin on a force field on {tile}.", tile=name_of(action.field))
    elif not isinstance(action, Move | MeltOwn):
        yield tr("Raise no force field.")


def _left_open(after: State, seat: int, is_anothers_turn: bool) -> Iterator[str]:
    if after.phase is Phase.OVER or seat in after.out:
        yield tr("That puts you out.") if seat in after.out else tr("That wins the game.")
    elif not is_anothers_turn:
        node = Tree(after.tiles).node(after)
        free, paid = threats(node, seat)
        exposed = (free or paid) & ~node.fields[seat]
        tiles = listed((name_of(square) for square in comet.SQUARES if exposed >> square & 1), "or")
        if not exposed:
            yield tr("Nobody can hit back for free.")
        else:
            yield tr(
                N_("You can then be hit on {tiles} for free.")
                if free
                else N_("You can then be hit on {tiles}, but only for a coin."),
                tiles=tiles,
            )
