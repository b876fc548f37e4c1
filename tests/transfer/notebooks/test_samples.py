"""Each file in tests/examples/notebooks gives what its README says, by the command and through the pages."""

import json
from io import StringIO
from typing import NamedTuple

import pytest
from django.core.management import call_command
from django.template.defaultfilters import date as date_filter

from scoring.models import League
from scoring.queries.sheet import sheets_in_order
from tests import cast
from tests.page_forms import said
from tests.transfer.files import table
from tests.transfer.notebooks.pages import choose, step, stored, tap_main, update_preview

FOLDER = cast.EXAMPLES / "notebooks"
USUAL, CROSSED, TURNED = "Тарас+Люба Мирон+Зоя", "Тарас+Зоя Мирон+Люба", "Мирон+Зоя Тарас+Люба"
FIRST, SECOND = f"2026-05-09 {USUAL} 104:57", f"2026-05-09 {USUAL} 33:110"
DRY = f"2026-05-16 {CROSSED} 0:101"


class Right(NamedTuple):
    parties: list[str]
    warning: str = ""
    question: str = ""
    answer: str = ""


SAMPLES = {
    "date-once-per-evening.csv": Right(
        [FIRST, SECOND, f"2026-05-09 {CROSSED} 0:101", f"2026-05-16 {USUAL} 102:88"]
    ),
    "merged-date-cells.xlsx": Right([FIRST, SECOND, DRY]),
    "date-in-single-quotes.csv": Right([f"2026-05-09 18:30 {USUAL} 104:57"]),
    "date-no-year.csv": Right([FIRST, f"2026-05-16 {USUAL} 33:110"], question="year", answer="2026"),
    "no-dates.csv": Right([FIRST, SECOND], question="day", answer="2026-05-09"),
    "after-midnight.csv": Right([f"2026-01-01 00:30 {USUAL} 104:57"]),
    "score-in-one-cell.csv": Right([f"2026-05-09 {USUAL} 101:57", SECOND, f"2026-05-16 {CROSSED} 0:104"]),
    "winners-goats-two-scores.csv": Right([f"2026-05-09 {TURNED} 57:104", DRY]),
    "merged-two-row-header.xlsx": Right([FIRST, SECOND, DRY]),
    "sheet-per-month-own-headers.xlsx": Right(
        [
            f"{day} {party}"
            for day in ("2026-05-09", "2026-06-06")
            for party in (f"{TURNED} 57:104", f"{USUAL} 20:111")
        ]
    ),
    "notebook.ods": Right([FIRST, DRY]),
    "pairs-with-dash.csv": Right([FIRST, "2026-05-09 Люба+Тарас Мирон+Зоя 33:110", DRY]),
    "trailing-comma.csv": Right([FIRST, "2026-05-16 Тарас Мирон 33:110"]),
    "column-per-player.csv": Right(
        [FIRST, "2026-05-09 Тарас+Зоя Люба+Гнат 33:110", "2026-05-16 Тарас+Гнат Мирон+Зоя 0:101"]
    ),
    "goat-only.csv": Right(
        [f"2026-05-09 {TURNED} goat 1", f"2026-05-09 {USUAL} goat 1", f"2026-05-16 {CROSSED} goat 1"]
    ),
    "pairs-with-space.csv": Right(
        [FIRST.replace("+", " "), DRY.replace("+", " ")], "Row 2; Row 3: These names may be pairs"
    ),
    "row-per-round.csv": Right([f"2026-05-09 {USUAL} 104:31"], "Row 2: Rows 2 to 5 look like rounds"),
    "future-date.csv": Right(
        [FIRST, f"2062-05-16 {USUAL} 33:110"], "Row 3: The date 16.05.2062 is in the future"
    ),
    "yo-and-ye.csv": Right(
        ["2026-05-09 Пётр Зоя 104:57", "2026-05-16 Петр Зоя 33:110"],
        "Row 3: “Петр” and “Пётр” may be one person",
    ),
}
REFUSED = "goat-column-disagrees.csv"

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def command_in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def command(name, *flags):
    call_command("import", str(FOLDER / name), "--json", *flags, stdout=(printed := StringIO()))
    return json.loads(printed.getvalue())


def refusal_of_command(name, *flags):
    with pytest.raises(SystemExit, match="1"):
        call_command("import", str(FOLDER / name), *flags, stderr=(printed := StringIO()))
    return printed.getvalue()


