"""Levels (9). Each is a card of clauses that is in force for the whole game, at its own level and at all above it."""
