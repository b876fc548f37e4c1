"""What tournaments add to the pages of a league, its records and its players."""

from django import template

from scoring.tournament.queries import lookup

register = template.Library()
register.simple_tag(lookup.running, name="running_tournaments")
register.simple_tag(lookup.titles_in, name="tournament_titles")
register.simple_tag(lookup.won_by, name="tournaments_won_by")
