"""Making a table, and setting it up in the lobby."""
