"""What a game that is played over days must remember between visits."""
