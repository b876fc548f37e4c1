"""What happens around every request. `MIDDLEWARE` in kozel_scores/settings.py gives the order."""
