"""What every feature needs: access, transactions, errors, names and shared fields."""
