"""Every write to the game, as plain functions named with verbs."""
