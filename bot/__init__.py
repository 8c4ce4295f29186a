"""Snowflick: five tabletop games in a Discord channel. Importing this package does nothing."""
