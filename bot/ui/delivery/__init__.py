"""Gets tables and pings onto Discord. It listens for changes, and tells a table what has been seen."""
