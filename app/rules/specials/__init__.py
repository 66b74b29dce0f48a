"""Unique buildings, roles, policies and news (9). Each is data: clauses that act at fixed points of the rules."""
