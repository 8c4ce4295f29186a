"""What a face may ask for. A command takes plain values, commits once, and returns or raises `Refusal`."""
