"""What a server's managers and each person can set."""
