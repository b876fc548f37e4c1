"""A messenger fetches a link for its preview. It gets the preview, and no rights."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

# How messengers name themselves. Their built-in browsers may go by the same names.
_PREVIEWER = re.compile(
    "TelegramBot|Viber|WhatsApp|facebookexternalhit|Twitterbot|Slackbot|Discordbot|SkypeUriPreview", re.I
)


def may_be_previewer(request: HttpRequest) -> bool:
    """Enough to withhold a key, until the button of `preview_page` is tapped."""
    return "enter" not in request.GET and bool(_PREVIEWER.search(request.headers.get("User-Agent", "")))


def is_previewer(request: HttpRequest) -> bool:
    """Where there is no button to tap, a browser is told by a header that it sends for every page."""
    return may_be_previewer(request) and "Upgrade-Insecure-Requests" not in request.headers


def preview_page(request: HttpRequest, title: str, **context: object) -> HttpResponse:
    return render(request, "share/preview.html", {"title": title, **context})
