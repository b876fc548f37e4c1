"""A row for each player, where a party's number says which rows belong together."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from scoring.core.names import name_key
from scoring.transfer.tables.cells import score_or_none
from scoring.transfer.tables.columns import Column, Content, about
from scoring.transfer.tables.heading_words import Subject
from scoring.transfer.tables.layouts.details import Details, date_columns, details_of
from scoring.transfer.tables.layouts.entries import Entry, Layout, NotParties, PartyRow, WrittenSide


@dataclass(frozen=True)
class PlayerRows(Layout):
    party: int
    player: int
    score: int
    team: int | None

    @property
    def name_columns(self) -> set[int]:
        return {self.party, self.player} | ({self.team} if self.team is not None else set())

    @property
    def score_columns(self) -> set[int]:
        return {self.score}

    def entries(self, rows: Iterable[PartyRow]) -> Iterator[Entry]:
        parties: dict[tuple[object, str], list[PartyRow]] = defaultdict(list)
        number = ""
        for row in rows:
            number = row.text(self.party) or number
            parties[(row.date and row.date.text, row.period), number].append(row)
        return map(self._entry, parties.values())

    def _entry(self, rows: list[PartyRow]) -> Entry:
        first = next((row for row in rows if row.overflow), rows[0])
        teams: dict[object, list[PartyRow]] = defaultdict(list)
        for row in rows:
            teams[name_key(row.text(self.team)) or row.number].append(row)
        if not 2 <= len(teams) <= len(rows) <= 4 or any(len(team) > 2 for team in teams.values()):
            fault = _("A party is two pairs, or two to four lone players. Rows with its number: %d.")
            return Entry(first, (), fault=fault % len(rows))
        if any(len(self._records(team)) > 1 for team in teams.values()):
            return Entry(first, (), fault=_("Partners share one record, and here theirs differ."))
        return Entry(first, tuple(map(self._side, teams.values())), equals_are_partners=self.team is None)

    def _records(self, team: list[PartyRow]) -> set[int | None]:
        return {score_or_none(row.text(self.score)) for row in team if row.text(self.score)}

    def _side(self, team: list[PartyRow]) -> WrittenSide:
        scored = next((row for row in team if row.text(self.score)), team[0])
        names = tuple(row.cell(self.player) for row in team)
        return WrittenSide(names, scored.cell(self.score), may_hold_pair=len(team) == 1)


def recognise(columns: list[Column]) -> PlayerRows | None:
    """Raises NotParties where the rows are players', and nothing says who played with whom."""
    named = [each for each in columns if each.is_for_names and each.role is None]
    players = about(named, Subject.PLAYER) or about(named, Subject.SIDE)[:1]
    if len(players) != 1 or players[0].meaning.numbers or about(named, Subject.OPPONENT):
        return None
    teams = [each for each in about(columns, Subject.SIDE) if each not in players]
    if any(each.meaning.numbers for each in teams) or len(teams) > 1:
        return None
    dates, scores = date_columns(columns), about(columns, Subject.SCORE)
    parties = [each for each in about(columns, Subject.PARTY) if len(set(each.cells)) < len(each.rows)]
    if parties and len(scores) == 1 and len(dates) < 2 and not about(columns, Subject.ROUND):
        team = teams[0].index if teams else None
        details = details_of(columns, dates[0] if dates else None, ())
        details = Details(details.date, details.periods, details.time, details.note)
        return PlayerRows(details, parties[0].index, players[0].index, scores[0].index, team)
    others = [each for each in columns if each not in (*players, *dates) and each.heading]
    has_more_names = any(each.content is Content.WORDS for each in others if each.is_unknown or each.role)
    if not has_more_names and len(scores) < 2 and any(each.content is Content.NUMBERS for each in others):
        raise NotParties(
            _(
                "This looks like a row for each player, which does not say who met in which party. Give each "
                "party a row, or add a column “Party” with its number beside the player and the score."
            )
        )
    return None
