"""Migrating and checking the database, and noticing that it is damaged."""
