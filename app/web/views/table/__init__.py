"""What the table's page shows."""
