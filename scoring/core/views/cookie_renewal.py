"""Renews the cookies of a phone that is in use, since browsers keep none for over 400 days."""

import re
from datetime import timedelta
from functools import wraps

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase

from scoring.core.views.http import View, is_script, set_lasting_cookie
from scoring.core.views.link_previews import is_previewer

# By name, since other apps on this computer share its cookies.
_LASTING = re.compile(f"league_[a-z2-7]{{16}}|host|phone|tournament_player|{settings.LANGUAGE_COOKIE_NAME}")
_VALUE = re.compile("[A-Za-z0-9.]{1,64}")
# Holds the name of the last cookie that was renewed. When it lapses, all are renewed again.
RENEWED_COOKIE = "renewed"
# Seldom, since a slow answer could put an old value back over a new one.
_EVERY = timedelta(days=30)
_MOST_AT_ONCE = 20  # A proxy takes only so many headers.


def renews_cookies(view: View) -> View:
    @wraps(view)
    def renewing(request: HttpRequest, *args: object, **kwargs: object) -> HttpResponseBase:
        response = view(request, *args, **kwargs)
        if request.method == "GET" and not is_script(request) and not is_previewer(request):
            _renew(request, response)
        return response

    return renewing


def _renew(request: HttpRequest, response: HttpResponseBase) -> None:
    held = request.COOKIES
    lasting = (name for name, value in held.items() if _LASTING.fullmatch(name) and _VALUE.fullmatch(value))
    due = sorted(name for name in lasting if name > held.get(RENEWED_COOKIE, ""))[:_MOST_AT_ONCE]
    for name in due:
        if name not in response.cookies:
            set_lasting_cookie(response, name, held[name])
    if due:
        set_lasting_cookie(response, RENEWED_COOKIE, due[-1], _EVERY)
