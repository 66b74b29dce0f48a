"""Serves the rules in `docs/` as pages of the app, translated and with their diagrams drawn."""
