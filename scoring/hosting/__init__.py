"""Running a server: its data folder, schema, backups, address and rate limits. None of it is the game."""
