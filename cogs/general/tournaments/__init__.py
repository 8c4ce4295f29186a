"""`/tournament`, and a tournament's message."""
