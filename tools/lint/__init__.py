"""The checks on scripts, styles and templates: part of `make lint`."""
