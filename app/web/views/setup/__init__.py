"""What the home page and the lobby show."""
