"""Whole games played by bots, and a summary of their results."""
