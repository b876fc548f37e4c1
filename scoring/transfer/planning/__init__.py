"""What an import would do to a league, before anything is written. Start at `plan.py`."""
