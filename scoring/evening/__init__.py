"""An evening: its hours, its tables' queues and its summary. Like the rules, it knows nothing of Django."""
