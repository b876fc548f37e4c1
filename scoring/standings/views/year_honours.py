"""What a year is remembered for, in words."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.models import League
from scoring.party.wording.rounds import side_label
from scoring.standings.queries.records import Best
from scoring.standings.queries.years import LeagueYear, MemorableWin, PlayerYear
from scoring.standings.wording.news import signed
from scoring.standings.wording.records import merit_in_words, record_in_words

_ICONS = {"streak": "flame", "comeback": "undo", "heaviest_hand": "hand", "rounds": "clock"}


class Honour(NamedTuple):
    icon: str
    title: str
    holders: list[str]
    detail: str
    day: date | None = None
    party_uid: UUID | None = None


def league_titles(league: League, review: LeagueYear) -> dict[str, Honour]:
    """The champion and the goat of the year, by kind. Either may be missing."""
    titles = {}
    if (champion := review.records.get("champion")) and (row := champion.standing):
        merit = merit_in_words(league.places_by, row)
        titles["champion"] = Honour("cup", _("Champion of the year"), _labels(champion.holders), merit)
    if goat := review.records.get("goat"):
        times = ngettext("%d time", "%d times", goat.value) % goat.value
        titles["goat"] = Honour("goat", _("Goat of the year"), _labels(goat.holders), times)
    return titles


def league_feats(review: LeagueYear) -> list[Honour]:
    feats = []
    if pairs := review.best_pairs:
        names = _labels(pair.names for pair in pairs)
        feats.append(Honour("pair", _("Best pair"), names, _wins_of(pairs[0].won, pairs[0].played)))
    if climb := review.climb:
        detail = f"{signed(climb.change)}: {climb.start} → {climb.end}"
        feats.append(Honour("climb", _("Biggest rating climb"), list(review.climbers), detail))
    return feats + [_record(kind, review.records[kind]) for kind in _ICONS if kind in review.records]


def player_honours(review: PlayerYear) -> Iterator[Honour]:
    profile = review.profile
    if moment := review.moment:
        score = " : ".join(map(str, moment.records))
        yield Honour("star", _("Best moment"), [score], _moment_text(moment), moment.day, moment.party_uid)
    if partner := profile.best_partner:
        yield Honour("pair", _("Best partner"), list(partner.names), _wins_of(partner.won, partner.played))
    if opponent := profile.hardest_opponent:
        words = ngettext("%(lost)d defeat in %(played)d", "%(lost)d defeats in %(played)d", opponent.lost)
        yield Honour("warn", _("Hardest opponent"), list(opponent.names), words % opponent._asdict())
    if (streak := profile.longest_win_streak) > 1:
        title, amount = record_in_words("streak", streak)
        yield Honour("flame", title, [amount], "")


def _moment_text(moment: MemorableWin) -> str:
    if behind := moment.comeback:
        return ngettext("A win from %d point behind", "A win from %d points behind", behind) % behind
    return _("A dry win") if moment.is_dry else _("The widest win")


def _record(kind: str, best: Best) -> Honour:
    title, amount = record_in_words(kind, best.value)
    return Honour(_ICONS[kind], title, _labels(best.holders), amount, best.day, best.party_uid)


def _wins_of(won: int, played: int) -> str:
    return ngettext("%(won)s win of %(played)s", "%(won)s wins of %(played)s", won) % {
        "won": won,
        "played": played,
    }


def _labels(sides: Iterable[tuple[str, ...]]) -> list[str]:
    return [side_label(names) for names in sides]
