"""Groups, with their members and games."""
