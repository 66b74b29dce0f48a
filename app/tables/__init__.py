"""Live games: who sits where, who may do what, and the talk around the table. Only this package writes a game."""
