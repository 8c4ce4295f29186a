"""Who the computer players are: for each level, its names and what it says."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine.game import LADDER, AnyGame, Level
from bot.engine.language import N_, trc
from bot.engine.scene import COMPUTER_NAMES


@dataclass(frozen=True)
class Rival:
    names: tuple[str, ...]
    """The first is the level's own. The others are for more of the same level at one table."""
    greetings: tuple[str, ...]
    on_winning: tuple[str, ...]
    on_losing: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.names[0]


RIVALS = {
    Level.EASY: Rival(
        ("Mitten", "Muffler", "Marzipan", "Mocha", "Moss"),
        (N_("I'm new at this too. Shall we find out together?"), N_("Hello! I've read nearly half of the rules.")),
        (N_("Oh! Did I win? Let's go again."), N_("That was mostly luck. Another?")),
        (N_("That was lovely. You're good at this!"), N_("Well played! I nearly had a plan.")),
    ),
    Level.CASUAL: Rival(
        ("Tinsel", "Toboggan", "Toffee", "Tundra", "Twinkle"),
        (N_("Just a friendly one, then. Probably."), N_("I brought cocoa. The winner gets the marshmallows.")),
        (N_("The marshmallows are mine. Again?"), N_("Not bad, for someone holding a mug.")),
        (N_("You've earned the marshmallows."), N_("I blame the cocoa. Well done!")),
    ),
    Level.NORMAL: Rival(
        ("Flurry", "Fjord", "Floe", "Fleece", "Fondue"),
        (N_("A fair game, and may the better one win."), N_("I've been practising. Have you?")),
        (N_("Good game. You'll get me next time."), N_("Practice pays. Good game!")),
        (N_("Fair and square. Well played."), N_("Back to practice for me.")),
    ),
    Level.HARD: Rival(
        ("Sleet", "Squall", "Slalom", "Shiver", "Skerry"),
        (N_("Wrap up warm. I don't go easy."), N_("Make one mistake, and I'll find it.")),
        (N_("There was the mistake. Did you see it?"), N_("Close, but it's cold up here.")),
        (N_("Hm. I looked for the mistake, and it was mine."), N_("That stung. Well played.")),
    ),
    Level.EXPERT: Rival(
        ("Icicle", "Iceberg", "Igloo", "Isobar", "Inlet"),
        (N_("Few get this far. Show me why you have."), N_("Take your time. I have all winter.")),
        (N_("A worthy try. The crown stays with me."), N_("Come back when the ice is thicker.")),
        (N_("I'm melting. The crown is yours."), N_("All winter I waited for a game like that.")),
    ),
}


def known_level(game: AnyGame, level: Level) -> Level:
    """The level itself if the game has it, and otherwise the next below that it has, or its weakest."""
    if level is Level.RANDOM:
        return level
    return next((each for each in reversed(game.levels) if strength(each) <= strength(level)), game.levels[0])


def strength(level: Level | None) -> int:
    """From 1 for the weakest level. None, which is no level at all, is below that."""
    return LADDER.index(level) + 1 if level in LADDER else 0


def level_above(levels: Sequence[Level], level: Level | None) -> Level | None:
    return next((each for each in levels if strength(each) > strength(level)), None)


def level_below(levels: Sequence[Level], level: Level) -> Level | None:
    return next((each for each in reversed(levels) if strength(each) < strength(level)), None)


def names_for(level: Level) -> list[str]:
    """For computers of a level, in the order that they are given out."""
    return [*dict.fromkeys((*(RIVALS[level].names if level in RIVALS else ()), *COMPUTER_NAMES))]


def level_name(level: Level) -> str:
    return {
        Level.EASY: trc("a computer's level", "easy"),
        Level.CASUAL: trc("a computer's level", "casual"),
        Level.NORMAL: trc("a computer's level", "normal"),
        Level.HARD: trc("a computer's level", "hard"),
        Level.EXPERT: trc("a computer's level", "expert"),
    }.get(level, level.value)
