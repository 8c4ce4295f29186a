from collections import Counter

from bot.games.elf.cards import DECK, Card, Colour
from bot.games.elf.model import Defend, Give, Options, Throw

VARIANTS = [Options()]


def check(state):
    position = state.position
    in_play = position.flying.cards + position.flying.answers if position.flying else ()
    everywhere = sum(state.hands, ()) + state.pile + state.buried + position.played + in_play
    assert len(everywhere) == 46 and Counter(everywhere) == Counter(DECK)
    assert set(position.fallen) == {seat for seat, hits in enumerate(position.hits) if hits >= 3}
    assert max(position.hits) <= 3 and position.standing
    assert all(len(state.hands[seat]) <= 1 for seat in position.fallen)
    if not position.over:
        assert position.to_act in position.standing
        assert position.to_act != position.thrower if position.flying else state.hands[position.thrower]


def illegal_actions(state):
    seat = state.position.to_act
    hand, target = state.hands[seat], state.position.rivals(seat)[0]
    return [
        *(Throw(cards, target) for cards in ((), (Card.WILD,), (Card.RED_3,) * 3)),
        *(Throw(hand[:1], nobody, Colour.RED) for nobody in (-1, seat, 99, *state.position.fallen)),
        Defend((Card.RED_3,) * 3),
        *(Give(to) for to in (-1, 99)),
        Throw(hand[:1], target, Colour.RED) if state.position.flying else Defend(()),
    ]


def wrong_actions(state):
    hand, target = state.hands[state.position.to_act], (state.position.to_act + 1) % len(state.hands)
    return [Throw(hand, target), Throw(hand[:2], target), Defend(hand), Defend(hand[:1]), Defend(hand[-2:]), Give(0)]
