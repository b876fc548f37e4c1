"""Opening a user's file: what kind it is, and its text or its rows."""
