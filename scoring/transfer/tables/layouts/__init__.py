"""The ways in which people lay a table out. Each knows its own header, and turns rows into entries."""
