"""The pages of one league."""
