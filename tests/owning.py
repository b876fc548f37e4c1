"""What a league's owner does on a real server, with no browser."""

import re


def score_link(owner, league):
    return re.findall(r"/join/[a-z2-7]{24}/", owner.get(f"{league}share/").text)[0]


def replace_score_link(owner, league):
    action = f"{league}share/score/replace/"
    question = owner.submit(f"{league}share/", action)
    assert owner.confirm(question, action, seen=question.hidden("seen")).status == 302


def set_closed(owner, league, is_closed):
    usual = {"time_zone": "Europe/Kyiv", "places_by": "wins", "least_parties": 10}
    assert owner.submit(f"{league}settings/", **usual, closed="on" if is_closed else "").status == 302
