"""The planner's work at a table: playing a seat, and analysing a finished game."""
