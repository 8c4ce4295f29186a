"""A table before it starts: its controls, and finding one to join."""
