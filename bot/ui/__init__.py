"""The Discord face. A game's cog may import the modules that docs/architecture.md names as public."""
