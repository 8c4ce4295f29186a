"""Elf's commands, and the presses on a hand."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.engine.language import N_, tr
from bot.games.elf.cards import Card, Cards, Colour, in_order
from bot.games.elf.model import Action, Defend, Give, Options, Throw, View
from bot.ui.address import Button, Controls
from bot.ui.client import Snowflick
from bot.ui.desk import move, step
from bot.ui.game_cog import GameCog
from bot.ui.game_ui import Length
from bot.ui.panel import Layout
from cogs.elf import advice, panels
from cogs.elf.draft import Draft, ElfDesk, draft_of, opening_cards

THROWS_A_GAME = {2: 10, 3: 12, 4: 15, 5: 19, 6: 23}

RULES = "\n".join(
    (
        N_(
            "**Goal.** Three hits knock a player down. The last one standing wins. Everyone starts with four secret "
            "cards."
        ),
        N_(
            "**Throw.** Play cards of one colour, or one Buddy, at a rival. Their snowballs add up. A wild counts 1 in"
            " any colour."
        ),
        N_(
            "**Roll.** The Defender's die is rolled for them. Dodge Left or Right makes that neighbour the Defender, "
            "who rolls in turn. Draw 1 or 2 gives them cards, and then they choose:"
        ),
        N_("- **Block** with the same colour and the same total: nobody is hit."),
        N_("- **Counter** with the same colour and more: the Thrower is hit."),
        N_("- **Dodge** with a Buddy, to the neighbour its arrow points at."),
        N_("- **Take the hit.** It is one hit, however big the throw."),
        "",
        N_(
            "**Careful!** A snowball that is dodged back to its Thrower always hits them. The throw then passes "
            "clockwise."
        ),
        N_(
            "**Knocked down.** You lose your hand. On your turn you draw a card, and give it to someone standing or "
            "discard it."
        ),
        N_("**Two standing.** A dodge has nobody to pass to, so nobody is hit."),
        N_("**Empty hand.** Draw two cards at once. An empty draw pile is remade from the discards."),
        N_(
            "-# Our rulings, not the publisher's: the mix of cards and the die's faces; a random first Thrower; a "
            "thrown Buddy can be dodged but not countered; left is clockwise, past anyone who is down; a counter "
            "always hits the original Thrower; gifts and lost hands stay secret; a Thrower with no cards is skipped; a"
            " Defender with no answer still presses to take the hit. House rules: play goes on while a gift is chosen,"
            " one gift at a time, on a short clock; if nobody standing has a card, each draws two; out of time, you "
            "throw your lowest card, take the hit or discard the gift."
        ),
    )
)


def _cards(values: Sequence[str]) -> Cards:
    """From a menu, whose values number the copies of a card: `r1 0`, `r1 1`."""
    return in_order(Card(value.split()[0]) for value in values)


class ElfCog(GameCog[View, Draft], group_name="elf"):
    emoji = "🧝"
    tagline = N_("Throw, dodge and counter: be the last one standing.")
    suits = N_("For a group that likes luck and bluffing")
    effort = 3
    rules_text = RULES
    draft_type = Draft
    opens_any_time = True

    def options(self) -> Options:
        return Options()

    def length(self, options: Options) -> Length:
        return Length(turns=2 * THROWS_A_GAME[2], minutes=6)

    def describe(self, options: Options, seats: int) -> str:
        return tr("Three hits and you are down · about {throws} throws in all", throws=THROWS_A_GAME[seats])

    def table_buttons(self, view: View, controls: Controls) -> Sequence[Button]:
        return [controls.button("open", tr("My hand"), style=ButtonStyle.primary, emoji="🃏")]

    def panel(self, desk: ElfDesk) -> Layout:
        return panels.panel(desk)

    def hint(self, desk: ElfDesk, action: Action) -> tuple[Draft, str]:
        return advice.hint(desk, action)

    @step("colour")
    def choose_colour(self, desk: ElfDesk) -> Draft:
        colour = None if desk.values[0] == panels.BUDDY else Colour(desk.values[0])
        return replace(draft_of(desk), colour=colour, cards=opening_cards(desk.view.hand, colour))

    @step("cards")
    def choose_cards(self, desk: ElfDesk) -> Draft:
        return replace(draft_of(desk), cards=_cards(desk.values))

    @step("target")
    def choose_target(self, desk: ElfDesk) -> Draft:
        return replace(draft_of(desk), target=int(desk.values[0]))

    @move("throw")
    def throw(self, desk: ElfDesk) -> Action:
        draft = draft_of(desk)
        return Throw(draft.cards, draft.target, draft.colour)

    @move("defend")
    def defend(self, desk: ElfDesk) -> Action:
        """The button names its cards, since a gift may change what is cheapest while the panel is open."""
        return Defend(_cards(desk.values[0].split()))

    @move("give")
    def give(self, desk: ElfDesk) -> Action:
        return Give(int(desk.values[0]) if desk.values[0] else None)


async def setup(bot: Snowflick) -> None:
    await bot.add_cog(ElfCog(bot))
