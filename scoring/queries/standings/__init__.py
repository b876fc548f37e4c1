"""What a league's finished parties add up to: tables, profiles, records and ratings."""
