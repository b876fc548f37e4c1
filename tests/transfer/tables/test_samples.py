"""Each sample in `notebooks` and `unclear` gives what its README says, by the command and on the web."""

import json
import re
from io import StringIO
from typing import NamedTuple

import pytest
from django.core.management import call_command
from django.template.defaultfilters import date as date_filter

from scoring.models import League
from scoring.party.queries.sheet import sheets_in_order
from scoring.transfer.views.import_preview import PARTIES_PREVIEWED
from tests import cast
from tests.page_forms import said
from tests.transfer.in_and_out import table
from tests.transfer.tables.pages import answer, choose, step, stored, tap_main

FILES = {
    path.name: path for folder in ("notebooks", "unclear") for path in (cast.EXAMPLES / folder).iterdir()
}
USUAL, CROSSED, TURNED = "Тарас+Люба Мирон+Зоя", "Тарас+Зоя Мирон+Люба", "Мирон+Зоя Тарас+Люба"
FIRST, SECOND = f"2026-05-09 {USUAL} 104:57", f"2026-05-09 {USUAL} 33:110"
DRY = f"2026-05-16 {CROSSED} 0:101"


class Right(NamedTuple):
    parties: list[str]
    warning: str = ""
    flag: str = ""  # That of its one question, with the answer.
    ignored: str = ""


SAMPLES = {
    "date-once-per-evening.csv": Right(
        [FIRST, SECOND, f"2026-05-09 {CROSSED} 0:101", f"2026-05-16 {USUAL} 102:88"]
    ),
    "merged-date-cells.xlsx": Right([FIRST, SECOND, DRY]),
    "date-in-single-quotes.csv": Right([f"2026-05-09 18:30 {USUAL} 104:57"]),
    "date-no-year.csv": Right([FIRST, f"2026-05-16 {USUAL} 33:110"], flag="--year 2026"),
    "no-dates.csv": Right([FIRST, SECOND], flag="--day 2026-05-09"),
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
    "pairs-with-space.csv": Right([FIRST, DRY]),
    "row-per-round.csv": Right(
        [f"2026-05-09 {USUAL} 104:31"], "Row 2: Rows 2 to 5 are the rounds of one party"
    ),
    "future-date.csv": Right(
        [FIRST, f"2062-05-16 {USUAL} 33:110"], "Row 3: The date 16.05.2062 is in the future"
    ),
    "yo-and-ye.csv": Right(
        ["2026-05-09 Пётр Зоя 104:57", "2026-05-16 Пётр Зоя 33:110"], flag="--name Петр=same"
    ),
    "column-of-beers.csv": Right(
        [
            f"2026-05-{day} Тарас Люба Мирон {records}"
            for day, records in [("09", "104:57:30"), ("10", "20:110:45"), ("11", "101:15:45")]
        ],
        flag="--column Пиво=ignore",
        ignored="column “Пиво”",
    ),
    "season-column.csv": Right(
        [f"2026-05-09 {USUAL} goat 1", f"2026-05-16 {CROSSED} goat 1"], ignored="column “Сезон”"
    ),
    "rematch-with-no-names.csv": Right(
        [
            *(f"2026-05-09 {USUAL} {records}" for records in ("104:57", "20:104", "110:88")),
            f"2026-05-16 {CROSSED} 14:115",
            *(f"2026-05-16 {USUAL} {records}" for records in ("101:66", "0:107")),
        ]
    ),
    "winter-break.csv": Right(
        [
            f"2025-09-20 {USUAL} 104:57",
            f"2025-10-18 {CROSSED} 20:104",
            f"2026-04-11 {USUAL} 14:115",
            f"2026-05-09 {CROSSED} 15:115",
        ],
        "Row 4: The year turns here: from this row on it is 2026.",
        "--year 2025",
    ),
    "penalties-not-parties.csv": Right(
        [f"2026-05-09 {USUAL} 105:31"], "Row 2: Rows 2 to 6 are the rounds of one party", "--rows rounds"
    ),
    "time-with-two-goats.csv": Right([f"2026-05-09 {USUAL} 100:105"], flag="--score 2=100:105"),
    "dry-score-as-time.csv": Right(
        [FIRST, f"2026-05-09 {CROSSED} 0:104"], "Row 3: The spreadsheet took this score for a time, 1:44."
    ),
    "both-sides-in-one-cell.csv": Right([FIRST, f"2026-05-09 {CROSSED} 0:104"]),
    "rained-off.csv": Right(
        [f"2026-05-09 {USUAL} 57:104", f"2026-05-23 {USUAL} 57:106"],
        ignored="Row 3 “16.05.2026 · дощ, не грали”",
    ),
    "strict.xlsx": Right(["2026-05-09 Ann+Bob Cid+Dan 104:57", "2026-05-10 Ann+Cid Bob+Dan 33:110"]),
    "grown-1.csv": Right(
        [FIRST, f"2026-05-09 {CROSSED} 0:104", f"2026-05-16 {USUAL} 14:115", f"2026-05-16 {CROSSED} 110:60"]
    ),
}
GROWN = "grown-2.csv"
CORRECTED = [
    f"2026-05-09 {USUAL} 104:75",
    f"2026-05-09 {CROSSED} 0:104",
    f"2026-05-16 {CROSSED} 14:115",
    f"2026-05-16 {CROSSED} 110:60",
    f"2026-05-23 {USUAL} 20:105",
]
REFUSED = "goat-column-disagrees.csv"
# What release 0.2.0 gave these notebooks' rows. Never change one.
RELEASED_IDS = json.loads((cast.EXAMPLES / "notebooks.ids.json").read_bytes())

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def command_in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def command(name, *flags):
    call_command("import", str(FILES[name]), "--json", *flags, stdout=(printed := StringIO()))
    return json.loads(printed.getvalue())


