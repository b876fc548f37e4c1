"""An evening at one table: its queue and its summary. Like the rules, it knows nothing of Django."""
