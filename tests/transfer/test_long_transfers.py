"""Imports and exports go to a worker, say how far they have got, and may be sent twice."""

import json
import re
from contextlib import suppress
from itertools import groupby

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import RequestFactory
from django.utils.html import strip_tags

from scoring import limits
from scoring.core import heavy_work
from scoring.core.heavy_work import NeedsWorker, Progress, Rank, hearing_progress
from scoring.core.services.rate_limits import Throttled
from scoring.core.views.access import host_key
from scoring.core.views.rate_limits import founding
from scoring.models import Attempt, Import, League
from tests import cast
from tests.page_forms import confirm
from tests.transfer.in_and_out import CLEAN, HEADER, bring_in, take_out
from tests.transfer.pocket import copy_of, party
from tests.transfer.test_differing_parties import Preview

pytestmark = pytest.mark.database


class Workers(dict):
    """Knows the progress of the tickets that a test puts in it."""

    progress_of = dict.get

    def __bool__(self):
        return True


@pytest.fixture
def workers(settings):
    settings.MIDDLEWARE = [each for each in settings.MIDDLEWARE if ".serving." not in each]
    heavy_work.use_workers(known := Workers())
    yield known
    heavy_work.use_workers(None)


def file(content=CLEAN):
    return {"file": SimpleUploadedFile("Двір.csv", content.encode() if isinstance(content, str) else content)}


def preview(client, address, content=CLEAN):
    return Preview(client, address, client.post(address, file(content)))


def whose_job(ask, *arguments):
    with pytest.raises(NeedsWorker) as left:
        ask(*arguments)
    return left.value.whose, left.value.rank


def stages(ask, *arguments):
    """Each stage with its last figures."""
    heard = []
    with hearing_progress(heard.append):
        ask(*arguments)
    return {stage: list(reports)[-1][1:] for stage, reports in groupby(heard, lambda each: each.stage)}


def test_long_work_is_left_to_a_worker(league, owner, scorer, watcher, workers):
    here, job = league.get_absolute_url(), league.imports.create(state=Import.State.DONE)
    assert whose_job(owner.get, f"{here}export.xlsx") == (league.slug, Rank.OWNER)
    assert whose_job(scorer.get, f"{here}export.xlsx") == (league.slug, Rank.WATCHER)
    assert whose_job(watcher.get, f"{here}export.xlsx") == (league.slug, Rank.WATCHER)
    assert whose_job(owner.post, f"{here}import/", file()) == (league.slug, Rank.OWNER)
    assert whose_job(confirm, owner.post(f"{here}import/{job.pk}/undo/")) == (league.slug, Rank.OWNER)
    assert whose_job(owner.post, "/import/", file()) == ("127.0.0.1", Rank.STRANGER)
    owner.get(f"/host/{host_key()}/")
    assert whose_job(owner.post, "/import/", file()) == ("host", Rank.OWNER)


def test_a_preview_may_be_stopped_and_an_import_may_not(db):
    allowed = []
    with hearing_progress(lambda progress: None, lambda: allowed.append(True)):
        shown = preview(cast.visitor(), "/import/")
        assert len(allowed) == 1
        shown.tap_import()
    assert len(allowed) == 1


def test_what_is_quick_needs_no_worker(league, owner, watcher, workers, settings):
    here, job = league.get_absolute_url(), league.imports.create(state=Import.State.DONE)
    assert owner.head(f"{here}export.xlsx")["Content-Disposition"].endswith('.xlsx"')
    assert "will be erased" in owner.post(f"{here}import/{job.pk}/undo/").text
    assert "the most is 20 MB" in owner.post(f"{here}import/", file(bytes(limits.UPLOAD_BYTES + 1))).text
    assert watcher.post(f"{here}import/", file()).status_code == 403
    settings.CREATE_CODE = "code"
    assert "not the code" in owner.post("/import/", file()).text


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_an_import_reports_its_stages(db, kind):
    content = take_out(bring_in(CLEAN)[0], kind)
    heard = stages(preview(cast.visitor(), "/import/", content).tap_import)
    done, total = heard["Reading the file"]
    assert 0 < done <= total
    assert heard["Saving the parties"] == (6, 6)


@pytest.mark.parametrize("kind", ["json", "csv", "xlsx"])
def test_an_export_reports_its_stages(league, watcher, kind):
    bring_in(CLEAN, league)
    assert stages(watcher.get, f"{league.get_absolute_url()}export.{kind}")["Writing the parties"] == (6, 6)


