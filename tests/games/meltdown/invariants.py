from bot.games.meltdown import comet
from bot.games.meltdown.model import Answer, MeltOwn, Move, Options, Phase, Shield, Snowman

VARIANTS = [Options()]


def check(state):
    seats = range(len(state.coins))
    assert sorted(state.tiles) == sorted(comet.TILES)
    assert state.snowmen == tuple(sorted(state.snowmen))
    assert all(1 <= snowman.size <= 3 and snowman.square in comet.SQUARES for snowman in state.snowmen)
    assert min(state.coins) >= 0
    assert sum(state.coins) + sum(field is not None for field in state.fields) <= 6 * len(seats)
    assert sum(state.hits) + sum(map(state.balls_of, seats)) <= 12 * len(seats)
    for seat in seats:
        assert len(state.snowmen_of(seat)) <= 4 and 0 <= state.clocks[seat] <= 3
        assert (seat in state.out) == (not state.snowmen_of(seat))
        if seat in state.out:
            assert (state.coins[seat], state.fields[seat]) == (0, None)
        if state.fields[seat] is not None:
            assert state.fields[seat] in {snowman.square for snowman in state.snowmen_of(seat)}
    assert (state.phase is Phase.OVER) == (len(state.out) == len(seats) - 1)
    assert (state.phase is Phase.ANSWER) == (state.held_up is not None)
    if state.phase is not Phase.OVER:
        assert state.turn not in state.out and state.fields[state.turn] is None


def illegal_actions(state):
    own = state.snowmen_of(state.turn)[0]
    rival = next(snowman for snowman in state.snowmen if snowman not in state.snowmen_of(state.turn))
    return [
        *(Move(own, to) for to in (-1, 16)),
        Move(rival, own.square, own),
        MeltOwn(rival),
        MeltOwn(Snowman(9, 99, 0)),
        MeltOwn(own) if state.phase is Phase.ANSWER else Answer(pay=True),
        Shield(99),
    ]


def wrong_actions(state):
    own, other = state.snowmen_of(state.turn)[0], state.snowmen[-1]
    return [
        *(Move(own, to) for to in (0, 5)),
        Move(own, other.square, other, hold_up=True, field=own.square),
        MeltOwn(own, field=99),
        Shield(3),
    ]
