import re

from scoring.hosting.joined_scripts import JOINED, without_those_only_joined
from tools.server import ROOT


def test_a_module_of_the_party_is_needed_by_itself_only_if_another_script_imports_it():
    needed = ["css/board.css", "js/entry-page.js", "js/party/preview.js", "js/rules/step.js", *JOINED]
    assert without_those_only_joined([*needed, "js/party/acts.js", "js/party/panels/frame.js"]) == needed


def test_no_page_names_a_script_of_the_party_that_is_not_joined():
    pages = (path.read_text(encoding="utf-8") for path in (ROOT / "templates").rglob("*.html"))
    named = {name for page in pages for name in re.findall(r"js/party/[\w/-]+\.js", page)}
    assert named == set(JOINED)
