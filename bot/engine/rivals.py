"""Who the computer players are: for each level, its names and what it says."""

from dataclasses import dataclass

from bot.engine.game import LADDER, AnyGame, Level
from bot.engine.language import trc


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
        ("I am new at this too. Shall we find out together?", "Hello! I have read nearly half of the rules."),
        ("Oh! Did I win? Let us go again.", "That was mostly luck. Another?"),
        ("That was lovely. You are good at this!", "Well played! I nearly had a plan."),
    ),
    Level.CASUAL: Rival(
        ("Tinsel", "Toboggan", "Toffee", "Tundra", "Twinkle"),
        ("Just a friendly one, then. Probably.", "I brought cocoa. The winner gets the marshmallows."),
        ("The marshmallows are mine. Again?", "Not bad, for someone holding a mug."),
        ("You have earned the marshmallows.", "I blame the cocoa. Well done!"),
    ),
    Level.NORMAL: Rival(
        ("Flurry", "Fjord", "Floe", "Fleece", "Fondue"),
        ("A fair game, and may the better one win.", "I have been practising. Have you?"),
        ("Good game. You will get me next time.", "Practice pays. One more?"),
        ("Fair and square. Well played.", "Back to practice for me."),
    ),
    Level.HARD: Rival(
        ("Sleet", "Squall", "Slalom", "Shiver", "Skerry"),
        ("Wrap up warm. I do not go easy.", "Make one mistake, and I will find it."),
        ("There was the mistake. Did you see it?", "Close, but it is cold up here."),
        ("Hm. I looked for the mistake, and it was mine.", "That stung. Well played."),
    ),
    Level.EXPERT: Rival(
        ("Icicle", "Iceberg", "Igloo", "Isobar", "Inlet"),
        ("Few get this far. Show me why you have.", "Take your time. I have all winter."),
        ("A worthy try. The crown stays with me.", "Come back when the ice is thicker."),
        ("I am melting. The crown is yours.", "All winter I waited for a game like that."),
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


def level_above(game: AnyGame, level: Level | None) -> Level | None:
    return next((each for each in game.levels if strength(each) > strength(level)), None)


def level_below(game: AnyGame, level: Level) -> Level | None:
    return next((each for each in reversed(game.levels) if strength(each) < strength(level)), None)


def level_name(level: Level) -> str:
    return {
        Level.EASY: trc("a computer's level", "easy"),
        Level.CASUAL: trc("a computer's level", "casual"),
        Level.NORMAL: trc("a computer's level", "normal"),
        Level.HARD: trc("a computer's level", "hard"),
        Level.EXPERT: trc("a computer's level", "expert"),
    }.get(level, level.value)
