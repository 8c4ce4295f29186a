"""The second face: a page on which any game that has a touch surface is played by hand."""
