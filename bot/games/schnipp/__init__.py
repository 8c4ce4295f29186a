"""Schnipp Es!: football with three flicked pawns a side."""

from bot.games.schnipp.game import Schnipp

GAME = Schnipp()
