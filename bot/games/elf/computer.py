"""The computer player. It weighs the odds of a hit against the cards it would have left, from its view alone."""

from dataclasses import dataclass, replace
from random import Random

from bot.engine.game import Level
from bot.games.elf import choices, odds, rules
from bot.games.elf.cards import BUDDIES, COLOUR, DECK, SNOWBALLS, Card, Cards, Colour, total, without
from bot.games.elf.model import KNOCK_DOWN, Action, Defend, Give, Snowball, Throw, View


@dataclass(frozen=True)
class Skill:
    """Worths are in hits: 1 is a first hit on the only rival."""

    deals: int
    """Hands dealt to each rival to judge a throw."""
    remembers_discards: bool
    numbers: tuple[float, float, float]
    """The worth of holding a 1, a 2 and a 3."""
    wild: float
    buddy: float
    best_colour: float
    """More for each snowball of the strongest colour, up to `STRONG_ENOUGH`."""
    refill: float
    """The two cards that an empty hand draws."""
    most_thrown: int = len(DECK)
    """The most cards that it thinks of putting into one throw."""

    def worth(self, hand: Cards) -> float:
        if not hand:
            return self.refill
        numbers = sum(self.numbers[SNOWBALLS[card] - 1] for card in hand if card in COLOUR)
        strongest = max(total(card for card in hand if COLOUR.get(card) is colour) for colour in Colour)
        specials = self.wild * hand.count(Card.WILD) + self.buddy * sum(map(hand.count, BUDDIES))
        return numbers + specials + self.best_colour * min(strongest, STRONG_ENOUGH)


_ROUGH = Skill(4, False, (0.06, 0.12, 0.18), wild=0.14, buddy=0.4, best_colour=0, refill=0.2)
SKILLS = {
    Level.NORMAL: replace(_ROUGH, most_thrown=1),
    Level.HARD: _ROUGH,
    Level.EXPERT: Skill(400, True, (0.0, 0.12, 0.27), wild=0.3, buddy=0.5, best_colour=0.08, refill=0.5),
}
STRONG_ENOUGH = 5  # snowballs
HIT_WORTH = (1.0, 1.2, 1.5)  # by the hits already taken
SNOWBALL_SPENT = 0.08  # worth of each snowball that a rival is made to play
DODGE_CHANCE = 1 - sum(face in rules.DRAWS for face in rules.DIE) / len(rules.DIE)
DODGES_FOLLOWED = 3


def choose(view: View, level: Level, chance: Random) -> Action:
    position, seat = view.position, view.seat
    assert seat is not None
    if level is Level.RANDOM:
        return chance.choice(choices.legal(view))
    if seat in position.fallen:
        return Give(max(position.standing, key=lambda rival: (position.hits[rival], -view.sizes[rival])))
    if level not in SKILLS:
        flying = position.flying
        return _hasty_defence(view, seat, flying) if flying else _any_throw(view, seat, level, chance)
    judge = Judge(view, seat, SKILLS[level], chance)
    if flying := position.flying:
        return Defend(max(choices.defences(view.hand, flying), key=lambda cards: judge.defence(flying, cards)))
    return judge.best_throw()


def _any_throw(view: View, seat: int, level: Level, chance: Random) -> Throw:
    """At anyone. Casual throws a card or two, and easy one, keeping a 3 back for as long as it can."""
    throws = [throw for throw in choices.throws(view.hand) if len(throw[0]) <= (1 if level is Level.EASY else 2)]
    if level is Level.EASY:
        throws = [throw for throw in throws if total(throw[0]) < 3] or throws
    cards, colour = chance.choice(throws)
    return Throw(cards, chance.choice(view.position.rivals(seat)), colour)


def _hasty_defence(view: View, seat: int, snowball: Snowball) -> Defend:
    """Sees only what one card can do, and is content with a block. It looks properly when a hit would be the last."""
    answers = choices.defences(view.hand, snowball)
    if KNOCK_DOWN - 1 in (view.position.hits[seat], view.position.hits[snowball.thrower]):
        return Defend(answers[0])
    return Defend(next(cards for cards in (*choices.blocks(view.hand, snowball), *answers) if len(cards) <= 1))


class Judge:
    def __init__(self, view: View, seat: int, skill: Skill, chance: Random) -> None:
        self.view, self.seat, self.position, self.skill = view, seat, view.position, skill
        self.rivals = view.position.rivals(seat)
        hidden = odds.unseen(view, skill.remembers_discards)
        sizes = sorted({view.sizes[rival] for rival in self.rivals})
        self._holdings = {size: odds.deal(hidden, size, skill.deals, chance) for size in sizes}

    def best_throw(self) -> Throw:
        throws = [throw for throw in choices.throws(self.view.hand) if len(throw[0]) <= self.skill.most_thrown]
        kinds = {(colour, total(cards)) for cards, colour in throws}
        flights = {kind: self._flight(self.seat, *kind) for kind in kinds}
        kept = {cards: self.skill.worth(without(self.view.hand, cards)) for cards, _ in throws}
        return max(
            (Throw(cards, target, colour) for cards, colour in throws for target in self.rivals),
            key=lambda throw: flights[throw.colour, total(throw.cards)][throw.target] + kept[throw.cards],
        )

    def throw(self, throw: Throw) -> float:
        flight = self._flight(self.seat, throw.colour, total(throw.cards))
        return flight[throw.target] + self.skill.worth(without(self.view.hand, throw.cards))

    def defence(self, snowball: Snowball, cards: Cards) -> float:
        if not cards:
            return self._hit(self.seat) + self.skill.worth(self.view.hand)
        kept = self.skill.worth(without(self.view.hand, cards))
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
            snowballs = met.counter * (strength + 1) + met.block * strength
            spent = snowballs * SNOWBALL_SPENT + met.dodge * self.skill.buddy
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
