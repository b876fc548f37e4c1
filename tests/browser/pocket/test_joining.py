import pytest

from kozel_scores.joining import CannotJoin, Joiner, joined

MODULES = {
    "main.js": """import "./first.js";
import * as all from "./deep/words.js";
import {
  Box,
  _ as say,
} from "./deep/words.js";

/** @import { Type } from "./nowhere.js" */
const name = "main";
window.ran.push(name, say(), new Box().name, Object.keys(all).sort().join());
""",
    "first.js": 'window.ran = ["first"];\n',
    "deep/words.js": """import "../first.js";

const name = "words";
const gettext = () => name;
export { gettext as _ };
export class Box {
  name = "box";
}
export async function later() {}
window.ran.push("once");
""",
}


def test_modules_run_once_in_order_and_keep_their_names_apart(chromium):
    with chromium.new_page() as page:
        page.add_script_tag(content=joined("main.js", MODULES.__getitem__))
        assert page.evaluate("ran") == ["first", "once", "main", "words", "box", "Box,_,later"]


@pytest.mark.parametrize(
    "source",
    [
        "export let count = 0;",
        "export default 1;",
        'export { Box } from "./deep/words.js";',
        'import words from "./deep/words.js";',
        'const words = await import("./deep/words.js");',
        "const here = import.meta.url;",
        'import "./main.js";',
    ],
)
def test_what_would_mean_something_else_when_joined_is_refused(source):
    with pytest.raises(CannotJoin, match=r"main\.js"):
        joined("main.js", (MODULES | {"main.js": source}).__getitem__)


def test_a_script_that_an_earlier_one_holds_is_refused():
    joiner = Joiner(MODULES.__getitem__)
    joiner.join("main.js")
    with pytest.raises(CannotJoin, match=r"first\.js"):
        joiner.join("first.js")
