"""What a league's parties add up to: tables, ratings, records, news, history, evenings and years."""