def first_page(name):
    return choose(cast.visitor(), (FOLDER / name).read_bytes())


def preview_of(name):
    page, right = first_page(name), SAMPLES[name]
    if right.question:
        assert (page.status_code, step(page)) == (200, right.question)
        page = tap_main(page, {right.question: right.answer})
    assert step(page) == "preview"
    return page


def test_every_sample_has_its_result():
    assert {path.name for path in FOLDER.iterdir()} == {*SAMPLES, REFUSED, "README.md"}


@pytest.mark.parametrize("name", SAMPLES)
def test_by_the_command(name):
    right = SAMPLES[name]
    flags = [f"--{right.question}", right.answer] if right.question else []
    if flags:
        assert f"Add {flags[0]} " in refusal_of_command(name)
    foreseen, done = command(name, *flags, "--dry-run"), command(name, *flags)
    assert stored(League.objects.get()) == right.parties
    assert [each[: len(right.warning)] for each in done["warnings"]] == [right.warning] * bool(right.warning)
    assert foreseen == done | {"league": None, "links": None}
    again = command(name, *flags, "--league", done["league"])
    assert (again["added"], again["skipped"], again["warnings"]) == (0, len(right.parties), [])


@pytest.mark.parametrize("name", SAMPLES)
def test_through_the_pages(name):
    page, right = preview_of(name), SAMPLES[name]
    assert right.warning in page.text
    assert ('id="warnings"' in page.text) == bool(right.warning)
    tap_main(page)
    assert stored(League.objects.get()) == right.parties


@pytest.mark.parametrize("name", SAMPLES)
def test_the_preview_and_the_outcome_agree(name):
    page = preview_of(name)
    outcome = page.client.get(tap_main(page).url)
    league = League.objects.get()
    sheets = list(sheets_in_order(league.parties.all(), league))
    assert said(outcome) == [f"Parties added: {len(sheets)}"]
    assert f"Parties to add: {len(sheets)}<" in page.text
    assert f"New players: {league.players.count()}<" in page.text
    assert all(date_filter(sheet.party.day, "j E Y") in page.text for sheet in sheets)
    assert [(shown.day, shown.time, shown.sides) for shown in page.context["parties"]] == [
        (
            sheet.party.day,
            str(sheet.party.when)[11:16],
            [
                (side.names, "—" if side.record is None else str(side.record), side.goat)
                for side in sheet.sides
            ],
        )
        for sheet in sheets
    ]


def test_a_goat_column_that_contradicts_the_records_is_refused():
    words = "Row 2, column “Козел”, “Мирон + Зоя”: This contradicts the records"
    page = first_page(REFUSED)
    assert words in refusal_of_command(REFUSED)
    assert (page.status_code, words in page.text) == (422, True)
    assert not League.with_hidden.exists()


def test_parties_known_only_by_their_goats_give_wins():
    command("goat-only.csv")
    wins = {names[0]: won for names, _played, won, *_others in table(League.objects.get())}
    assert wins == {"Тарас": 2, "Зоя": 2, "Люба": 1, "Мирон": 1}


def test_the_offer_to_split_pairs():
    page = preview_of("pairs-with-space.csv")
    assert 'name="split-pairs"' in page.text
    page = update_preview(page, {"split-pairs": "on"})
    assert [name for name, _other in page.context["newcomers"]] == ["Зоя", "Люба", "Мирон", "Тарас"]
    tap_main(page)
    assert stored(League.objects.get()) == [FIRST, DRY]


def test_the_offer_to_join_names():
    page = preview_of("yo-and-ye.csv")
    assert 'name="join-Петр" value="Пётр"' in " ".join(page.text.split())
    page = update_preview(page, {"join-Петр": "Пётр"})
    assert "New players: 2<" in page.text
    tap_main(page)
    league = League.objects.get()
    assert stored(league) == ["2026-05-09 Пётр Зоя 104:57", "2026-05-16 Пётр Зоя 33:110"]
    assert command("yo-and-ye.csv", "--league", league.slug)["added"] == 0


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [("date-no-year.csv", "26", "four digits"), ("no-dates.csv", "31.02.2026", "no such date")],
)
def test_a_faulty_answer_is_asked_for_again(name, typed, words):
    field = SAMPLES[name].question
    page = tap_main(first_page(name), {field: typed})
    assert (page.status_code, step(page)) == (422, field)
    assert words in page.text
    assert f'value="{typed}"' in page.text
    assert words in refusal_of_command(name, f"--{field}", typed)
