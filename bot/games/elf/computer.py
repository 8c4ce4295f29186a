"""The computer player. It weighs the odds of a hit against the cards it would have left, from its view alone."""

from dataclasses import dataclass
from random import Random

from bot.engine.game import Level
from bot.games.elf import choices, odds, rules
from bot.games.elf.cards import BUDDIES, COLOUR, SNOWBALLS, Card, Cards, Colour, total, without
from bot.games.elf.model import Action, Defend, Give, Snowball, Throw, View


@dataclass(frozen=True)
class Skill:
    deals: int
    """Hands dealt to each rival to judge a throw."""
    remembers_discards: bool


SKILLS = {Level.NORMAL: Skill(8, False), Level.HARD: Skill(240, True)}
EASY_SLIPS = 0.3  # share of defences in which easy picks any answer at all

# Worths are in hits: 1 is a first hit on the only rival.
HIT_WORTH = (1.0, 1.15, 1.4)  # by the hits already taken
SNOWBALL_WORTH = 0.06  # each snowball in hand
WILD_WORTH = 0.14
BUDDY_WORTH = 0.4
REFILL_WORTH = 0.32  # the two cards that an empty hand draws
DODGE_CHANCE = 1 - sum(face in rules.DRAWS for face in rules.DIE) / len(rules.DIE)
DODGES_FOLLOWED = 3


def choose(view: View, level: Level, chance: Random) -> Action:
    position, seat = view.position, view.seat
    assert seat is not None
    if level is Level.RANDOM:
        return chance.choice(choices.legal(view))
    if seat in position.fallen:
        return Give(max(position.standing, key=lambda rival: (position.hits[rival], -view.sizes[rival])))
    if level is Level.EASY:
        return _carefree(view, chance)
    judge = Judge(view, seat, SKILLS[level], chance)
    if flying := position.flying:
        return Defend(max(choices.defences(view.hand, flying), key=lambda cards: judge.defence(flying, cards)))
    return judge.best_throw()


def _carefree(view: View, chance: Random) -> Action:
    """Throws anything at anyone, and usually sees the obvious defence."""
    actions = choices.legal(view)
    return actions[0] if view.position.flying and chance.random() >= EASY_SLIPS else chance.choice(actions)


def hand_worth(hand: Cards) -> float:
    if not hand:
        return REFILL_WORTH
    snowballs = sum(SNOWBALLS[card] for card in hand if card in COLOUR)
    return SNOWBALL_WORTH * snowballs + WILD_WORTH * hand.count(Card.WILD) + BUDDY_WORTH * sum(map(hand.count, BUDDIES))


class Judge:
    def __init__(self, view: View, seat: int, skill: Skill, chance: Random) -> None:
        self.view, self.seat, self.position = view, seat, view.position
        self.rivals = view.position.rivals(seat)
        hidden = odds.unseen(view, skill.remembers_discards)
        sizes = sorted({view.sizes[rival] for rival in self.rivals})
        self._holdings = {size: odds.deal(hidden, size, skill.deals, chance) for size in sizes}

    def best_throw(self) -> Throw:
        throws = choices.throws(self.view.hand)
        kinds = {(colour, total(cards)) for cards, colour in throws}
        flights = {kind: self._flight(self.seat, *kind) for kind in kinds}
        kept = {cards: hand_worth(without(self.view.hand, cards)) for cards, _ in throws}
        return max(
            (Throw(cards, target, colour) for cards, colour in throws for target in self.rivals),
            key=lambda throw: flights[throw.colour, total(throw.cards)][throw.target] + kept[throw.cards],
        )

    def defence(self, snowball: Snowball, cards: Cards) -> float:
        if not cards:
            return self._hit(self.seat) + hand_worth(self.view.hand)
        kept = hand_worth(without(self.view.hand, cards))
        if cards[0] not in BUDDIES:
            return kept + (self._hit(snowball.thrower) if total(cards) > snowball.strength else 0)
        to = rules.dodges_to(self.position, self.seat, rules.side_of(cards[0]))
        return kept + (0 if to is None else self._flight(snowball.thrower, snowball.colour, snowball.strength)[to])

    def _hit(self, seat: int) -> float:
        """What a hit on a seat is worth to us. One on a rival helps the other rivals too."""
        return HIT_WORTH[self.position.hits[seat]] * (-1 if seat == self.seat else 1 / len(self.rivals))

    def _flight(self, thrower: int, colour: Colour | None, strength: int) -> dict[int, float]:
        """The worth of a snowball that flies at each seat, following it through a few dodges."""
        stays, leaves = {}, {}
        for rival in self.rivals:
            met = odds.odds(self._holdings[self.view.sizes[rival]], colour, strength)
            spent = (met.counter * (strength + 1) + met.block * strength) * SNOWBALL_WORTH + met.dodge * BUDDY_WORTH
            worth = met.hit * self._hit(rival) + met.counter * self._hit(thrower) + spent / len(self.rivals)
            stays[rival], leaves[rival] = (1 - DODGE_CHANCE) * worth, DODGE_CHANCE + (1 - DODGE_CHANCE) * met.dodge
        # A snowball of someone else's that comes back to us is taken to hit half the time.
        ends = {self.seat: self._hit(self.seat) / 2} | {thrower: self._hit(thrower)}
        worths = stays | ends
        for _ in range(DODGES_FOLLOWED if len(self.rivals) > 1 else 0):
            beside = {rival: self.position.rivals(rival) for rival in self.rivals}
            onward = {rival: (worths[ring[0]] + worths[ring[-1]]) / 2 for rival, ring in beside.items()}
            worths = {rival: stays[rival] + leaves[rival] * onward[rival] for rival in self.rivals} | ends
        return worths
