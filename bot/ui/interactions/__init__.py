"""Receiving presses and commands, and answering them in private."""
