"""Alerts: telling a player whose tab is closed of their turn, a vote or the end of the game."""
