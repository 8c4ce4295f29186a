"""What a table's public message says and shows."""