def refusal_of_command(name, *flags):
    with pytest.raises(SystemExit, match="1"):
        call_command("import", str(FILES[name]), *flags, stderr=(printed := StringIO()))
    return printed.getvalue()


def questions_of_command(name, *flags):
    """As the JSON lists them. Standard error says the same."""
    printed, told = StringIO(), StringIO()
    with pytest.raises(SystemExit, match="1"):
        call_command("import", str(FILES[name]), "--json", *flags, stdout=printed, stderr=told)
    outcome = json.loads(printed.getvalue())
    assert outcome["added"] == 0
    for each in outcome["questions"]:
        flags = [f"{each['flag']} {said['value']}" for said in each["answers"]]
        assert all(words in told.getvalue() for words in [each["question"], *each["rows"], *flags])
    return outcome["questions"]


def first_page(name):
    return choose(cast.visitor(), FILES[name].read_bytes())


def preview_of(name):
    page, right = first_page(name), SAMPLES[name]
    if right.flag:
        assert (page.status_code, step(page), "checked" in page.text) == (200, "questions", False)
        assert step(tap_main(page)) == "questions"
        page = answer(page, re.split("[ =]", right.flag)[-1])
    assert step(page) == "preview"
    return page


def test_every_sample_has_its_result():
    assert set(FILES) == {*SAMPLES, REFUSED, GROWN, "README.md"}


@pytest.mark.parametrize("name", SAMPLES)
def test_by_the_command(name):
    right = SAMPLES[name]
    if flags := right.flag.split():
        assert [each["flag"] for each in questions_of_command(name)] == flags[:1]
        assert not League.with_hidden.exists()
    foreseen, done = command(name, *flags, "--dry-run"), command(name, *flags)
    assert stored(League.objects.get()) == right.parties
    assert [each[: len(right.warning)] for each in done["warnings"]] == [right.warning] * bool(right.warning)
    assert foreseen == done | {"league": None, "links": None}
    assert right.ignored in ["", *done["ignored"]]
    again = command(name, "--league", done["league"])
    assert (again["added"], again["skipped"], again["questions"]) == (0, len(right.parties), [])
    assert League.objects.get().imports.count() == 1


@pytest.mark.parametrize("name", SAMPLES)
def test_through_the_pages(name):
    page, right = preview_of(name), SAMPLES[name]
    assert right.warning in page.text
    assert right.ignored in page.text
    assert ('id="warnings"' in page.text) == bool(right.warning)
    tap_main(page)
    league = League.objects.get()
    assert stored(league) == right.parties
    assert "Parties to add: 0<" in choose(page.client, FILES[name].read_bytes(), league).text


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
        for sheet in sheets[:PARTIES_PREVIEWED]
    ]


@pytest.mark.parametrize(("name", "ids"), RELEASED_IDS.items(), ids=RELEASED_IDS)
def test_the_rows_keep_the_ids_by_which_an_older_league_knows_them(name, ids):
    command(name, *SAMPLES[name].flag.split())
    assert [str(party.uid) for party in League.objects.get().parties.order_by("pk")] == ids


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


def test_a_grown_notebook_by_the_command():
    into = "--league", command("grown-1.csv")["league"]
    questions = questions_of_command(GROWN, *into)
    assert [each["answers"][0]["value"] for each in questions] == ["2=correct", "4=correct"]
    assert len(stored(League.objects.get())) == 4
    done = command(GROWN, *into, "--repeat", "2=correct", "--repeat", "4=correct")
    assert (done["added"], done["corrected"], done["skipped"]) == (1, 2, 2)
    assert stored(League.objects.get()) == CORRECTED
    assert command(GROWN, *into)["skipped"] == 5


def test_a_grown_notebook_through_the_pages():
    phone = tap_main(preview_of("grown-1.csv")).client
    page = choose(phone, FILES[GROWN].read_bytes(), league := League.objects.get())
    assert [list(card.question.rows) for card in page.context["cards"]] == [["Row 2"], ["Row 4"]]
    assert "checked" not in page.text
    assert re.findall(r"What differs: (.*)\.<", page.text) == ["the result", "the partners"]
    tap_main(answer(page, "correct", "correct"))
    assert stored(league) == CORRECTED


@pytest.mark.parametrize(
    ("name", "typed", "words"),
    [("date-no-year.csv", "26", "four digits"), ("no-dates.csv", "31.02.2026", "no such date")],
)
def test_a_faulty_answer_is_asked_for_again(name, typed, words):
    page = answer(first_page(name), typed)
    assert (page.status_code, step(page)) == (422, "questions")
    assert words in page.text
    assert f'value="{typed}"' in page.text
    assert words in refusal_of_command(name, SAMPLES[name].flag.split()[0], typed)


def test_a_flag_with_a_faulty_choice_names_the_right_ones():
    words = refusal_of_command("column-of-beers.csv", "--column", "Пиво=beer")
    assert "--column beer: Answer with one of these: player, ignore." in words


def test_a_new_name_can_be_given_to_a_player_by_a_flag():
    into = "--league", command("goat-only.csv")["league"]
    done = command("yo-and-ye.csv", *into, "--same-as", "Петр=Тарас", "--same-as", "Пётр=Мирон")
    assert (done["added"], done["new_players"]) == (2, [])
