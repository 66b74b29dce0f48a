"""Copies of a game: branches, exports and imports."""
