"""Tournaments. `engine/` draws and counts them, and the rest stores and shows them."""
