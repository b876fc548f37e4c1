"""Import and export. Everything is read and checked first, and written second."""
