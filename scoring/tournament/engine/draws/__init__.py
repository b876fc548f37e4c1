"""Who meets whom: pure functions of the entrants, the earlier stages and a source of chance."""
