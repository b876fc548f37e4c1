"""A tournament from a file."""

from dataclasses import dataclass
from uuid import UUID

from scoring.core.names import name_key
from scoring.models import Import, Tournament
from scoring.rules.settings import Rules
from scoring.tournament.engine.plan import Plan
from scoring.tournament.services.storing import store_plan


@dataclass(frozen=True)
class TournamentDraft:
    """Read and checked, and not stored yet."""

    uid: UUID
    name: str
    rules: Rules
    plan: Plan  # Its people are indexes into `names`.
    names: tuple[str, ...]


def stage_tournament(job: Import, draft: TournamentDraft, player_ids: dict[str, int]) -> None:
    """Stores it out of sight, once its parties are stored. Call it inside `writing_unseen`."""
    tournament = Tournament(
        league=job.league,
        uid=draft.uid,
        name=draft.name,
        key=name_key(draft.name),
        settings=draft.rules.to_json(),
        source=job,
        staged=True,
    )
    plan = draft.plan.with_people(lambda index: player_ids[name_key(draft.names[index])])
    store_plan(tournament, plan, as_it_stands=True)
