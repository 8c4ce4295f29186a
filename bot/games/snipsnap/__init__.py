"""Snip Snap!: be the first to call a match between your dice and someone else's."""

from bot.games.snipsnap.game import SnipSnap

GAME = SnipSnap()
