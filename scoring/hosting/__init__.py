"""Running a server: its database, backups, address and the host page. None of it is the game."""
