"""What the page of a full queue offers to a phone without scripts."""

from django.core.files.uploadedfile import SimpleUploadedFile

from scoring.core.views.error_pages import problem


def busy_page(request):
    return problem(request, 503, "busy", "Busy", "Wait.").text


def test_a_form_can_be_sent_again_as_it_was_typed(rf):
    page = busy_page(rf.post("/", "name=Yard", content_type="application/x-www-form-urlencoded"))
    assert "Send again" in page
    assert 'name="name" value="Yard"' in page


def test_an_upload_is_left_unread(rf):
    request = rf.post("/", {"name": "Yard", "file": SimpleUploadedFile("league.json", b"{}")})
    assert "Send again" not in busy_page(request)
    assert b"league.json" in request.read()
