"""The JavaScript twin gives the same answers as the rules in Python."""

import gc
import json
import re
from functools import cache
from pathlib import Path

import pytest
from django.conf import settings
from django.template import Context, Template
from django.utils import translation

from scoring.rules import errors
from scoring.rules.notes import Doubt
from scoring.rules.settings import CHOICES, KEYS, NUMBERS, PRESETS, Rules
from scoring.rules.step import Fate
from tests.browser.sources import SCRIPTS, open_without_server
from tests.browser.twin import answers, questions
from tools.bundles.messages import messages_in

LANGUAGES = [code for code, _name in settings.LANGUAGES]
TOPICS_WITHOUT_WORDS = ["constants", "parties", "round_pairs", "records", "letters"]
TOPICS_WITH_WORDS = ["party_words", "from_paper", "written_rounds", "typed_rounds", "settings", "counts"]

TWIN_ANSWERS = Path(answers.__file__).with_suffix(".js")
# Text crosses to the browser and back many times faster than objects do.
ASK = """async ([topic, questions]) => {
  const { answer } = await import("/twin/answers.js");
  return JSON.stringify(answer(topic, JSON.parse(questions)));
}"""


@cache
def asked(topic):
    if topic == "constants":
        return [None]
    return asked("parties") if topic == "party_words" else getattr(questions, topic)()


def python_answers(topic, language="en"):
    with translation.override(language):
        return answers.answer(getattr(answers, topic), asked(topic))


@cache
def english_answers(topic):
    return python_answers(topic)


def twin_answers(page, topic):
    return json.loads(page.evaluate(ASK, [topic, json.dumps(asked(topic))]))


@pytest.fixture(scope="module", autouse=True)
def without_garbage_collection():
    """The answers are millions of small objects, and walking them again and again would double the time."""
    gc.disable()
    yield
    for cached in (asked, english_answers, scored_parties):
        cached.cache_clear()
    gc.enable()


@pytest.fixture(scope="module")
def open_twin(chromium):
    """Opens a page with only the catalog on it. The pocket's has all the twin's words."""
    page = chromium.new_page()
    page.route("**/twin/answers.js", lambda route: route.fulfill(path=TWIN_ANSWERS))

    def open_in(language):
        with translation.override(language):
            catalog = Template("{% load phone_catalog %}{% phone_catalog 'js/pocket/all.js' %}").render(
                Context()
            )
        open_without_server(page, catalog)
        return page

    yield open_in
    page.close()


@pytest.mark.parametrize(
    ("topic", "language"),
    [(topic, "en") for topic in TOPICS_WITHOUT_WORDS]
    + [(topic, language) for topic in TOPICS_WITH_WORDS for language in LANGUAGES],
)
def test_the_twin_answers_as_python_does(open_twin, topic, language):
    from_python = english_answers(topic) if language == "en" else python_answers(topic, language)
    from_twin = twin_answers(open_twin(language), topic)
    for question, python, twin in zip(asked(topic), from_python, from_twin, strict=True):
        assert twin == python, question


def test_a_setting_added_in_python_alone_is_a_difference(open_twin, monkeypatch):
    monkeypatch.setattr("scoring.rules.settings.KEYS", (*KEYS, "lone_five"))
    monkeypatch.setattr(Rules, "lone_five", 10, raising=False)
    [python], [twin] = python_answers("constants"), twin_answers(open_twin("en"), "constants")
    assert python["defaults"].keys() - twin["defaults"].keys() == {"lone_five"}


def test_a_setting_added_in_the_twin_alone_is_a_difference(open_twin):
    page = open_twin("en")
    source = (SCRIPTS / "rules/settings.js").read_text(encoding="utf-8")
    edited = {"body": source.replace("agreed:", "lone_five: 10, agreed:"), "content_type": "text/javascript"}
    page.route("**/rules/settings.js", lambda route: route.fulfill(**edited), times=1)
    [python], [twin] = python_answers("constants"), twin_answers(page, "constants")
    assert twin["defaults"].keys() - python["defaults"].keys() == {"lone_five"}


