"""What a card's form asks for, and how it is read. All of it follows from the pack's schema."""
