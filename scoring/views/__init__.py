"""The pages. What lies at this level is shared by those of a party, a league and the site."""
