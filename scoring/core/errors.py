class Refusal(Exception):
    """Something that the user asked for cannot be done. The message is already in their language."""
