"""Leaves out of the pocket's stencils what only a server's pages can show."""

from typing import Any

from scoring.templatetags.stencils import Tree

# static/js/pocket/ never sets these.
_SERVERS_OWN = {"fixture", "lost_rights", "reminds_of_owner_link", "unsent", "is_unsent", "is_settled"}


def pruned(tree: list[Any]) -> Tree:
    kept: Tree = []
    for node in tree:
        match node:
            case ["if", condition, _then, otherwise] if _never_holds(condition):
                kept += pruned(otherwise)
            case ["if" | "for", *head, body, otherwise]:
                kept.append([node[0], *head, pruned(body), pruned(otherwise)])
            case _:
                kept.append(node)
    return kept


def _never_holds(condition: str) -> bool:
    subject = condition.split()[0].partition(".")[0]
    return subject in _SERVERS_OWN and " or " not in condition
