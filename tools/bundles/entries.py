"""What is built, and how. A page names the entry `js/app.js` as `bundles/js/app.js`."""

from typing import NamedTuple


class Build(NamedTuple):
    options: list[str]
    entries: list[str]


_FOR_OLD_PHONES = [
    "--minify",
    "--target=ios13.4,chrome80",
    # esbuild cannot rewrite destructuring, and refuses it for a bug in one rare form.
    "--supported:destructuring=true",
    # These phones have `\p{L}`. esbuild counts only browsers that know the newest Unicode.
    "--supported:regexp-unicode-property-escapes=true",
    # It would only move a lookbehind into `new RegExp`, to fail on the phone. One in a string goes unseen.
    "--log-override:unsupported-regexp=error",
]

# Each is one file with all that it imports. So no other script on its page may import the same modules.
WHOLE_SCRIPTS = Build(
    [*_FOR_OLD_PHONES, "--format=iife"],
    ["js/party/all.js", "js/pocket/all.js", "js/pocket/service-worker.js", "js/theme.js"],
)

# A page may have several of these. What they share goes into chunks, and so runs once.
MODULES = Build(
    [*_FOR_OLD_PHONES, "--format=esm", "--splitting", "--chunk-names=js/chunks/[hash]"],
    [
        "js/app.js",
        "js/card/page.js",
        "js/download.js",
        "js/entry-page.js",
        "js/forgetting.js",
        "js/forms.js",
        "js/from-safari.js",
        "js/home.js",
        "js/import.js",
        "js/league/in-background.js",
        "js/live.js",
        "js/new-party.js",
        "js/outbox/listing-page.js",
        "js/party/watching.js",
        "js/presets.js",
        "js/tournament/setup.js",
        "js/tournament/slides.js",
        "js/typed.js",
        "js/waiting.js",
    ],
)

PLAIN_SCRIPTS = Build(["--minify", "--target=es5", "--format=iife"], ["js/plain/*.js"])

# With no target and no shortened syntax, esbuild leaves the rules as written, fallbacks included.
STYLES = Build(
    ["--minify-whitespace"],
    [
        "css/at-the-table.css",
        "css/base.css",
        "css/card.css",
        "css/evening-brief.css",
        "css/evening.css",
        "css/finished-party.css",
        "css/forms.css",
        "css/front-page.css",
        "css/host.css",
        "css/import.css",
        "css/league.css",
        "css/news.css",
        "css/pages.css",
        "css/panels.css",
        "css/party/all.css",
        "css/pocket/all.css",
        "css/progress.css",
        "css/standings-phone.css",
        "css/standings.css",
        "css/tournament/pages.css",
        "css/tournament/paper.css",
        "css/tournament/results.css",
        "css/tournament/screen.css",
        "css/tournament/setup.css",
        "css/unsent-list.css",
        "css/unsent.css",
        "css/versions.css",
        "css/year.css",
    ],
)

BUILDS = (WHOLE_SCRIPTS, MODULES, PLAIN_SCRIPTS, STYLES)
