"""A package per game, each exporting `GAME`: its rules and its computer player."""
