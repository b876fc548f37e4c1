"""What the party page's scripts draw and decide is what the server would."""

import json
import subprocess
import sys
from random import Random

import pytest
from django.conf import settings
from django.http import QueryDict
from django.utils import timezone, translation

from scoring import limits
from scoring.core.names import name_key
from scoring.core.views.access import cookie_name
from scoring.party.forms.new_party import NewPartyForm, PartyKind
from scoring.rules.settings import CHOICES, NUMBERS, Rules
from tests.browser.sample_parties import NAMES, TABLES
from tests.browser.sources import load_kit, serve_sources
from tests.cast import EXAMPLES
from tools.client import Client

LANGUAGES = [code for code, _name in settings.LANGUAGES]
in_each_language = pytest.mark.parametrize("language", LANGUAGES)

KIT_MODULES = """entry outbox/view party/board party/entry-form party/preview party/table party/outbox-keeper
    party/panels/setup-form party/evening/summary-panels evening/played"""
KIT = r"""() => {
  kit.parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
  kit.get = async (address, options) => {
    const answer = await fetch(address, options);
    if (!answer.ok) throw new Error(`${address} answered ${answer.status}`);
    return answer.text();
  };
  kit.visit = async (party) => {
    const facts = JSON.parse(await kit.get(`${party}facts/`));
    const ledger = { parties: [facts], aliases: {}, ownRounds: [], items: [] };
    return { facts, view: kit.viewOf(ledger, facts.id) };
  };
  // A line for each node. Stencils lose their indentation, so white space around a line break is one break.
  const linesOf = (node, indent) => {
    if (node instanceof Text) return [indent + JSON.stringify(node.data.replace(/\s*\n\s*/g, "\n"))];
    const attributes = [...node.attributes].map(({ name, value }) => ` ${name}=${JSON.stringify(value)}`);
    return [`${indent}<${node.localName}${attributes.sort().join("")}>`, ...inside(node, `${indent} `)];
  };
  const inside = (node, indent) => [...node.childNodes].flatMap((child) => linesOf(child, indent));
  kit.outline = (root) => {
    root.normalize();
    return inside(root, "").filter((line) => line.trim() !== '"\\n"').join("\n");
  };
}"""

BOARD = """async (party) => {
  const [{ view }, evening, live] = await Promise.all(
    [kit.visit(party), kit.get(`${party}evening/facts/`), kit.get(`${party}live/`)]);
  // The outbox is left out of it, since it keeps only a few parties.
  kit.keeper.eveningOf = () => JSON.parse(evening).parties.map(
    (each) => (each.id === view.id ? kit.playedOf(view, each.began) : each));
  const standing = kit.keeper.standingOf(view);
  const parts = Object.assign({}, standing, ...kit.boardParts.map((part) => part(view, standing)));
  // By design: only the app offers the next seats, and only to a scorer.
  if (view.facts.canScore) parts.offers = null;
  const [drawn, served] = [kit.boardOf(view, parts).html, live].map(kit.parse);
  served.replaceChildren(served.getElementById("board"));
  // By design: only the app offers the other rules for a tied fish.
  drawn.querySelector(".first-tie")?.remove();
  // By design: the app draws the news once it has it, and Django leaves a place for htmx to fill.
  if (!view.facts.canScore) served.querySelector(".party-news:empty")?.remove();
  return [drawn, served].map(kit.outline);
}"""

PICTURE = """async (party) => {
  const [{ view }, page] = await Promise.all([kit.visit(party), kit.get(`${party}picture/`)]);
  const served = kit.parse(page).getElementById("card-data")?.textContent ?? "null";
  return [JSON.stringify(kit.partyCard(view)), served];
}"""

ENTRY_FORMS = """async ([party, typings]) => {
  const { view } = await kit.visit(party);
  return Promise.all(typings.map(async (typed) => {
    const page = kit.parse(await kit.get(`${party}rounds/?${new URLSearchParams(typed)}`));
    const served = page.getElementById("entry");
    const drawn = kit.parse(kit.entryFormOf(view, typed).html).firstElementChild;

    // By design: the outbox, and not the form, holds a round's id, its place and the CSRF token.
    for (const name of ["csrfmiddlewaretoken", "id", "after"]) served.elements[name].remove();
    // By design: the script's addresses are relative to the party's.
    const close = drawn.querySelector("[data-close]");
    for (const [link, name] of [[drawn, "action"], [drawn, "hx-post"], [close, "href"]]) {
      link.setAttribute(name, new URL(link.getAttribute(name), location.origin + party).pathname);
    }
    // By design: the script leaves it to `Entry` to hide the hand that went out and to name the partner.
    const begun = document.body.appendChild(drawn.cloneNode(true));
    new kit.Entry(begun, { preview: () => "" }).begin();
    begun.remove();
    drawn.querySelectorAll(".hand").forEach((hand, index) => {
      const { hidden, firstChild } = begun.querySelectorAll(".hand")[index];
      hand.hidden = hidden;
      hand.firstChild.textContent = firstChild.textContent;
    });
    return [drawn, served].map((form) => kit.outline(kit.parse(form.outerHTML)));
  }));
}"""

