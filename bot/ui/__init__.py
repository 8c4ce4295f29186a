"""The Discord face. A game's cog may import the modules that docs/contributing.md names as public."""
