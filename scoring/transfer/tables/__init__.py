"""Reading a results table as people keep it. Start at `reader.py`."""
