"""The JSON API, for scripts and bots."""
