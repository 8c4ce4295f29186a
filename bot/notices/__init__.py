"""What is to be posted or told to someone, and when a person may be told. A face does the sending."""
