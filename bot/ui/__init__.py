"""What all cogs share: the table message, routing, private panels and errors."""
