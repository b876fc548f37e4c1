"""Every write to a tournament."""