PREVIEWS = """async ([party, cases]) => {
  const { view } = await kit.visit(party);
  return Promise.all(cases.map(async ([fields, share]) => {
    const before = Math.floor(share * view.rounds.length);
    const body = new URLSearchParams({ ...fields, at: view.rounds[before]?.id ?? "", check: "" });
    const headers = { "X-CSRFToken": document.cookie.match(/csrftoken=(\\w+)/)[1] };
    const page = kit.parse(await kit.get(`${party}rounds/`, { method: "POST", body, headers }));
    const drawn = kit.parse(kit.previewOf(view, fields, before));
    // By design: a plain form shows what is wrong beside its field, and the script in the preview.
    const fault = page.getElementById("entry-error").textContent;
    if (fault) return [drawn.textContent.trim(), fault];
    return [drawn, page.getElementById("preview")].map(kit.outline);
  }));
}"""

RULES_CARD = """async (party) => {
  const [{ facts }, page] = await Promise.all([kit.visit(party), kit.get(`${party}rules/`)]);
  kit.outbox.keep(facts);
  const shown = location.href;
  history.replaceState(null, "", party);
  const drawn = kit.parse(kit.panels.get("rules")().markup.html);
  history.replaceState(null, "", shown);
  const served = kit.parse(page).getElementById("content");

  // By design: a page has a heading, and a panel a head with a way to close it.
  const titles = [drawn.querySelector("h2"), served.querySelector("h1")].map((title) => title.textContent);
  drawn.firstElementChild.remove();
  served.querySelector("h1").remove();
  // By design: the app changes the rules in place.
  for (const card of [drawn, served]) {
    const change = card.querySelector("[data-print] + *");
    change?.replaceWith(change.textContent);
  }
  // By design: a page's Print button is hidden until a script can serve it.
  served.querySelector("[data-print]").hidden = false;
  drawn.querySelector("[data-print]").removeAttribute("type");
  return [drawn, served].map((card, side) => `${titles[side]}\\n${kit.outline(card)}`);
}"""

# Typed into the form itself, so that the server is given just what a browser would post.
SETUPS = """(typings) => {
  const form = document.getElementById("new-party");
  const roster = JSON.parse(document.getElementById("names").textContent).players;
  const known = new Map(roster.map((player) => [kit.nameKey(player.name), player]));
  return typings.map((typed) => {
    form.reset();
    for (const [name, value] of Object.entries(typed)) form.elements[name].value = value;
    const verdict = kit.readSetup((name) => form.elements[name].value, kit.opening.facts.rules, known);
    return { ...verdict, posted: String(new URLSearchParams(new FormData(form))) };
  });
}"""


@pytest.fixture(scope="module")
def sample(server):
    script = "import django; django.setup(); from tests.browser.sample_parties import store; store()"
    environment = server.environment | {"DJANGO_SETTINGS_MODULE": "kozel_scores.settings"}
    return json.loads(
        subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=server.cwd)
    )


@pytest.fixture
def open_as(new_phone, sample):
    """The page runs its bundle's sources, so that the kit's modules are the page's own.

    Only a scorer is served the app, so the phone takes its role once the page is open.
    """
    from_sources = {"body": 'import "/js/party/all.js";', "content_type": "text/javascript"}

    def open_party(role, language):
        phone = new_phone(locale=language)
        cookie = {"name": cookie_name(sample["slug"]), "url": phone.address}
        phone.context.add_cookies([cookie | {"value": sample["keys"]["scorer"]}])
        # The page must not hear of its new role, or it would reload.
        phone.page.route("**/facts/?seen=*", lambda _route: None)
        serve_sources(phone.page)
        phone.page.route("**/bundles/js/party/all.*", lambda route: route.fulfill(**from_sources))
        phone.open(sample["parties"]["pairs"]["new"])
        phone.page.wait_for_selector(f"html[lang={language}] #panel", state="attached")
        load_kit(phone.page, *KIT_MODULES.split())
        phone.page.evaluate(KIT)
        phone.context.add_cookies([cookie | {"value": sample["keys"][role]}])
        return phone.page

    return open_party


