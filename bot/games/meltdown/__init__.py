"""Snowman Meltdown, by Ron and Marty Hale-Evans: snowmen duel with blow dryers on a comet."""

from bot.games.meltdown.game import Meltdown

GAME = Meltdown()
