"""Questions put to the rules in Python and to their JavaScript twin, and how each side answers."""