def parties_in(sample, language, *states):
    """Pairs play in each language, and the other tables take turns."""
    tables = ["pairs", *list(TABLES)[1:][LANGUAGES.index(language) :: len(LANGUAGES)]]
    return [(table, state, sample["parties"][table][state]) for table in tables for state in states]


def assert_same(outlines, case):
    drawn, served = (outline.splitlines() for outline in outlines)
    assert served, case
    assert drawn == served, case


def signs_missing(signs, outlines):
    return [sign for sign in signs if not any(sign in outline for outline in outlines)]


# An owner sees every state at every table. The other roles differ only in their buttons.
@pytest.mark.parametrize(
    ("role", "language", "tables"),
    [
        ("owner", "uk", ["pairs", "3 alone"]),
        ("owner", "en", ["2 alone", "4 alone"]),
        ("scorer", "en", ["pairs"]),
        ("watcher", "uk", ["pairs", "4 alone"]),
        ("former scorer", "en", ["3 alone"]),
    ],
)
def test_the_board_is_the_servers(open_as, sample, role, language, tables):
    page = open_as(role, language)
    for table in tables:
        for state, party in sample["parties"][table].items():
            assert_same(page.evaluate(BOARD, party), (table, state))


def test_the_board_of_a_tournaments_party_is_the_servers(open_as, server, sample, tmp_path):
    file = json.loads((EXAMPLES / "tournaments.json").read_bytes())
    cup = file["tournaments"][1]
    del cup["stages"][-1][-1]["parties"][1:]  # One fixture needs another party.
    cup["stages"][0][-1]["walkover"] = 0
    path = tmp_path / "league.json"
    path.write_text(json.dumps(file), encoding="utf-8")
    server.command("import", str(path), "--league", sample["slug"])
    parties = [party for stage in cup["stages"] for fixture in stage for party in fixture.get("parties", [])]
    served = []
    for role in ("scorer", "watcher"):
        page = open_as(role, "en")
        for party in parties:
            outlines = page.evaluate(BOARD, f"/l/{sample['slug']}/p/{party}/")
            assert_same(outlines, (role, party))
            served.append(outlines[1])
    assert signs_missing(["nextInFixture", "does not count in the tournament", '"2:0"'], served) == []


def test_the_sample_shows_every_part_of_the_board(server, sample):
    def boards(role, *states):
        client = Client(server.port, {cookie_name(sample["slug"]): sample["keys"][role]})
        client.headers["Accept-Language"] = "en"
        parties = sample["parties"]["pairs"]
        return [client.get(f"{parties[state]}live/").text for state in states or parties]

    signs = [
        *(
            f"cell-{fate}"
            for fate in ("written", "remembered", "carried", "dropped", "won", "wiped", "spent", "lost")
        ),
        *("record near", "Eggs", "From paper", "not counted", 'class="doubt"', 'class="held"', "<polyline"),
        *("Goat:", "Goats:", "Dry win", "Win<", "This result is fixed", "Copy the result", "Undo the last"),
        *("Restore the party", "Resume the party", "Cancel the party", "Save the owner link", "Winners stay"),
        *("To the next party", "To the previous party", "Change partners", "&lt;b&gt;Оля", "&lt;/script"),
        *("in play again", "Give the names", "Going out on 0-0 ended", "The table named the goat"),
    ]
    assert signs_missing(signs, boards("owner")) == []
    assert signs_missing(["Only the owner can correct"], boards("scorer", "settled")) == []
    assert signs_missing(["lost-rights", "Rounds will appear"], boards("former scorer", "new")) == []
    of_the_evening = [
        *("Series", "Next: &lt;i&gt;Софія&lt;/i&gt;, Тарас<", "Going home:", "The same players go on"),
        *('href="queue/"', 'href="picture/"', 'href="evening/?party"', 'hx-get="news/"', "Finished early"),
    ]
    assert signs_missing(of_the_evening, boards("watcher")) == []


