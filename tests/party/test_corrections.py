from datetime import date
from uuid import uuid4

import pytest

from scoring.rules.settings import Rules
from tests import cast


def post(client, party, page, **fields):
    """With the hidden fields that the party's pages have just now."""
    address, latest = party.get_absolute_url() + page, party.changes.order_by("pk").last()
    hidden = {
        "revision": cast.sheet(party).party.revision,
        "seen": str((client.get(address).context or {}).get("seen", "")),
        "latest": latest.pk if latest else 0,
        "id": uuid4(),
    }
    return client.post(address, hidden | fields)


def round_page(party, number):
    return f"rounds/{cast.sheet(party).rounds[number - 1].uid}/"


def reverse_latest(client, party):
    return post(client, party, f"changes/{party.changes.latest('pk').pk}/reverse/", consent="accept")


def test_correcting_round_1_replays_the_rest_and_is_logged(scorer, watcher, party):
    cast.play(party, "out / 8", "out / 9", "out / 5")
    post(scorer, party, round_page(party, 1), ending="out-0", hand1="2")
    assert cast.records(party) == (0, 16)
    log = watcher.get(f"{party.get_absolute_url()}changes/").text
    assert "Was: Out: A + C · B + D: 8" in log
    assert "Became: Out: A + C · B + D: 2" in log
    assert "(this one)" in scorer.get(f"{party.get_absolute_url()}changes/").text


@pytest.mark.parametrize("settings", [{}, {"lone_blank": 25}, {"lone_six": 50}])
@pytest.mark.parametrize("line", ["out / 12", "out 9 / 0+6-6", "3+20 / 4-6 5-5", "0 / out 1-1"])
def test_saving_a_round_unchanged_changes_nothing(scorer, league, line, settings):
    party = cast.start(league, "A+C B+D", line, **settings)
    before = cast.everything_stored()
    form = scorer.get(party.get_absolute_url() + round_page(party, 1)).context["entry"]
    shown = {field.name: field.value for field in form.fields if field.shown}
    assert post(scorer, party, round_page(party, 1), ending=form.ending, **shown).status_code == 302
    assert cast.everything_stored() == before


def test_a_forgotten_round_is_inserted_once(scorer, party):
    cast.play(party, "out / 20", "out / 4", "30 / out")
    page, uid = round_page(party, 2) + "insert/", uuid4()
    for _ in range(2):
        post(scorer, party, page, id=uid, ending="fish", hand0="5", hand1="5")
    assert [each.played.total_pips for each in cast.sheet(party).rounds] == [20, 10, 4, 30]
    assert cast.records(party) == (30, 34)


def test_a_double_tap_on_undo_takes_back_one_round(scorer, party):
    cast.play(party, "out / 20", "out / 30")
    page, revision = round_page(party, 2) + "delete/", cast.sheet(party).party.revision
    assert [post(scorer, party, page, revision=revision).status_code for _ in range(2)] == [302, 302]
    assert cast.records(party) == (0, 20)


@pytest.mark.parametrize(
    ("page", "fields"),
    [
        ("{round}", {"ending": "fish", "hand0": "40", "hand1": "6-6"}),
        ("{round}insert/", {"ending": "out-1-0", "hand0": "15"}),
        ("{round}delete/", {}),
        ("rules/change/", {"preset": "sea", "consent": "accept"}),
        ("seats/", {"name1": "B", "name2": "C", "name3": "A", "name4": "Newcomer"}),
        ("date/", {"day": "2026-01-01", "time": "00:30", "note": "New year"}),
        ("start/", {"written0": 5, "written1": 0, "remembered0": 0, "remembered1": 3, "carried": 8}),
        ("result/", {"result0": 101, "result1": 20}),
        ("abandon/", {}),
        ("delete/", {}),
    ],
)
def test_every_correction_can_be_reversed(scorer, party, page, fields):
    def state():
        sheet = cast.sheet(party)
        return sheet.tally, sheet.seats, sheet.rules, sheet.party.when, sheet.party.note, sheet.in_play

    cast.play(party, "out / 20")
    before = state()
    assert post(scorer, party, page.format(round=round_page(party, 1)), **fields).status_code == 302
    assert state() != before
    assert "Was:" in scorer.get(f"{party.get_absolute_url()}changes/").text
    reverse_latest(scorer, party)
    assert state() == before
    assert party.changes.count() == 2


