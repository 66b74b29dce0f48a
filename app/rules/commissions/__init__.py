"""Commissions (12): short missions with their own land, a goal that wins, and two more stars."""