@in_each_language
def test_the_picture_is_the_servers(open_as, sample, language):
    page, footers = open_as("watcher", language), set()
    states = (
        "dry win",
        "all goats",
        "several goats",
        "only a result",
        "finished by the records",
        "abandoned",
        "points to the end",
        "nameless",
    )
    cases = parties_in(sample, language, *states)
    cases += [("pairs", state, sample["parties"]["pairs"][state]) for state in ("only a goat", "named goat")]
    for table, state, party in cases:
        drawn, served = map(json.loads, page.evaluate(PICTURE, party))
        assert drawn == served, (table, state)
        footers.add(served and served["footer"])
    with translation.override(language):
        remarks = map(
            translation.gettext,
            ["Dry win", "Finished early", "Nobody kept the records.", "The table named the goat."],
        )
        assert footers == {None, "", *remarks}


def endings_at(table):
    if table == "pairs":
        return ["fish", "out-0-0", "out-0-1", "out-1-0", "out-1-1", "out-1"]
    return ["fish", *(f"out-{side}" for side in range(len(TABLES[table])))]


# What a draft or a correction holds. It may have been typed under other rules than the party has now.
HALF_TYPED = [
    {"hand0": '"><b>&amp;', "hand1": "5+7", "last": "6-6"},
    {"hand0": "", "hand1": "6-6", "hand1b": ""},
    {"hand0": "3", "hand0b": "4", "partner": "9"},
]


@in_each_language
def test_the_entry_form_is_the_servers(open_as, sample, language):
    page = open_as("scorer", language)
    for table, state, party in parties_in(sample, language, "new", "lone tiles", "naval", "nameless naval"):
        typings = [{"ending": ending} for ending in endings_at(table)]
        typings += [typings[-1] | typed for typed in (HALF_TYPED if table == "pairs" else HALF_TYPED[:1])]
        for typed, outlines in zip(typings, page.evaluate(ENTRY_FORMS, [party, typings]), strict=True):
            assert_same(outlines, (table, state, typed))


def typed_round(random, table):
    ending = random.choice([*endings_at(table), "fish"])
    out = None if ending == "fish" else ending.split("-")[1]
    names = [f"hand{side}" for side in range(len(TABLES[table])) if str(side) != out]
    if table == "pairs":
        names += [f"{name}b" for name in names if random.random() < 0.3]
        names += ["partner"] if out and random.random() < 0.7 else []
    hands = ["0", "5", "8", "8", "8", "12", "3+4", "20", "31", "6-6", "0-0", "6-4 2:1", "101", '<b>"&']
    return {"ending": ending} | {name: random.choice(hands) for name in names}


@in_each_language
def test_the_preview_is_the_servers(open_as, sample, language):
    page, random, seen = open_as("scorer", language), Random("previews"), []
    states = ("dealt", "lone tiles", "eggs", "from paper", "fixed", "abandoned", "uncounted rounds", "naval")
    for table, state, party in parties_in(sample, language, *states):
        # Each round goes after this share of the sheet's rounds.
        cases = [(typed_round(random, table), share) for share in (0, 0.5, 0.9, 1, 1)]
        for case, outlines in zip(cases, page.evaluate(PREVIEWS, [party, cases]), strict=True):
            assert_same(outlines, (table, state, case))
            seen.append(outlines[1])
    with translation.override(language):
        remarks = ["This round ends the party.", "Not counted: the party was already over."]
        signs = [*map(translation.gettext, remarks), 'class="sum"', 'class="held"', 'class="doubt"', '<b>"&']
    assert signs_missing(signs, seen) == []


def test_by_design_only_the_server_finds_fault_with_a_hand_that_is_being_typed(open_as, sample):
    cases = [({"ending": "out-0-0", "hand1": unfinished}, 1) for unfinished in ("", " ", "5+")]
    previews = open_as("scorer", "en").evaluate(PREVIEWS, [sample["parties"]["pairs"]["new"], cases])
    assert [(drawn, served[:14]) for drawn, served in previews] == [("", "Enter the pips")] * len(cases)


@pytest.mark.parametrize(("role", "language"), [("scorer", "uk"), ("watcher", "en")])
def test_the_rules_panel_is_the_rules_card(open_as, sample, role, language):
    page = open_as(role, language)
    for table, state, party in parties_in(sample, language, "dealt", "lone tiles", "settled"):
        assert_same(page.evaluate(RULES_CARD, party), (table, state))


def seated(*names, mode="alone"):
    return {"mode": mode} | {f"name{chair}": name for chair, name in enumerate(names, 1)}


