"""Commissions (9): short missions with their own land, a goal that wins, and two more stars."""
