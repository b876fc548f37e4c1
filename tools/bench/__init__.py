"""The benchmark: `make bench`. docs/figures.md gives its method and what it showed."""
