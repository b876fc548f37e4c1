"""A league as its owner keeps it: players, links, settings, seasons and the front page."""
