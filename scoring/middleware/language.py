import re
from functools import lru_cache

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from scoring.core.views.http import View

# Browsers list English last almost everywhere; someone whose phone is in Russian reads Ukrainian better.
_SERVED_AS = {"ru": "uk"} | {code: code for code, _name in settings.LANGUAGES}
_WISH = re.compile(r"(?P<code>[a-z]+)[-a-z0-9@]*(?:\s*;\s*q=(?P<weight>[01](?:\.[0-9]*)?))?")
_LONGEST_HEADER = 500


def choose_language(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        with translation.override(language_of(request)):
            response = get_response(request)
            response["Content-Language"] = str(translation.get_language())
        return response

    return middleware


def language_of(request: HttpRequest) -> str:
    chosen = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return _SERVED_AS.get(chosen) or _best_of(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER])


@lru_cache(maxsize=256)
def _best_of(accepted: str) -> str:
    wishes = [wish for part in accepted.lower().split(",") if (wish := _WISH.fullmatch(part.strip()))]
    wishes.sort(key=lambda wish: -float(wish["weight"] or 1))
    served = (_SERVED_AS[wish["code"]] for wish in wishes if wish["code"] in _SERVED_AS)
    return next(served, settings.LANGUAGE_CODE)
