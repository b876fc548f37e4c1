"""Builds the scripts and styles that are served, with esbuild: `make bundles`.

The bundles are committed, so that running, testing and installing the app need no Node.
"""
