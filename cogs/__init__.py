"""A discord.py extension per game, and `general` for the commands they share."""
