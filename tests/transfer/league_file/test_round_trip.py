import csv
import io
import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from scoring.core import names
from scoring.demo.sample_league import make_demo
from scoring.models import League
from scoring.party.queries.sheet import sheets_in_order
from scoring.party.services.corrections import correct_party
from scoring.party.services.drafts import PartyDraft, draft_of
from scoring.rules.settings import KEYS
from scoring.rules.step import Score
from scoring.zones import known_zones
from tests import cast, strategies
from tests.fresh_forms import add_season, rename_player, retire_player
from tests.standings.test_corrected_history import enter
from tests.transfer.in_and_out import bring_in, league_file, table, take_out

pytestmark = pytest.mark.database

letters = st.characters(exclude_categories=["Cc", "Cs", "Cn"])
any_names = (
    st.text(letters | st.sampled_from("=+-@'\"’,; іЇ"), min_size=1, max_size=12).map(names.tidy).filter(bool)
)
notes = st.text(letters | st.just("\n"), max_size=20).map(names.checked_note)
offsets = st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters)))
around_a_clock_change = map(datetime.fromisoformat, ["2026-10-24", "2026-10-26"])
moments = st.dates(date(1950, 1, 1), date(2100, 1, 1)) | st.datetimes(
    *around_a_clock_change, timezones=offsets
)


@st.composite
def drafts(draw, people):
    table, rounds = draw(strategies.parties())
    seated = draw(st.permutations(people))
    numbers = st.tuples(*[st.integers(0, 25)] * table.sides)
    return PartyDraft(
        seats=tuple(
            tuple(seated[side * table.side_size :][: table.side_size]) for side in range(table.sides)
        ),
        rules=replace(draw(strategies.rules), agreed=draw(notes), name=draw(st.just("") | any_names)),
        started=draw(moments),
        rounds=tuple(rounds),
        start=draw(st.none() | st.builds(Score, numbers, numbers, st.integers(0, 30))),
        result=draw(st.none() | numbers.filter(any)),
        note=draw(notes),
    )


def facts(league):
    sheets = sheets_in_order(league.parties.filter(deleted=False), league)
    drafts = [draft_of(sheet) for sheet in sheets]
    return [
        (each.uid, each.seats, each.rounds, each.started.isoformat(), each.tally(), each.note)
        for each in drafts
    ]


@settings(max_examples=cast.samples(60))
@given(st.data())
def test_export_import_export_gives_the_same_file(db, data):
    draw = data.draw
    zone = draw(st.sampled_from(["Europe/Kyiv", *sorted(known_zones())]))
    league = League.objects.create(name=draw(st.just("") | any_names), time_zone=zone)
    *people, new_name = draw(st.lists(any_names, min_size=6, max_size=6, unique_by=names.name_key))
    for draft in draw(st.lists(drafts(people), min_size=1, max_size=4)):
        party = enter(league, draft)
        correct_party(
            party, draw(st.sampled_from([{}, {}, {"abandoned": True}, {"deleted": True}])), cast.SURE
        )
    rename_player(league.players.earliest("pk"), new_name)
    retire_player(league.players.latest("pk"), retired=True)
    add_season(league, draw(any_names), date(2026, 1, 1), date(2026, 6, 1))

    exported = take_out(league)
    copy = bring_in(exported)[0]
    assert take_out(copy) == exported
    assert facts(copy) == facts(league)
    again = bring_in(exported, league)[1]
    assert (again.additions.parties, again.additions.players, again.differences) == ([], [], [])
    # A table cannot say that a 0 was wiped, and so is no dry win.
    figures = slice(4 if league.parties.filter(may_be_dry=False).exists() else 5)
    for kind in ("csv", "xlsx") if table(league) else ():
        assert sorted(row[figures] for row in table(bring_in(take_out(league, kind))[0])) == sorted(
            row[figures] for row in table(league)
        )


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "America/Havana"])
def test_a_date_alone_is_the_same_day_wherever_it_is_read(db, zone):
    league = League.objects.create(time_zone=zone)
    bring_in(league_file({"started": "2026-03-08", "result": [101, 5]}, time_zone="Asia/Tokyo"), league)
    assert league.parties.get().day == date(2026, 3, 8)
    assert json.loads(take_out(league))["parties"][0]["started"] == "2026-03-08"


def test_the_league_file_holds_what_was_entered_and_no_secret(league):
    cast.start(league, "A+C B+D", "out 3 / 6-4 5-5+8", when=datetime(2026, 5, 9, 15, 30, tzinfo=UTC))
    exported = take_out(league).decode()
    [party] = json.loads(exported)["parties"]
    assert (party["started"], len(party["rules"]), party["rules"]["deal"]) == (
        "2026-05-09T18:30:00+03:00",
        len(KEYS),
        5,
    )
    assert party["rounds"] == [{"ending": "out", "side": 0, "hands": [3, ["6-4 5-5", 8]]}]
    assert not any(secret in exported for secret in (league.slug, league.score_key, league.owner_key))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_name_stays_text_and_comes_back(league, kind):
    for sides in [(("=1+1", "@x"), ("-1", "'=2")), (("Ян і Ко",), ("007",), ("#N/A",))]:
        enter(
            league,
            PartyDraft(
                sides,
                league.rules,
                date(2026, 5, 9),
                rounds=(),
                result=(101, 5, 7)[: len(sides)],
                note="=cmd\nOn 9.05 came A, B, C, D, E",
            ),
        )
    exported = take_out(league, kind)
    if kind == "csv":
        assert exported.startswith(b"\xef\xbb\xbf")
        assert not any(
            cell.startswith(tuple("=+-@"))
            for row in csv.reader(io.StringIO(exported.decode()))
            for cell in row
        )
    else:
        cells = [cell for sheet in load_workbook(io.BytesIO(exported)) for row in sheet.rows for cell in row]
        assert {cell.data_type for cell in cells} == {"s", "n", "d"}
        assert "=1+1" in [cell.value for cell in cells]
    assert table(bring_in(exported)[0]) == table(league)


def test_the_workbook_has_results_standings_and_rounds(db):
    league = make_demo(12)
    book = load_workbook(io.BytesIO(take_out(league, "xlsx")))
    rounds = sum(party.rounds_counted for party in league.parties.all())
    assert book.sheetnames == ["Results", "Standings", "Rounds"]
    assert (book["Results"].max_row, book["Rounds"].max_row) == (13, rounds + 1)
    assert [cell.value for cell in book["Standings"][2]][:2] == [table(league)[0][0][0], table(league)[0][2]]
    for kind in ("csv", "xlsx"):
        assert bring_in(take_out(league, kind), league)[1].skipped == 12
