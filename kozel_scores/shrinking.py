"""Takes the comments and spaces out of scripts and styles. `make lint` checks that they mean the same."""

import rcssmin
import rjsmin


def can_shrink(name: str) -> bool:
    return name.endswith((".js", ".css")) and not name.endswith((".min.js", ".min.css"))


def shrink(name: str, source: str) -> str:
    if name.endswith(".css"):
        return str(rcssmin.cssmin(source))
    # Django finds this one kind of import only by its space.
    return str(rjsmin.jsmin(source)).replace('export*from"', 'export *from"')
