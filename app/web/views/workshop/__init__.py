"""What the workshop's pages show."""
