"""A catalogue for each language, and the means of keeping them current."""