@pytest.mark.parametrize(
    ("progress", "words", "values"),
    [
        (Progress("Reading", 2, 5), "Reading 40%", ["40"]),
        (Progress("Reading", 0, 5), "Reading 0%", ["0"]),
        (Progress(""), "Waiting for its turn", []),
    ],
)
def test_a_ticket_tells_the_progress(workers, progress, words, values):
    workers["secret-ticket"] = progress
    markup = cast.visitor().get("/progress/?ticket=secret-ticket").text
    assert strip_tags(markup).split() == words.split()
    assert re.findall(r'value="(.*?)"', markup) == values


def test_the_next_step_does_not_repeat_the_ticket_of_the_last(league, owner):
    address = f"{league.get_absolute_url()}import/"
    page = owner.post(f"{address}?progress=old-ticket", file(), headers=cast.HTMX).text
    assert f'hx-post="{address}"' in page
    assert "→" not in page  # The league is named only on another page than its own.


def test_an_unknown_ticket_leaves_what_the_page_shows(workers):
    answer = cast.visitor().get("/progress/?ticket=secret-ticket")
    assert (answer.status_code, answer["HX-Reswap"]) == (204, "none")


def test_a_second_tap_ends_in_the_same_new_league(db):
    shown = preview(cast.visitor(), "/import/")
    first = shown.tap_import()
    shown.client = cast.visitor()  # The first reply was lost, and its cookie with it.
    second = shown.tap_import()
    assert "Parties added: 6" in second.words
    assert second.page.redirect_chain == first.page.redirect_chain
    assert second.page.context["visit"].is_owner
    assert League.with_hidden.count() == 1
    assert Attempt.objects.count() == 1


def test_a_second_tap_says_what_the_first_added(league, owner):
    bring_in(f"{HEADER}2026-01-01,Ваня,101,Ян,5", league)
    shown = preview(owner, f"{league.get_absolute_url()}import/")
    shown.fields["same-Іван"] = "Ваня"
    shown.tap_import()
    stored = cast.everything_stored("League")
    assert "Parties added: 6" in shown.tap_import().words
    assert cast.everything_stored("League") == stored


def test_a_second_tap_says_what_the_first_updated(league, owner):
    bring_in(copy_of(party(20), party(30, number=2)), league)
    later = copy_of(party(20, 15), party(40, number=2))
    shown = preview(owner, f"{league.get_absolute_url()}import/", json.dumps(later))
    for _tap in range(2):
        assert "Parties updated from the file: 1" in shown.tap_import().words


def test_the_same_file_chosen_again_is_not_taken_for_a_second_tap(league, owner):
    address = f"{league.get_absolute_url()}import/"
    preview(owner, address).tap_import()
    assert "The file has no new parties." in preview(owner, address).tap_import().words


@pytest.mark.parametrize("is_confirmed", [True, False])
def test_a_second_undo_ends_where_the_first_did(league, owner, is_confirmed):
    bring_in(CLEAN, league)
    address = f"{league.get_absolute_url()}import/{league.imports.get().pk}/undo/"
    question = owner.post(address)
    first = confirm(question, follow=True)
    second = confirm(question, follow=True) if is_confirmed else owner.post(address, follow=True)
    assert second.redirect_chain == first.redirect_chain
    assert "The import is undone." in second.text


def test_a_second_undo_finishes_one_that_was_cut_short(league, owner):
    bring_in(CLEAN, league)
    league.imports.update(state=Import.State.UNDONE)
    owner.post(f"{league.get_absolute_url()}import/{league.imports.get().pk}/undo/", {"confirmed": "yes"})
    assert cast.everything_stored()["Party"] == []


def test_another_leagues_import_cannot_be_undone(league, owner):
    other = bring_in(CLEAN)[0]
    address = f"{league.get_absolute_url()}import/{other.imports.get().pk}/undo/"
    assert owner.post(address, {"confirmed": "yes"}).status_code == 404
    assert other.parties.count() == 6


def test_a_script_is_told_of_a_wrong_code_without_a_new_page(db, settings):
    settings.CREATE_CODE = "code"
    answer = cast.visitor().post("/import/", file(), headers=cast.HTMX)
    assert answer.json() == {"reason": "again", "message": "This is not the code."}


def test_a_throttle_at_the_preview_leaves_the_page_with_its_answers(db):
    shown = preview(cast.visitor(), "/import/")
    with suppress(Throttled):
        for _league in range(1000):
            with founding(RequestFactory().post("/")):
                pass
    answer = shown.client.post("/import/", shown.fields | {"import": ""}, headers=cast.HTMX)
    assert (answer.status_code, answer.json()["reason"]) == (429, "again")
