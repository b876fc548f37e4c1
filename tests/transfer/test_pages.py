from urllib.parse import unquote
from uuid import uuid4

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from scoring import limits
from scoring.models import League
from scoring.transfer.forms.upload import Upload
from tests import cast
from tests.transfer.in_and_out import CLEAN, HEADER, bring_in, table

IMPORT = {"id": uuid4(), "last_import": 0, "import": ""}


def upload(client, url, content, **fields):
    return client.post(url, {"file": SimpleUploadedFile("Двір.csv", content.encode())} | fields)


@pytest.mark.parametrize("language", ["uk", "en"])
@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_a_download_has_a_sensible_name_and_imports_again(db, kind, language):
    league = bring_in(CLEAN)[0]
    League.objects.update(name='Двір/"Ґава"')
    answer = cast.visitor().get(
        f"{league.get_absolute_url()}export.{kind}", headers={"Accept-Language": language}
    )
    assert (
        unquote(answer["Content-Disposition"])
        == f"attachment; filename*=utf-8''Двір Ґава {league.today}.{kind}"
    )
    assert table(bring_in(answer.getvalue())[0]) == table(league)


def test_the_preview_says_what_would_happen_and_stores_nothing(league, owner):
    bring_in("\n".join(CLEAN.splitlines()[:3]), league)
    before = cast.everything_stored()
    page = upload(owner, f"{league.get_absolute_url()}import/", CLEAN.replace("\n", ",Place\n", 1)).text
    for words in [
        "Parties to add: 4",
        "Already in the league: 2",
        "column “Place”",
        "New players: 1",
        "same-Євген",
    ]:
        assert words in page
    assert cast.everything_stored() == before


def test_a_double_tap_on_import_makes_one_league(db):
    form = {"packed": Upload("", CLEAN.encode()).packed, "file_name": "Двір.csv"}
    urls = {cast.visitor().post("/import/", form | IMPORT).url for _ in range(2)}
    assert (urls, League.with_hidden.get().name) == ({League.objects.get().get_absolute_url()}, "Двір")


def test_faults_are_listed_as_text(db):
    page = upload(cast.visitor(), "/import/", f"{HEADER}2026-05-09,A,<b>,B,5\n31.02.2026,A,1,B,5")
    assert (page.status_code, page.text.count("<li>"), "“&lt;b&gt;”" in page.text) == (422, 2, True)


def test_an_upload_past_the_limit(db):
    assert "the most is 20 MB" in upload(cast.visitor(), "/import/", "x" * (limits.UPLOAD_BYTES + 1)).text
    packed = Upload("", bytes(limits.UPLOAD_BYTES + 1)).packed
    assert "the most is 20 MB" in cast.visitor().post("/import/", {"packed": packed}).text


def test_importing_a_new_league_needs_the_code_too(db, settings):
    settings.CREATE_CODE = "code"
    assert "not the code" in upload(cast.visitor(), "/import/", CLEAN, **IMPORT).text
    assert upload(cast.visitor(), "/import/", CLEAN, code="code", **IMPORT).status_code == 302


@pytest.mark.parametrize(
    ("language", "query", "separator"),
    [
        ("uk", "", ";"),
        ("en", "", ","),
        ("uk", "?separator=comma", ","),
        ("en", "?separator=semicolon", ";"),
        ("uk", "?separator=other", ";"),
    ],
)
def test_the_separator_is_the_chosen_one_or_else_the_languages(db, language, query, separator):
    league = bring_in(CLEAN)[0]
    address = f"{league.get_absolute_url()}export.csv{query}"
    content = cast.visitor().get(address, headers={"Accept-Language": language}).getvalue()
    assert content.decode().splitlines()[0].count(separator) == 8
    assert table(bring_in(content)[0]) == table(league)
