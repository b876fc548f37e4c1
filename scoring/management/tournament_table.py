"""A tournament's table as `kozel standings --tournament` prints it."""

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.wording.errors import quoted
from scoring.models import League, Tournament
from scoring.tournament.queries.lookup import latest_first, tournament_named
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.table_rows import final_rows

_MOST_NAMED = 10


def table_as_json(league: League, name: str) -> dict[str, object]:
    shown = ShownTournament(_named(league, name))
    entrants = [
        {
            "names": [shown.names[person] for person in shown.plan.entrants[row.entrant]],
            "place": row.place,
            "played": row.played,
            "won": row.won,
            "difference": row.difference,
        }
        for row in shown.standings
    ]
    return {"entrants": entrants}


def table_in_words(league: League, name: str) -> str:
    tournament = _named(league, name)
    shown = ShownTournament(tournament)
    rows = [("", _("Entrant"), _("Won"), shown.difference_heading, "")]
    rows += [(row.place, row.label, row.wins, row.difference, row.note) for row in final_rows(shown)]
    width = max(len(row[1]) for row in rows)
    lines = [
        f"{place:>3} {label:{width}} {wins:>10} {difference:>16}  {note}".rstrip()
        for place, label, wins, difference, note in rows
    ]
    return "\n".join([tournament.name, f"{shown.summary} · {shown.progress}", *lines])


def _named(league: League, name: str) -> Tournament:
    # An ASCII locale hands Cyrillic over as undecoded bytes.
    name = name.encode(errors="surrogateescape").decode(errors="replace")
    if tournament := tournament_named(league, name):
        return tournament
    message = _("This league has no tournament called %s.") % quoted(name)
    others = ", ".join(quoted(each.name) for each in latest_first(league)[:_MOST_NAMED])
    raise Refusal(f"{message} {_('Tournaments')}: {others}." if others else message)
