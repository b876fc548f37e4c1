"""A league's links as other phones must open them, with their QR codes."""

from dataclasses import dataclass

import segno
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scoring.core.views.access import Role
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


def links_for(league: League, role: Role, origin: str) -> list[Link]:
    """The links that this role may pass on, the weakest first."""
    words = {
        "watch": (_("Watch link"), _("Shows the score and the history. Safe to give to anyone.")),
        "score": (_("Score link"), _("Also lets a phone start parties, enter rounds and correct them.")),
        "owner": (_("Owner link"), _("Allows everything, even deleting the league. Keep it to yourself.")),
    }
    links = [Link(kind, *words[kind], origin, path) for kind, path in league.links.items()]
    return links[1 if league.closed else 0 : role]
