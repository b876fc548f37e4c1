"""What importing a file would do to a league: which parties and players are new, and which differ."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.names import SeatedTwice, check_seated_once, name_key, sort_key
from scoring.core.wording.errors import quoted
from scoring.models import League, Season
from scoring.party.queries.sheet import sheets_in_order
from scoring.party.services.parties import check_room_for_parties
from scoring.party.wording.changes import FACT_LABELS
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.files.faults import Faults
from scoring.transfer.league_file.sequels import sound_links
from scoring.transfer.planning.matching import (
    FileParty,
    Held,
    describe_party,
    held_parties,
    incoming_parties,
    match,
)
from scoring.transfer.planning.name_questions import NameOffer, WhoIsWho
from scoring.transfer.planning.people import People
from scoring.transfer.planning.repeats import Repeat, RowChoice, find_repeats
from scoring.transfer.planning.tournaments import plan_tournaments
from scoring.transfer.planning.versions import Versions, versions_of
from scoring.transfer.planning.warnings import row_warnings
from scoring.transfer.questions import Questions, Topic
from scoring.transfer.services.imports import Additions
from scoring.transfer.services.overlaps import Contents


@dataclass
class ImportPlan:
    additions: Additions
    skipped: int = 0
    corrections: list[Repeat] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    differing: list[Versions] = field(default_factory=list)  # A league file's `differences`, in full.
    other_tournaments: list[str] = field(default_factory=list)  # They stay as the league has them.
    newcomers: list[str] = field(default_factory=list)  # Before the user has said who is who.
    remarks: list[str] = field(default_factory=list)  # The warnings that come with no offer.
    to_part: list[NameOffer] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        return [*self.remarks, *(each.warning for each in self.to_part if not each.is_taken)]


def plan_import(
    league: League, file: LeagueDraft, same_as: Mapping[str, str], questions: Questions
) -> ImportPlan:
    """The league may be unsaved. Raises Unanswered while any question is open, of the reading or its own."""
    as_written, held = incoming_parties(file, league), held_parties(league)
    if questions.open():
        questions.drop_shown_by(_places_held(as_written, held))
    unsure = {place for question in questions.open() for place in question.rows}
    who = WhoIsWho(league, file, as_written, held, questions)
    who.join(same_as)
    incoming = _with_present_names(list(who.rows.values()), who.people, questions)

    matches = match(incoming, held)
    sure = [each for each in incoming if each.place not in unsure] if file.results_only else []
    choices = [(each, each.choice(questions)) for each in find_repeats(sure, held, matches)]
    questions.raise_any()
    instead = {each.row.uid: each.held for each, choice in choices if choice is not RowChoice.ADD}
    new = [each for each in incoming if each.uid not in matches and each.uid not in instead]
    check_room_for_parties(len(held) + len(new))

    corrections = [each for each, choice in choices if choice is RowChoice.CORRECT]
    plan = _plan_additions(league, file, who.people, new, corrections, matches | instead)
    plan.additions.answers = [each.kept for each in questions.answered if each.is_kept]
    plan.skipped = len(incoming) - len(new) - len(corrections)
    plan.remarks += row_warnings(new, league.today)
    added = {*(player.key for player in plan.additions.players), *same_as}
    plan.newcomers = sorted((name for name in who.people.newcomers if name_key(name) in added), key=sort_key)
    plan.to_part = who.offers({each.uid for each in new}, dict(plan.additions.former_names))
    compared = [(each, matches[each.uid]) for each in incoming if each.uid in matches]
    if file.results_only:
        plan.differences = _compare_rows(league, compared)
    elif compared:
        plan.differing = _compare_parties(league, compared)
        plan.differences = [_describe_difference(versions, league) for versions in plan.differing]
    return plan


def _places_held(rows: list[FileParty], held: dict[UUID, Held]) -> set[str]:
    """A goat alone is too little to know another's party by."""
    matches = match(rows, held)
    return {row.place for row in rows if row.uid in held or (row.uid in matches and row.party.result)}


