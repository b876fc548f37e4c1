"""An evening's summary and its card, in words. The twin is static/js/evening/wording.js."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.party.wording.rounds import labelled, record_text, side_label
from scoring.standings.evening_summary import Moment, Person, Played, Summary, summarise


def summary_of(parties: Sequence[Played]) -> Summary:
    """We and They are counted as people, in an evening that has nobody else."""
    summary = summarise(parties)
    if summary.people:
        return summary
    return summarise([party | {"sides": list(map(list, labelled(party["sides"])))} for party in parties])


def headline_of(parties: Sequence[Played], summary: Summary) -> dict[str, Any]:
    """What is said of an evening wherever it is named."""
    goats = summary.goats
    return {
        "day": day_in_words(parties[0]["day"]),
        "count": _parties_in_words(summary.finished),
        "goat_title": _("Goats of the evening") if len(goats) > 1 else _("Goat of the evening"),
        "goat_names": [person.name for person in goats],
        "goat_label": ", ".join(person.name for person in goats),
        "best": _moment_in_words(summary.best) if summary.best else None,
    }


def summary_context(parties: Sequence[Played], address_of: Callable[[str], str]) -> dict[str, Any]:
    """What `evening/_summary.html` is filled with."""
    summary = summary_of(parties)
    return {
        "headline": headline_of(parties, summary),
        "best_address": address_of(summary.best.party["id"]) if summary.best else "",
        "people": [
            {"person": person, "played": _parties_in_words(person.played), "is_goat": person in summary.goats}
            for person in summary.people
        ],
        "parties": [result_of(party, address_of) for party in parties],
    }


def result_of(party: Played, address_of: Callable[[str], str]) -> dict[str, Any]:
    """What `evening/_result.html` is filled with."""
    sides = [
        {
            "label": side_label(names),
            "record": record_text(party["shown"], side),
            "goat": side in party["goats"],
            "won": side in party["winners"],
        }
        for side, names in enumerate(labelled(party["sides"]))
    ]
    state = {"playing": _("In play"), "abandoned": _("Abandoned")}.get(party["state"], "")
    return {"id": party["id"], "address": address_of(party["id"]), "sides": sides, "state": state}


def evening_card(parties: Sequence[Played], league_name: str) -> dict[str, Any] | None:
    """None until a party is finished."""
    summary = summary_of(parties)
    if not summary.finished:
        return None
    headline = headline_of(parties, summary)
    subtitle = f"{headline['day']} · {headline['count']}"
    best = headline["best"]["line"] if headline["best"] else ""
    lines = [
        league_name,
        subtitle,
        f"{headline['goat_title']}: {headline['goat_label']}",
        *(
            f"{person.name}: {_parties_in_words(person.played)}, {tally_in_words(person.wins, person.goats)}"
            for person in summary.people
        ),
        best,
    ]
    return {
        "title": league_name,
        "subtitle": subtitle,
        "heading": headline["goat_title"],
        "names": headline["goat_names"],
        "figure": "goat",
        "rows": [_card_row(person, summary) for person in summary.people],
        "footer": best,
        "text": "\n".join(filter(None, lines)),
        "fileName": f"kozel-evening-{parties[0]['day']}.png",
    }


def day_in_words(day: str) -> str:
    return date_format(date.fromisoformat(day), "j E Y")


def _card_row(person: Person, summary: Summary) -> dict[str, str]:
    row = {"label": person.name, "value": tally_in_words(person.wins, person.goats)}
    if person in summary.goats:
        return row | {"mark": "goat"}
    best = summary.people[0]
    is_best = person.wins and (person.wins, person.goats) == (best.wins, best.goats)
    return row | {"mark": "cup"} if is_best else row


def _parties_in_words(count: int) -> str:
    return ngettext("%d party", "%d parties", count) % count


def tally_in_words(wins: int, goats: int) -> str:
    won = ngettext("%d win", "%d wins", wins) % wins
    lost = ngettext("%d goat", "%d goats", goats) % goats
    return f"{won}, {lost}"


def _moment_in_words(moment: Moment) -> dict[str, str]:
    value = moment.value
    title = {
        "dry": _("A dry win"),
        "comeback": _("Greatest comeback"),
        "streak": _("Longest streak"),
        "close": _("Closest finish"),
        "widest": _("Biggest win"),
    }[moment.kind]
    if moment.kind == "comeback":
        detail = ngettext("from %d point behind", "from %d points behind", value) % value
    elif moment.kind == "streak":
        detail = ngettext("%d win in a row", "%d wins in a row", value) % value
    else:
        party = moment.party
        best_first = sorted(zip(party["records"], party["shown"], strict=True))
        detail = "\xa0:\xa0".join(str(shown) for _record, shown in best_first)
    names = ", ".join(map(side_label, moment.sides))
    return {
        "id": moment.party["id"],
        "title": title,
        "names": names,
        "detail": detail,
        "line": f"{title}: {names}, {detail}",
    }
