"""What has become of a party's logged changes since they were made."""

from scoring.models import Change
from scoring.party.queries.facts import difference
from scoring.party.queries.sheet import Sheet


def still_stands(sheet: Sheet, change: Change) -> bool:
    return not difference(sheet, change.after)[1]


def is_taken_back(sheet: Sheet, change: Change) -> bool:
    return not difference(sheet, change.before)[1]


def round_numbers(sheet: Sheet, changes: list[Change]) -> dict[int, dict[str, int]]:
    """By change and round, the number that the round had then. Later inserts and deletions move it."""
    wanted = {change.pk for change in changes if "rounds" in change.after}
    if not wanted:
        return {}
    since = sheet.party.changes.filter(pk__gte=min(wanted), before__has_key="rounds").order_by("-pk")
    on_sheet, numbers = {str(each.uid) for each in sheet.rounds}, {}
    for pk, earlier in since.values_list("pk", "before__rounds").iterator():
        were_there = {uid for uid, played in earlier.items() if played}
        after, on_sheet = on_sheet, (on_sheet - earlier.keys()) | were_there
        if pk in wanted:
            numbers[pk] = _numbered(sheet, after) | _numbered(sheet, on_sheet)
    return numbers


def _numbered(sheet: Sheet, on_sheet: set[str]) -> dict[str, int]:
    in_order = (uid for each in sheet.entered if (uid := str(each.uid)) in on_sheet)
    return {uid: number for number, uid in enumerate(in_order, 1)}
