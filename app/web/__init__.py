"""The server: routes, and what prepares data for the templates."""
