"""Plain functions that change a loaded `Table`. They do no I/O: the repository commits what they did."""