LONGEST_NAME, LONGEST_NOTE = "я" * limits.NAME_LENGTH, "я" * limits.NOTE_LENGTH
# Spaces to Python alone, to JavaScript alone, and to both; invisible marks; control characters.
ODD_LETTERS = "\x1c\x1f\x85\ufeff\t\xa0\u2028\u3000\xad\u200b\u200d\u202e\u2066\x00\x07\x7f\uffff"
NAME_PAIRS = [
    *(("Оля", "оЛЯ"), ("Мар'яна", "Марʼяна"), ("Мар`яна", "Мар’яна"), ("A  B", " A B "), ("Ґанна", "Ганна")),
    *(("Йосип", "И\u0306осип"), ("Weiß", "WEISS"), ("Weiß", "WEIẞ"), ("Νίκος", "νίκοσ"), ("Işık", "Işik")),
    *(("ﬁona", "Fiona"), ("ǰ", "J\u030c"), ("%(name)s $&", "%(name)s $&"), (NAMES[0].upper(), NAMES[3])),
    *((LONGEST_NAME, "🐐" * limits.NAME_LENGTH), (f"{LONGEST_NAME}я", "A"), (f" {LONGEST_NAME}\u200b", "A")),
    *((f"{LONGEST_NAME}я",) * 2, ("A\x07",) * 2, (f"{LONGEST_NAME}\x07", "")),
]
NOTES = [" a\n\n\tb ", LONGEST_NOTE, f"{LONGEST_NOTE}я", f" {LONGEST_NOTE}\n", "я\n" * 250, "<b>&amp;"]
TYPED_NUMBERS = {key: each for key, each in NUMBERS.items() if key != "deal"}
TYPED_SETUPS = [
    *(
        seated(*(name if chairs >> chair & 1 else " " for chair, name in enumerate(NAMES)), mode=mode)
        for mode in ("pairs", "alone")
        for chairs in range(16)
    ),
    *(seated(*names) for names in NAME_PAIRS),
    seated("A", "a", "", "A", mode="pairs"),
    seated("A", "A") | {"limit": "0", "threshold": "x"},
    *(seated(name, "A B") for odd in ODD_LETTERS for name in (odd, f"{odd}C{odd}", f"A{odd}B")),
    *(
        seated("A", "B") | {key: str(value)}
        for key, values in [
            *((key, [each[0] - 1, each[0], each[-1], each[-1] + 1]) for key, each in TYPED_NUMBERS.items()),
            ("deal", ["", *NUMBERS["deal"]]),
            *CHOICES.items(),
            ("limit", ["", " 50 ", "050", "5 0", "+5", "5.0", "1e2", "0x1", "５", "٣", "0" * 9 + "5"]),
            ("limit", [f"{odd}50" for odd in ODD_LETTERS]),
            (
                "name",
                [" Дідові  правила ", LONGEST_NAME, f"{LONGEST_NAME}я", *(f"{odd}a" for odd in ODD_LETTERS)],
            ),
            ("agreed", [*NOTES, *ODD_LETTERS, *(f"{odd}a{odd}b" for odd in ODD_LETTERS)]),
        ]
        for value in values
    ),
]


def verdict_of_server(posted):
    form = NewPartyForm(QueryDict(posted), PartyKind.NEW, Rules(), {})
    if not form.is_valid():
        errors = {
            name: " ".join(messages) for name, messages in (form.errors | form.rules_form.errors).items()
        }
        # By design: the script moves to the field at fault, so it needs no notice above the form.
        if errors.get("__all__") == translation.gettext("Check the rules."):
            del errors["__all__"]
        return {"errors": errors}
    draft = form.draft(timezone.localdate())
    known = {name_key(name): name for name in NAMES}
    seats = [
        [(known.get(name_key(name), name), name_key(name) in known) for name in side] for side in draft.seats
    ]
    return {"seats": seats, "rules": draft.rules.to_json()}


def verdict_of_script(setup, errors):
    if not setup:
        return {"errors": errors}
    seats = [
        [(player["name"], player["id"] is not None) for player in side if player["name"]]
        for side in setup["seats"]
    ]
    return {"seats": seats, "rules": setup["rules"]}


@in_each_language
def test_the_new_party_form_gives_the_servers_verdicts(open_as, language):
    answers = open_as("scorer", language).evaluate(SETUPS, TYPED_SETUPS)
    with translation.override(language):
        served = [verdict_of_server(answer["posted"]) for answer in answers]
    drawn = [verdict_of_script(answer["setup"], answer["errors"]) for answer in answers]
    assert [case for case in zip(TYPED_SETUPS, drawn, served, strict=True) if case[1] != case[2]] == []
    assert {"errors" in verdict for verdict in served} == {True, False}
