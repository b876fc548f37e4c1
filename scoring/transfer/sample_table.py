"""A small table to fill in, offered where a file is refused."""

import csv
import io

from django.utils.translation import gettext as _


def sample_table(delimiter: str) -> bytes:
    header = [
        _("Date"),
        *(each % side for side in (1, 2) for each in (_("Side %d"), _("Score %d"))),
        _("Note"),
    ]
    rows = [
        ["09.05.2026", _("A + C"), 104, _("B + D"), 57, ""],
        ["", _("A + C"), 33, _("B + D"), 110, ""],
        ["16.05.2026", _("B + D"), 101, _("A + C"), 0, _("A dry win")],
    ]
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows([header, *rows])
    return text.getvalue().encode("utf-8-sig")  # Without the BOM, Excel reads Cyrillic as a local code page.
