"""The SQLite file: its tables, its migrations, and reading and writing games."""