@cache
def scored_parties():
    """Each party that was not refused, with its tally."""
    pairs = zip(asked("parties"), english_answers("parties"), strict=True)
    return [(party, answer["tally"]) for party, answer in pairs if "tally" in answer]


def test_only_a_blank_result_or_a_wrong_goat_keeps_a_party_of_the_sample_from_being_scored():
    kinds = {answer.get("kind") for answer in english_answers("parties")}
    assert kinds == {None, "BlankResult", "BadGoat", "GoatNeedsTwoSides", "GoatWithResult"}
    assert len(scored_parties()) >= 5000


@pytest.mark.parametrize("key", KEYS)
def test_the_sample_plays_every_setting_at_every_table(key):
    if key in CHOICES:
        wanted = set(CHOICES[key])
    else:
        ends = (NUMBERS[key][0], NUMBERS[key][-1]) if key in NUMBERS else ()
        wanted = {getattr(Rules(), key), *ends}
    for seats in questions.SEATINGS:
        played = {
            party["rules"][key]
            for party, tally in scored_parties()
            if party["seats"] == seats and tally["steps"] and key in party["rules"]
        }
        assert played >= wanted


def test_the_sample_has_every_fate_and_every_part_of_a_penalty():
    steps = [step for _party, tally in scored_parties() for step in tally["steps"]]
    workings = [working for step in steps for working in step["workings"]]
    assert {working["fate"] for working in workings} == set(Fate)
    penalties = [working["penalty"] for working in workings if working["penalty"]]
    assert {part for penalty in penalties for part in penalty if penalty[part]} == set(penalties[0])


def test_the_sample_has_every_way_to_start_and_end():
    seen = {
        "from paper": any("start" in party and tally["steps"] for party, tally in scored_parties()),
        "fixed": any("result" in party and tally["over"] for party, tally in scored_parties()),
        "abandoned": any("abandoned" in party and "result" in party for party, _tally in scored_parties()),
        "played on": any(len(tally["steps"]) < len(party["rounds"]) for party, tally in scored_parties()),
        "named": any("goat" in party and tally["steps"] for party, tally in scored_parties()),
        "last tile": any("goat" not in party and not tally["records"] for party, tally in scored_parties()),
        "as points": any(
            tally["records"] and tally["records"] != tally["shown"] for _party, tally in scored_parties()
        ),
        "no winner": any(tally["over"] and not tally["winners"] for _party, tally in scored_parties()),
    }
    assert [way for way in seen if not seen[way]] == []


def test_the_sample_has_every_note():
    rounds = [notes for answer in english_answers("parties") for notes in answer.get("notes", [])]
    assert {note["doubt"] for notes in rounds for note in notes} == {doubt.name for doubt in Doubt}


def test_the_sample_has_every_refusal():
    classes = [*errors.RuleError.__subclasses__(), *errors.HandError.__subclasses__()]
    kinds = {each.__name__ for each in classes if each is not errors.HandError}
    topics = ("parties", "written_rounds", "settings")
    assert {answer.get("kind") for topic in topics for answer in english_answers(topic)} == {None, *kinds}


def test_the_sample_blames_every_field():
    blamed = {answer["checked"].get("field") for answer in english_answers("typed_rounds")}
    assert blamed == {None, "ending", "partner", "hand0", "hand1", "hand2", "hand3", "hand0b", "hand1b"}


def test_the_sample_has_rounds_alike_and_unlike():
    assert 500 < english_answers("round_pairs").count(True) < 1500


def test_the_sample_has_every_preset():
    assert {answer.get("preset") for answer in english_answers("settings")} == {None, *PRESETS}


@pytest.mark.parametrize(
    "script",
    ["wording/rounds.js", "wording/errors.js", "wording/card.js", "wording/paper.js", "wording/settings.js"],
)
def test_the_sample_says_every_message(script):
    said = json.dumps([english_answers(topic) for topic in TOPICS_WITH_WORDS], ensure_ascii=False)
    for message in messages_in((SCRIPTS / script).read_text(encoding="utf-8")):
        text = message.id if isinstance(message.id, str) else message.id[0]
        longest_words = max(re.split(r"%(?:\(\w+\))?[sd]", text), key=len)
        assert said.count(longest_words) > 0, text
