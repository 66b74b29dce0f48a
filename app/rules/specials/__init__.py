"""Unique buildings, roles, policies and news (9): data in one vocabulary, and the points where it acts."""
