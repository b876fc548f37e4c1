from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from scoring.queries.standings.order import Order, PlacesBy
from scoring.queries.standings.records import Best, records
from scoring.queries.standings.tables import Standing
from scoring.views.access import Role, Visit, league_view
from scoring.views.league.frame import league_page
from scoring.views.league.periods import chosen_period


@league_view(Role.WATCHER)
@require_safe
def show(request: HttpRequest, visit: Visit) -> HttpResponse:
    chosen = chosen_period(request, visit.league)
    cards = [
        (kind, *_words(kind, best, Order.of(visit.league)), best)
        for kind, best in records(visit.league, chosen.period.days).items()
    ]
    return league_page(
        request, visit, "league/records.html", {"tab": "records", "chosen": chosen, "cards": cards}
    )


def _words(kind: str, best: Best, order: Order) -> tuple[str, str]:
    if best.standing:
        return _("Champion"), _deciding_figure(best.standing, order)
    count = best.value
    title, amount = {
        "goat": (_("Goat of the period"), ngettext("%d time", "%d times", count)),
        "streak": (_("Longest streak"), ngettext("%d win in a row", "%d wins in a row", count)),
        "comeback": (
            _("Greatest comeback"),
            ngettext("from %d point behind", "from %d points behind", count),
        ),
        "heaviest_hand": (_("Heaviest hand"), ngettext("%d pip", "%d pips", count)),
        "rounds": (_("Longest party"), ngettext("%d round", "%d rounds", count)),
    }[kind]
    return title, amount % count


def _deciding_figure(row: Standing, order: Order) -> str:
    if order.by is PlacesBy.SHARE:
        return _("%(share)d%% won: %(won)d of %(played)d") % {
            "share": row.share,
            "won": row.won,
            "played": row.played,
        }
    if order.by is PlacesBy.RATING:
        remark = _("provisional")
        return _("rating %d") % row.rating + (f" ({remark})" if row.provisional else "")
    return ngettext("%d win", "%d wins", row.won) % row.won