def test_an_overtaken_change_is_not_reversed_blindly(scorer, party):
    cast.play(party, "out / 20")
    for pips in (21, 22):
        post(scorer, party, round_page(party, 1), ending="out-0", hand1=pips)
    page = post(scorer, party, f"changes/{party.changes.earliest('pk').pk}/reverse/")
    assert "changed again later" in page.text
    assert cast.records(party) == (0, 22)


@pytest.fixture(params=["fish_tie", "lone_six", "agreed"])
def older_rules_change(request, scorer, party):
    """A change of the limit, as a release that lacked one of today's settings would have logged it."""
    post(scorer, party, "rules/change/", limit=125, consent="accept")
    change = party.changes.get()
    for facts in (change.before, change.after):
        del facts["rules"][request.param]
    change.save()
    return f"changes/{change.pk}/reverse/"


def test_a_rules_change_logged_before_a_setting_existed_is_reversed_once(scorer, party, older_rules_change):
    for _ in range(2):
        assert post(scorer, party, older_rules_change, consent="accept").status_code == 302
    assert cast.sheet(party).rules == Rules()
    log = scorer.get(f"{party.get_absolute_url()}changes/").context["log"]
    assert [entry.lines for entry in log] == [[("Limit", "125", "101")], [("Limit", "101", "125")]]


def test_such_a_change_is_still_refused_once_the_rules_changed_again(scorer, party, older_rules_change):
    post(scorer, party, "rules/change/", limit=150, consent="accept")
    assert "changed again later" in post(scorer, party, older_rules_change, consent="accept").text
    assert cast.sheet(party).rules == Rules(limit=150)


def test_the_log_reads_a_missing_setting_as_its_default(watcher, party):
    party.changes.create(phone="AB12", before={"rules": {}}, after={"rules": {"fish_tie": "both"}})
    [entry] = watcher.get(f"{party.get_absolute_url()}changes/").context["log"]
    assert [line[1:] for line in entry.lines] == [("Eggs", "Each their own")]


@pytest.mark.parametrize(
    ("consent", "records", "counts"), [("accept", (0, 61), False), ("keep", (0, 101), True)]
)
def test_reopening_a_party_is_said_first(scorer, party, consent, records, counts):
    cast.play(party, "out / 60", "out / 41")
    before, fields = cast.everything_stored(), {"ending": "out-0", "hand1": "20"}
    warning = post(scorer, party, round_page(party, 1), **fields).text
    assert "This reopens the party" in warning
    assert "keep the result as played" in warning
    assert cast.everything_stored() == before
    post(scorer, party, round_page(party, 1), consent=consent, **fields)
    assert (cast.records(party), cast.sheet(party).party.counts) == (records, counts)
    reverse_latest(scorer, party)
    assert (cast.records(party), cast.sheet(party).result) == ((0, 101), None)


def test_rounds_after_an_earlier_end_are_kept_and_not_counted(scorer, party):
    cast.play(party, "out / 60", "out / 20", "30 / out")
    post(scorer, party, round_page(party, 2), ending="out-0", hand1="50", consent="accept")
    assert cast.records(party) == (0, 110)
    assert scorer.get(party.get_absolute_url()).text.count(">not counted<") == 1


def test_new_rules_ask_for_the_hands_they_need_and_show_the_totals(scorer, party):
    cast.play(party, "out / 14", "5 / 20")
    field = f"partner-{cast.sheet(party).rounds[0].uid}"
    assert field in post(scorer, party, "rules/change/", partner_pips="added").text
    assert "Enter the pips" in post(scorer, party, "rules/change/", partner_pips="added", **{field: ""}).text
    rows = post(scorer, party, "rules/change/", partner_pips="added", **{field: "9"}).context["rows"]
    assert (rows[1].before, rows[1].after, cast.records(party)) == (34, 43, (0, 34))
    post(scorer, party, "rules/change/", partner_pips="added", consent="accept", **{field: "9"})
    assert cast.records(party) == (0, 43)


def test_one_person_cannot_be_moved_into_two_seats(scorer, party):
    page = post(scorer, party, "seats/", name1="A", name2="New", name3="a", name4="D")
    assert (page.status_code, "cannot sit twice" in page.text) == (422, True)
    assert party.league.players.count() == 4


def test_a_date_without_a_time(scorer, party):
    post(scorer, party, "date/", day="2026-05-10", time="")
    assert cast.sheet(party).party.when == date(2026, 5, 10)
