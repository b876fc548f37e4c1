"""The ways in which people lay a table out. Each knows its own header, and turns rows into entries.

A new one is a module with a `Layout` and a `recognise`, which `find_header` calls.
"""
