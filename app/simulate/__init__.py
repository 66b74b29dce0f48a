"""Whole games played by bots, and their sum."""
