"""Finding the moves that a bot considers, and choosing among them."""
