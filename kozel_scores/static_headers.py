from wsgiref.headers import Headers

from django.http import HttpRequest, HttpResponseBase

from scoring.core.views.http import View


def shorten_headers(headers: Headers, path: str, url: str) -> None:
    """A page loads a dozen small files named by their content, and pays for these headers on each."""
    if "immutable" not in headers.get("Cache-Control", ""):
        return
    headers["Cache-Control"] = "max-age=31536000,immutable"
    # Such a file has only one version. Without a tag of ours, WhiteNoise would add a longer one.
    headers["ETag"] = '"1"'
    # Modules are always read as UTF-8, and other scripts and styles in the page's encoding.
    if url.endswith((".js", ".css")):
        headers["Content-Type"] = headers.get("Content-Type", "").partition(";")[0]


def drop_date_of_immutable_files(get_response: View) -> View:
    """The tag does the date's work. WhiteNoise adds the date after `shorten_headers`, so it goes here."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if "immutable" in response.get("Cache-Control", ""):
            del response["Last-Modified"]
        return response

    return middleware
