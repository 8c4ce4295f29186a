"""Knockouts and leagues. Their matches are ordinary tables, which they use only through `bot.tables.commands`."""
