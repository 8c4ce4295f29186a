"""The scheduler, keyed locks and worker processes. They know nothing of games or Discord."""
