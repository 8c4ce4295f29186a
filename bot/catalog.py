"""Finds a game's rules, renderer and cog by its name, so that no shared file has to know the name."""

import pkgutil
from dataclasses import dataclass
from importlib import import_module

from bot.engine.game import AnyGame
from bot.engine.scene import AnyRenderer


@dataclass(frozen=True)
class Source:
    """The modules that hold `GAME`, `RENDERER` and the extension's `setup`."""

    rules: str
    pictures: str
    cog: str

    @property
    def game(self) -> AnyGame:
        game: AnyGame = import_module(self.rules).GAME
        return game

    @property
    def renderer(self) -> AnyRenderer:
        renderer: AnyRenderer = import_module(self.pictures).RENDERER
        return renderer


def installed_games() -> dict[str, Source]:
    names = (module.name for module in pkgutil.iter_modules(import_module("bot.games").__path__))
    return {name: Source(f"bot.games.{name}", f"renderers.{name}", f"cogs.{name}") for name in names}
