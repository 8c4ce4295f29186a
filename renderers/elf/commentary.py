"""What a throw or a defence is likely to do, for reviews and hints."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.engine.language import N_, tr
from bot.engine.phrases import how_often
from bot.engine.scene import Commentary, Picture
from bot.games.elf import odds
from bot.games.elf.cards import BUDDIES, total, without
from bot.games.elf.model import Action, Defend, Event, Throw, View
from renderers.elf import hand, words

DEALS = 300


class ElfCommentary(Commentary[View, Event]):
    def explain(self, view: View, seat: int, action: Action, names: Sequence[str]) -> str:
        assert isinstance(action, Throw | Defend)
        deed = [likely_result(view, action, names)] if isinstance(action, Throw) else _defence(view, action, names)
        kept = without(view.hand, action.cards)
        return " ".join(
            [*deed, tr("You keep {cards}.", cards=words.hand(kept)) if kept else tr("That empties your hand.")]
        )

    def compare(self, scene: words.ElfScene, seat: int, played: Action, better: Action | None) -> Picture:
        """The hand, with the cards of the better move raised."""
        shown = better or played
        return hand.picture(scene, shown.cards if isinstance(shown, Throw | Defend) else ())


def likely_result(view: View, throw: Throw, names: Sequence[str]) -> str:
    hands = odds.deal(odds.unseen(view, True), view.sizes[throw.target], DEALS, Random(0))
    met = odds.odds(hands, throw.colour, total(throw.cards))
    if throw.colour:
        why = N_("Throw {throw} at {name}: unless the die dodges it, it hits {hits}, and is countered {counters}.")
    else:
        why = N_("Throw {throw} at {name}: unless the die dodges it, it hits {hits}, and cannot be countered.")
    return tr(
        why,
        throw=words.thrown(throw.cards, throw.colour),
        name=names[throw.target],
        hits=how_often(met.hit),
        counters=how_often(met.counter),
    )


def _defence(view: View, defence: Defend, names: Sequence[str]) -> Iterator[str]:
    snowball, cards = view.position.flying, defence.cards
    assert snowball is not None
    if not cards:
        yield tr("Take the hit, though you hold an answer.")
    elif cards[0] in BUDDIES:
        yield tr("Dodge with your {buddy}.", buddy=words.card(cards[0]))
    elif total(cards) == snowball.strength:
        yield tr("Block with {cards}, so that nobody is hit.", cards=words.handful(cards))
    else:
        yield tr(
            "Counter with {cards}: {name} takes the hit instead of you.",
            cards=words.handful(cards),
            name=names[snowball.thrower],
        )
