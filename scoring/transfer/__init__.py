"""League files and results tables. Everything is parsed and checked first, and written second."""
