"""The app as a developer wants it: `make dev`."""
