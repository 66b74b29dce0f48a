"""What a position is worth to a bot, in points."""
