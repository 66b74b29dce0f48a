"""A game that is under way: its moves, suggestions, hints and votes."""
