"""Where the party page has each of its modules, once the server has joined them."""

import json
from functools import cache

from kozel_scores.joining import Joiner
from scoring.hosting.joined_scripts import JOINED, modules_apart
from scoring.hosting.module_imports import source_of


@cache
def party_joiner():
    joiner = Joiner(source_of, modules_apart(source_of))
    for script in JOINED:
        joiner.join(script)
    return joiner


def address_of(name, server):
    hashed = json.loads((server.folder / "static" / "staticfiles.json").read_bytes())["paths"]
    return f"/static/{hashed[name]}"


def place_of(module, server):
    """The address of the script that holds it, and the name under which that script exports it."""
    joiner = party_joiner()
    return address_of(joiner.holders[module], server), joiner.variables[module]
