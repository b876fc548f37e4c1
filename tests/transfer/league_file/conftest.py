import json

import pytest
from django.core.management import call_command


@pytest.fixture
def tables(capsys, monkeypatch):
    """What `kozel standings --tournament` prints for each of a league's tournaments, by name."""
    monkeypatch.setattr("scoring.management.base.prepare_database", lambda: None)

    def printed(league):
        names = list(league.tournaments.values_list("name", flat=True))
        for name in names:
            call_command("standings", league.slug, "--tournament", name, "--json")
        return dict(zip(names, map(json.loads, capsys.readouterr().out.splitlines()), strict=True))

    return printed
