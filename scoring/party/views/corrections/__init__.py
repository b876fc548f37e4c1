"""Changing what a party already holds, and the log of those changes."""
