"""What the pages show of a table, worked out for the templates and the script."""
