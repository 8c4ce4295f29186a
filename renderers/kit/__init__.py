"""The look that all five games share, and the means to draw and encode it quickly."""
