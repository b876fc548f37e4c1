"""A year as a card to post, in the shape that static/js/card/ draws."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring.models import League, Player
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.years import Calendar, LeagueYear, PlayerYear
from scoring.standings.views.year_honours import Honour

Card = dict[str, Any]


def league_card(league: League, year: int, review: LeagueYear, titles: dict[str, Honour]) -> Card:
    """The champion heads it. In a year that nobody won, the goat does."""
    rows = []
    head = titles.get("champion") or titles.get("goat")
    if (goat := titles.get("goat")) and goat is not head:
        rows.append(_row(goat.title, ", ".join(goat.holders), "goat"))
    if review.best_pairs:
        rows.append(_row(_("Best pair"), ", ".join(side_label(pair.names) for pair in review.best_pairs)))
    if streak := review.records.get("streak"):
        rows.append(_row(_("Most wins in a row"), streak.value))
    card = {
        "title": str(league),
        "subtitle": _subtitle(league, year),
        "heading": head.title if head else _("No goat"),
        "names": head.holders if head else [],
        "figure": head.icon if head else "goat",
        "rows": rows,
        "footer": _played(review.calendar),
        "fileName": f"kozel-{year}.png",
    }
    return _with_text(card)


def player_card(league: League, player: Player, year: int, review: PlayerYear) -> Card:
    standing, partner = review.profile.standing, review.profile.best_partner
    rows = [
        _row(_("Won"), standing.won, "cup"),
        _row(pgettext("how many times", "Goats"), standing.goats, "goat"),
        _row(_("Rating"), f"{review.climb.start} → {review.climb.end}"),
    ]
    if partner:
        rows.append(_row(_("Best partner"), side_label(partner.names)))
    place = _("Place %(place)d of %(players)d") % {"place": review.place or 0, "players": review.players}
    card = {
        "title": str(league),
        "subtitle": _subtitle(league, year),
        "heading": place if review.place else _("Player"),
        "names": [player.name],
        "figure": "cup" if _was_a_good_year(review) else "goat",
        "rows": rows,
        "footer": _played(review.calendar),
        "fileName": f"kozel-{year}-{player.pk}.png",
    }
    return _with_text(card)


def _was_a_good_year(review: PlayerYear) -> bool:
    standing = review.profile.standing
    is_in_upper_half = review.place is not None and review.place <= (review.players + 1) // 2
    return standing.won > 0 and (is_in_upper_half or standing.won >= standing.goats)


def _row(label: str, value: str | int, mark: str | None = None) -> dict[str, str | None]:
    return {"label": label, "value": str(value), "mark": mark}


def _subtitle(league: League, year: int) -> str:
    words = _("%(year)s so far") if year >= league.today.year else _("%(year)s in review")
    return words % {"year": year}


def _played(calendar: Calendar) -> str:
    parties = ngettext("%d party", "%d parties", calendar.parties) % calendar.parties
    days = (
        ngettext("%d day at the table", "%d days at the table", calendar.days_played) % calendar.days_played
    )
    return f"{parties} · {days}"


def _with_text(card: Card) -> Card:
    lines = [
        f"{card['title']} · {card['subtitle']}",
        f"{card['heading']}: {', '.join(card['names'])}" if card["names"] else card["heading"],
        *(f"{row['label']}: {row['value']}" for row in card["rows"]),
        card["footer"],
    ]
    return card | {"text": "\n".join(lines)}
