from bot.games.snipsnap import judging
from bot.games.snipsnap.model import Call, CountDown, Lapse, Options, Pause, Phase, Ready, Roll, Window

VARIANTS = [Options(games=3)]


def check(state):
    for seat, (hand, removed) in enumerate(zip(state.hands, state.removed, strict=True)):
        owned = (6 if len(state.playing) <= 4 else 5) if seat in state.playing else 0
        assert len({*hand, *removed}) == len(hand) + len(removed) == owned
    assert len(state.claims) <= judging.snap_limit(state)


def illegal_actions(state):
    too_soon_or_late = {Phase.READY: (Roll(), Lapse(), Pause()), Phase.OPEN: (Roll(), CountDown(), Ready((0,)))}
    return [Window(state.roll + 1, ()), *too_soon_or_late.get(state.phase, (Lapse(), Ready((0,))))]


def wrong_actions(state):
    strangers = Window(state.roll, (Call(9, None, 100), Call.grabbing(0, (9, 9), 100)))
    return [Ready((0, 9)), CountDown(), Roll(), Lapse(), Pause(), strangers]
