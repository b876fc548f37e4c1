"""`page.evaluate` for thousands of cases. Text crosses to the browser many times faster than objects do."""

import json

# As with `page.evaluate`, undefined comes back as None, and NaN does not.
_THROUGH_TEXT = """async (text) => JSON.stringify(await (%s)(JSON.parse(text)), (key, value) =>
  typeof value === "number" && !Number.isFinite(value) ? String(value) : value ?? null)"""


def evaluate_in_bulk(page, function, cases):
    return json.loads(page.evaluate(_THROUGH_TEXT % function, json.dumps(cases)))
