"""The pages that belong to no league."""
