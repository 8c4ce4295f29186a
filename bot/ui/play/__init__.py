"""Turns presses into the commands of `bot.tables`, for every game."""
