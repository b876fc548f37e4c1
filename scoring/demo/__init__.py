"""Simulated play, for the sample league and the benchmark."""
