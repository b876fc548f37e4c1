"""The parts of addresses that every feature uses."""

from django.urls import register_converter
from django.urls.converters import IntConverter, StringConverter

from scoring.core.views.access import KEY, SLUG

LEAGUE = "l/<league:slug>/"
PARTY = f"{LEAGUE}p/<uuid:uid>/"
LINK_KEY = "<key:key>"


class LeagueConverter(StringConverter):
    regex = SLUG


class KeyConverter(StringConverter):
    regex = KEY


class IdConverter(IntConverter):
    regex = "[0-9]{1,18}"


register_converter(LeagueConverter, "league")
register_converter(KeyConverter, "key")
register_converter(IdConverter, "id")
