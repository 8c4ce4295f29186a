"""Rows, queries and migrations. The database is the only truth about a table."""
