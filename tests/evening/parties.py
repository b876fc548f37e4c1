"""Parties of an evening, in a line each."""

from scoring.rules.ranking import rank, rank_by_goat

HOUR = 3600 * 1000


def link(name, hour, follows=None):
    """Hours count from the midnight that begins 1 May."""
    return {
        "id": name,
        "follows": follows,
        "began": int(hour * HOUR),
        "day": f"2026-05-{1 + int(hour // 24):02}",
    }


def party(line, *records, state="finished", comeback=0):
    """`A+C B+D` is two pairs. `comeback` is the winners'."""
    ranking = rank(records) if state == "finished" else rank([0])
    winners = list(ranking.winners)
    return link(f"{line} {records}", 0) | {
        "sides": [side.split("+") for side in line.split()],
        "records": list(records),
        "state": state,
        "goats": list(ranking.goats) if state == "finished" else [],
        "winners": winners,
        "dry": list(ranking.dry),
        "comebacks": [comeback if side in winners else 0 for side in range(len(records))],
    }


def goat_alone(line, goat):
    ranking = rank_by_goat(goat)
    return party(line, 1, 1) | {"records": [], "goats": list(ranking.goats), "winners": list(ranking.winners)}
