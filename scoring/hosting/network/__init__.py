"""The address at which other phones can reach this server."""
