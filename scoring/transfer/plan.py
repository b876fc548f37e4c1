"""What importing a file would do to a league: which parties and players are new, and which differ."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.models import League, Player, Season
from scoring.names import SeatedTwice, check_seated_once, name_key, sort_key
from scoring.queries.players import players_by_key
from scoring.queries.sheet import sheets_in_order
from scoring.services.imports import Additions
from scoring.services.parties import check_room_for_parties
from scoring.transfer.anonymous import anonymous_by_key
from scoring.transfer.contents import contents_of
from scoring.transfer.drafts import LeagueDraft
from scoring.transfer.faults import Faults
from scoring.transfer.hints import Answers
from scoring.transfer.look_alikes import look_alikes
from scoring.transfer.matching import Held, Incoming, describe_party, held_parties, incoming_parties, match
from scoring.transfer.name_questions import NamesClash, Offer, first_places, offers_to_join, offers_to_part
from scoring.transfer.near_repeats import near_repeat_warnings
from scoring.transfer.people import People
from scoring.transfer.repeats import Fate, Repeat, find_repeats
from scoring.transfer.sequels import sound_links
from scoring.transfer.table import not_read, sheet_name
from scoring.transfer.tournament_plan import plan_tournaments
from scoring.transfer.unlikely import row_warnings
from scoring.transfer.versions import Versions, versions_of
from scoring.wording.errors import quoted
from scoring.wording.facts import FACT_LABELS

MOST_REPEATS_SHOWN = 50


@dataclass
class Plan:
    additions: Additions
    skipped: int = 0
    differences: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    differing: list[Versions] = field(default_factory=list)  # A league file's `differences`, in full.
    other_tournaments: list[str] = field(default_factory=list)  # They stay as the league has them.
    newcomers: list[str] = field(default_factory=list)  # Before the user has said who is who.
    remarks: list[str] = field(default_factory=list)  # The warnings that come with no offer.
    to_join: list[Offer] = field(default_factory=list)
    to_part: list[Offer] = field(default_factory=list)
    repeats: list[Repeat] = field(default_factory=list)

    @property
    def warnings(self) -> list[str]:
        offers = [each.warning for each in (*self.to_join, *self.to_part) if not each.is_taken]
        return [*self.remarks, *offers, *(each.warning for each in self.repeats[:MOST_REPEATS_SHOWN])]

    @property
    def corrections(self) -> list[Repeat]:
        return [each for each in self.repeats if each.fate is Fate.CORRECT]


def plan_import(league: League, file: LeagueDraft, same_as: Mapping[str, str], answers: Answers) -> Plan:
    """The league may be unsaved. `same_as` says, by the key of a new name, whose other name it is."""
    known = players_by_key(league) if league.pk else {}
    as_written, held = incoming_parties(file, league), held_parties(league)
    people = People(known, anonymous_by_key(as_written, held, known), file, answers.apart)
    for key, other in same_as.items():
        people.join(key, other)
    incoming = _with_present_names(as_written, people)

    matches = match(incoming, held)
    spare = _without(held.values(), matches.values()) if file.results_only else []
    repeats = find_repeats([each for each in incoming if each.uid not in matches], spare, answers.repeats)
    instead = {each.row.uid: each.held for each in repeats if each.fate is not Fate.ADD}
    new = [each for each in incoming if each.uid not in matches and each.uid not in instead]
    check_room_for_parties(len(held) + len(new))

    plan = _plan_additions(league, file, people, new, matches | instead)
    plan.repeats = [each for each in repeats if not each.adds_nothing]
    plan.skipped = len(incoming) - len(new) - len(plan.corrections)
    plan.remarks += row_warnings(new, league.today)
    if matches:
        plan.remarks += near_repeat_warnings(new, _without(spare, (each.held for each in repeats)))
    if (more := len(plan.repeats) - MOST_REPEATS_SHOWN) > 0:
        plan.remarks.append(
            _("More rows whose players have a party on that day, too many to list: %d.") % more
        )
    new_ids = {each.uid for each in new}
    _ask_about_names(plan, people, known, same_as, as_written, new_ids)
    compared = [(each, matches[each.uid]) for each in incoming if each.uid in matches]
    if file.results_only:
        plan.differences = _compare_rows(league, compared)
    elif compared:
        plan.differing = _compare_parties(league, compared)
        plan.differences = [_describe_difference(versions, league) for versions in plan.differing]
    return plan


def _with_present_names(incoming: list[Incoming], people: People) -> list[Incoming]:
    faults, renamed, clashing = Faults(), [], []
    for each in incoming:
        seats = tuple(tuple(people.present_name(name) for name in side) for side in each.party.seats)
        if seats == each.party.seats:
            renamed.append(each)
            continue
        try:
            check_seated_once(seats)
        except SeatedTwice as refusal:
            faults.add(each.place, str(refusal))
            clashing.append(each)
        renamed.append(each._replace(party=replace(each.party, seats=seats)))
    if faults.found and (offers := offers_to_part(people.taken_for, first_places(clashing), ())):
        raise NamesClash(faults.found, offers)
    faults.raise_any()
    return renamed


def _without(parties: Iterable[Held], others: Iterable[Held]) -> list[Held]:
    ids = {each.uid for each in others}
    return [each for each in parties if each.uid not in ids]


def _plan_additions(
    league: League, file: LeagueDraft, people: People, new: list[Incoming], matches: dict[UUID, Held]
) -> Plan:
    parties, held_as = [each.party for each in new], {uid: held.uid for uid, held in matches.items()}
    tournaments, other_tournaments = plan_tournaments(league, file, people.present_name, held_as)
    seasons, other_seasons = _plan_seasons(league, file)
    # The league may know the party before a new one under another id.
    follows = sound_links(
        (each.uid, held_as.get(each.party.follows, each.party.follows)) for each in new if each.party.follows
    )
    contents = contents_of(file, [held.pk for held in matches.values()])
    additions = Additions(
        parties, *people.needed_for(parties, tournaments), seasons, follows, tournaments, contents
    )
    unread = [
        not_read(sheet_name(sheet.name), _("Its headers do not tell which column is which."))
        for sheet in file.unread_sheets
    ]
    remarks = [*file.warnings, *unread, *other_seasons]
    return Plan(additions, ignored=file.ignored, other_tournaments=other_tournaments, remarks=remarks)


def _plan_seasons(league: League, file: LeagueDraft) -> tuple[list[Season], list[str]]:
    """The new ones, and a line for each whose name the league has for other days."""
    days = {each.name: (each.first_day, each.last_day) for each in league.seasons.all()} if league.pk else {}
    others = [
        _("The league’s season %s has other days than the file’s, and stays as it is.") % quoted(each.name)
        for each in file.seasons
        if each.name in days and days[each.name] != (each.first_day, each.last_day)
    ]
    return [Season(**vars(each)) for each in file.seasons if each.name not in days], others


def _ask_about_names(
    plan: Plan,
    people: People,
    known: Mapping[str, Player],
    same_as: Mapping[str, str],
    as_written: list[Incoming],
    new_ids: set[UUID],
) -> None:
    places = first_places(each for each in as_written if each.uid in new_ids)
    added = {player.key for player in plan.additions.players}
    newcomers = [name for name in people.newcomers if name_key(name) in added or name_key(name) in same_as]
    names = [player.name for key, player in known.items() if player.key == key]
    alike = look_alikes(newcomers, names, (each.party.seats for each in as_written))
    plan.newcomers = sorted(newcomers, key=sort_key)
    plan.to_join = offers_to_join(alike, places, same_as)
    plan.to_part = offers_to_part(people.taken_for, places, dict(plan.additions.former_names))


def _compare_rows(league: League, compared: list[tuple[Incoming, Held]]) -> list[str]:
    """A table's row says too little to take a party's place, so it is only reported."""
    found = []
    for row, held in compared:
        if held.deleted:
            found.append(f"{describe_party(row.party, league)}: {_('it is deleted in the league')}")
        elif held.likeness != row.likeness:
            found.append(f"{describe_party(row.party, league)}: {_('it has been corrected in the league')}")
    return found


def _compare_parties(league: League, compared: list[tuple[Incoming, Held]]) -> list[Versions]:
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
