"""Snowp: slide a ring over the ice to catch bells."""

from bot.games.snowp.game import Snowp

GAME = Snowp()
