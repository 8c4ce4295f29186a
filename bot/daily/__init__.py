"""The daily puzzle: its days, its puzzles, attempts at them, streaks, and what is sent unasked."""
