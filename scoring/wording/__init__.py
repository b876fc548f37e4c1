"""Puts the rules' data into the user's language, for pages and commands alike."""
