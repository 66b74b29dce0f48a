"""Groups: friends who come back, with one link, their games and what they have won."""
