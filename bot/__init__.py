"""Snowflick: five tabletop games in a Discord channel. Importing this package does nothing."""

__version__ = "0.2.0"
