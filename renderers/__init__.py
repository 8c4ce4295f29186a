"""A drawing kit, and a package per game exporting `RENDERER`: its pictures and its words."""
