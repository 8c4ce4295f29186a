"""What all games share and that needs no I/O: the protocol, chance, physics and search."""