def _with_present_names(incoming: list[FileParty], people: People, questions: Questions) -> list[FileParty]:
    faults, renamed = Faults(), []
    for each in incoming:
        seats = people.present_seats(each.seats)
        if seats == each.seats:
            renamed.append(each)
            continue
        try:
            check_seated_once(seats)
        except SeatedTwice as refusal:
            faults.add(each.place, str(refusal))
        renamed.append(each.seating(seats))
    if faults.found and questions.open(Topic.NAME):
        questions.raise_any()
    faults.raise_any()
    return renamed


def _plan_additions(
    league: League,
    file: LeagueDraft,
    people: People,
    new: list[FileParty],
    corrections: list[Repeat],
    matches: dict[UUID, Held],
) -> ImportPlan:
    parties, held_as = [each.party for each in new], {uid: held.uid for uid, held in matches.items()}
    tournaments, other_tournaments = plan_tournaments(league, file, people.present_name, held_as)
    seasons, other_seasons = _plan_seasons(league, file)
    # The league may know the party before a new one under another id.
    follows = sound_links(
        (each.uid, held_as.get(each.party.follows, each.party.follows)) for each in new if each.party.follows
    )
    contents = _contents_of(file, [held.pk for held in matches.values()])
    players, former_names = people.needed_for(
        [*parties, *(each.row.party for each in corrections)], tournaments
    )
    return ImportPlan(
        Additions(parties, players, former_names, seasons, follows, tournaments, contents),
        corrections=corrections,
        ignored=file.ignored,
        other_tournaments=other_tournaments,
        remarks=[*file.warnings, *other_seasons],
    )


def _contents_of(file: LeagueDraft, matched_parties: Collection[int]) -> Contents:
    """`matched_parties` has the key of each of the league's parties that stands for one in the file."""
    names = {name for party in file.parties for side in party.seats for name in side}
    names.update(name for player in file.players for name in (player.name, *player.former_names))
    names.update(name for tournament in file.tournaments for name in tournament.names)
    return Contents(
        matched_parties,
        set(map(name_key, names)),
        {season.name for season in file.seasons},
        {tournament.uid: name_key(tournament.name) for tournament in file.tournaments},
    )


def _plan_seasons(league: League, file: LeagueDraft) -> tuple[list[Season], list[str]]:
    """The new ones, and a line for each whose name the league has for other days."""
    days = {each.name: (each.first_day, each.last_day) for each in league.seasons.all()} if league.pk else {}
    others = [
        _("The league’s season %s has other days than the file’s, and stays as it is.") % quoted(each.name)
        for each in file.seasons
        if each.name in days and days[each.name] != (each.first_day, each.last_day)
    ]
    return [Season(**vars(each)) for each in file.seasons if each.name not in days], others


def _compare_rows(league: League, compared: list[tuple[FileParty, Held]]) -> list[str]:
    """A table's row says too little to take a party's place, so it is only reported."""
    found = []
    for row, held in compared:
        if held.deleted:
            found.append(f"{describe_party(row.party, league)}: {_('it is deleted in the league')}")
        elif held.likeness != row.likeness:
            found.append(f"{describe_party(row.party, league)}: {_('it has been corrected in the league')}")
    return found


def _compare_parties(league: League, compared: list[tuple[FileParty, Held]]) -> list[Versions]:
    """Those that differ, in the file's order."""
    in_file = {held.pk: each.party for each, held in compared}
    found = {
        sheet.party.pk: versions_of(sheet, in_file[sheet.party.pk])
        for sheet in sheets_in_order(league.parties.all(), league)
        if sheet.party.pk in in_file
    }
    return [versions for pk in in_file if (versions := found.get(pk))]


def _describe_difference(versions: Versions, league: League) -> str:
    facts = ", ".join(FACT_LABELS[key].lower() for key in versions.unlike)
    what = _("it is deleted in the league") if versions.is_deleted else facts
    return f"{describe_party(versions.in_file, league)}: {what}"
