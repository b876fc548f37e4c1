from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from scoring.views.http import View

# Browsers list English last almost everywhere; someone whose phone is in Russian reads Ukrainian better.
_SERVED_AS = {"ru": "uk"} | {code: code for code, _name in settings.LANGUAGES}


def choose_language(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        language = language_of(request)
        with translation.override(language):
            response = get_response(request)
        response["Content-Language"] = language
        return response

    return middleware


def language_of(request: HttpRequest) -> str:
    accepted = parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", ""))
    wishes = [
        request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, ""),
        *(code.split("-")[0] for code, _ in accepted),
    ]
    return next((_SERVED_AS[wish] for wish in wishes if wish in _SERVED_AS), settings.LANGUAGE_CODE)
