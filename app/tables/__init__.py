"""Live games: who sits where, who may do what, and the votes and chat. Only this package writes a game."""
