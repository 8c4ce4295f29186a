"""Elf: Snowball Showdown: throw, dodge and counter until one player is left standing."""

from bot.games.elf.game import Elf

GAME = Elf()
