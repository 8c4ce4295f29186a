"""Tables: people, seats and time. Any face plays one through `commands`, and `service.Tables` puts them together."""
