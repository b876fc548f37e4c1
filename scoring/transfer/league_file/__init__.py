"""Reading the app's own league file. Start at `reader.py`."""
