"""Draws, results and tables of tournaments. Like the rules, it knows nothing of Django."""
