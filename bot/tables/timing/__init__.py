"""What the bot does by itself as time passes: timeouts, computers' turns and the stages of a race."""
