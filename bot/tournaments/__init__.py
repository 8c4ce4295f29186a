"""Tournaments and game nights. They play at ordinary tables, which they use only through `bot.tables.commands`."""
