"""What the host page tells a newcomer: the code to scan, and the others to try if it does not work."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from scoring.hosting.network.address import (
    interfaces_served,
    is_off_the_network,
    listening_host,
    may_be_walled_in,
    origin_for_phones,
    url_of,
)
from scoring.league.views.links import Link

MOST_OTHER_ADDRESSES = 8  # A computer that runs containers can have dozens.


@dataclass(frozen=True)
class OtherAddress:
    address: str
    link: Link


@dataclass(frozen=True)
class Connecting:
    link: Link
    others: list[OtherAddress]
    needs_same_wifi: bool
    is_off_the_network: bool
    may_be_walled_in: bool


def how_to_connect(request: HttpRequest) -> Connecting:
    """`?address=` moves all the page's codes to another of this computer's addresses."""
    host, origin = listening_host(), origin_for_phones(request)
    port = urlsplit(origin).port or 80
    own = [
        OtherAddress(each.address, _home_link(each.name, url_of(each.address, port)))
        for each in interfaces_served(host)
    ]
    origin = next((each.link.origin for each in own if each.address == request.GET.get("address")), origin)
    return Connecting(
        link=_home_link(_("Kozel Scores"), origin),
        others=[each for each in own if each.link.origin != origin][:MOST_OTHER_ADDRESSES],
        needs_same_wifi=not settings.HTTPS,
        is_off_the_network=not own and is_off_the_network(host),
        may_be_walled_in=may_be_walled_in(host),
    )


def _home_link(title: str, origin: str) -> Link:
    return Link(kind="home", title=title, allows="", origin=origin, path=reverse("home"))
