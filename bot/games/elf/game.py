"""Elf behind the shared protocol. Secrets are removed here, in `view` and `witness`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from bot.engine.game import LADDER, Game, Level, Outcome, Record, Refusal, Step
from bot.engine.language import N_
from bot.games.elf import choices, computer, rules
from bot.games.elf.analyst import ElfAnalyst
from bot.games.elf.cards import in_order
from bot.games.elf.fight import Fight
from bot.games.elf.model import Action, Defend, Drew, Event, Gave, Give, Options, Reason, State, Throw, View


class Elf(Game[Options, State, Action, Event, View]):
    name = "elf"
    title = "Elf: Snowball Showdown"
    seat_counts = range(2, 7)
    levels = LADDER
    analyst = ElfAnalyst()
    hint_level = Level.EXPERT
    has_take_backs = True
    at_the_bell = N_("At the bell, the fewest hits taken wins, and then the most hits landed.")
    records = (
        Record(N_("Hits landed"), "hits", "sum"),
        Record(N_("Most hits in a game"), "hits", "max"),
        Record(N_("Winning counters"), "counters", "sum"),
    )

    def start(self, options: Options, seats: int, first: int | None, chance: Random) -> Step[State, Event]:
        return rules.set_up(seats, chance.randrange(seats) if first is None else first, chance)

    def starter(self, state: State) -> int:
        return state.position.thrower

    def waiting_on(self, state: State) -> tuple[int, ...]:
        return () if state.position.over else (*self.view(state, None).givers, state.position.to_act)

    def knocked_out(self, state: State) -> Mapping[int, int]:
        return {seat: order for order, seat in enumerate(state.position.fallen)}

    def turns_are_even(self, state: State, starter: int) -> bool:
        position = state.position
        first = starter if starter in position.standing else position.rivals(starter)[0]
        return position.thrower == first and not position.flying

    def as_it_stands(self, state: State, seat: int) -> tuple[int, ...]:
        return -state.position.hits[seat], state.position.landed[seat]

    def is_aside(self, state: State, seat: int) -> bool:
        return seat in state.position.fallen

    def apply(self, state: State, seat: int, action: Action, chance: Random) -> Step[State, Event]:
        if seat not in self.waiting_on(state):
            raise Refusal("It's not your turn.", code="not_your_turn")
        fight = Fight(replace(state, gifts=tuple(gift for gift in state.gifts if gift.to != seat)), chance)
        if seat in state.position.fallen:
            if not isinstance(action, Give):
                raise Refusal("You are knocked down: give your card to someone, or discard it.", code="must_give")
            rules.give(fight, seat, action.to)
        elif state.position.flying:
            if not isinstance(action, Defend):
                raise Refusal("A snowball is coming at you: dodge, block, counter or take the hit.", code="must_defend")
            rules.defend(fight, seat, in_order(action.cards))
        elif isinstance(action, Throw):
            rules.throw(fight, seat, action)
        else:
            raise Refusal("It's your throw: choose your cards and a target.", code="must_throw")
        return fight.step()

    def view(self, state: State, seat: int | None) -> View:
        return View(
            position=state.position,
            sizes=tuple(map(len, state.hands)),
            pile=len(state.pile),
            discards=len(state.position.played) + len(state.buried),
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            gifts=tuple(gift for gift in state.gifts if gift.to == seat),
        )

    def witness(self, event: Event, seat: int | None) -> Event:
        if isinstance(event, Drew) and seat != event.seat:
            return replace(event, cards=())
        if isinstance(event, Gave) and (seat is None or seat not in (event.seat, event.to)):
            return replace(event, card=None)
        return event

    def default_action(self, view: View) -> Action:
        return choices.out_of_time(view)

    def outcome(self, state: State) -> Outcome | None:
        position = state.position
        if not position.over:
            return None
        order = (*position.standing, *reversed(position.fallen))
        return Outcome(tuple(order.index(seat) + 1 for seat in range(len(order))), Reason.LAST_STANDING)

    def choose(self, view: View, level: Level, chance: Random) -> Action:
        return computer.choose(view, level, chance)

    def shows_a_secret(self, before: State, step: Step[State, Event]) -> bool:
        """Any card that is played, drawn or given is seen by someone who had not seen it."""
        return before.hands != step.state.hands or before.pile != step.state.pile

    def feats(self, state: State, seat: int) -> Mapping[str, Sequence[float]]:
        return {"hits": [state.position.landed[seat]], "counters": [state.position.counters[seat]]}
