"""The fixtures on the screen of a stage's results, each with its lines and its slips."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.party.wording.rounds import side_label
from scoring.tournament.engine.plan import Spot
from scoring.tournament.forms.stage_results import FixtureForm, Typed
from scoring.tournament.queries.state import Scoreline
from scoring.tournament.services.paper import ended_parties
from scoring.tournament.services.stage_results import FixtureChanged
from scoring.tournament.views.describing import ShownTournament
from scoring.tournament.views.fixture_cards import ShownFixture, card
from scoring.tournament.views.fixtures import party_score


@dataclass
class Row:
    fixture: ShownFixture
    form: FixtureForm
    parties: list[tuple[Scoreline, str]]  # Those that are over, with their scores.
    is_numbered: bool  # Whether it has, or may have, more than one party.
    refusal: Refusal | None

    @property
    def slips(self) -> list[str]:
        """Those of the whole fixture. A line shows its own."""
        form = self.form
        if form.is_stale and self.fixture.kind == "playing" and not form.strays:
            return [_("A party is in play here now. Tap Save again to end it with this result.")]
        if form.is_stale or (form.strays and not self.refusal):
            return [str(FixtureChanged())]
        return [str(self.refusal)] if self.refusal else list(map(str, form.non_field_errors()))

    @property
    def has_slip(self) -> bool:
        return self.form.is_bound and (bool(self.slips) or not self.form.is_sound)


class Gone(NamedTuple):
    """What was typed for a fixture that is no longer in the draw."""

    sides: list[str]
    strays: list[tuple[str, ...]]


def rows_of(
    shown: ShownTournament, stage: int, typed: Mapping[str, Typed], refused: Mapping[str, Refusal]
) -> list[Row]:
    def row(spot: Spot) -> Row:
        described, fixture = card(shown, spot), shown.plan.at(spot)
        form = FixtureForm(
            typed.get(described.key), shown.state, spot, [side.label for side in described.sides]
        )
        parties = [(each, party_score(each, described)) for each in ended_parties(shown.state, fixture)]
        return Row(described, form, parties, len(parties) + len(form.offered) > 1, refused.get(form.key))

    return [row(spot) for spot in shown.spots_in(stage)]


def gone_from(shown: ShownTournament, rows: list[Row], typed: Mapping[str, Typed]) -> list[Gone]:
    drawn = {row.form.key for row in rows}
    return [
        Gone(_sides_in(shown, key), list(each.lines.values()))
        for key, each in typed.items()
        if key not in drawn
    ]


def _sides_in(shown: ShownTournament, key: str) -> list[str]:
    sides = (filter(None, side.split(".")) for side in key.split("-")[1:])
    return [side_label([shown.names[int(person)] for person in side]) for side in sides]
