"""The planner at a table: in a seat, and looking back on a finished game."""
