"""Running the bot: `run`, `doctor`, backups and restores, claims on shards, and metrics."""
