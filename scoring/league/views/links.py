"""A league's links as other phones must open them, with their QR codes."""

from dataclasses import dataclass
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scoring.core.views.access import Role
from scoring.hosting.network.address import address_for_phones, is_local, last_listening, url_of
from scoring.models import League


@dataclass(frozen=True)
class Link:
    kind: str
    title: str
    allows: str
    origin: str
    path: str

    @property
    def url(self) -> str:
        return self.origin + self.path

    @property
    def qr_code(self) -> SafeString:
        drawn = segno.make_qr(self.url, error="m").svg_inline(
            omitsize=True, border=3, light="#fff", svgclass=None
        )
        return mark_safe(drawn)


def links_for(request: HttpRequest, league: League, role: Role, origin: str = "") -> list[Link]:
    """The links that this role may pass on, the weakest first."""
    words = {
        "watch": (_("Watch link"), _("Shows the score and the history. Safe to give to anyone.")),
        "score": (_("Score link"), _("Also lets a phone start parties, enter rounds and correct them.")),
        "owner": (_("Owner link"), _("Allows everything, even deleting the league. Keep it to yourself.")),
    }
    origin = origin or origin_for_phones(request)
    links = [Link(kind, *words[kind], origin, path) for kind, path in league.links.items()]
    return links[1 if league.closed else 0 : role]


def is_unreachable(request: HttpRequest) -> bool:
    """Whether the server listens on loopback alone, with no proxy before it."""
    return is_local(f"//{request.get_host()}") and is_local(address_for_phones(*last_listening()))


def origin_for_phones(request: HttpRequest) -> str:
    origin = settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"
    return address_for_phones(listening_host(), urlsplit(origin).port or 80) if is_local(origin) else origin


def listening_host() -> str:
    """For loopback, every address: links then show where phones would go once the server lets them in."""
    host, port = last_listening()
    return "0.0.0.0" if is_local(url_of(host, port)) else host
