"""Parties of an evening, in a line each."""

from scoring.rules.ranking import rank, rank_by_goat


def party(line, *records, state="finished", comeback=0):
    """`A+C B+D` is two pairs. `comeback` is the winners'."""
    ranking = rank(records) if state == "finished" else rank([0])
    winners = list(ranking.winners)
    return {
        "id": f"{line} {records}",
        "began": 0,
        "day": "2026-05-01",
        "sides": [side.split("+") for side in line.split()],
        "records": list(records),
        "shown": list(records),
        "state": state,
        "goats": list(ranking.goats) if state == "finished" else [],
        "winners": winners,
        "dry": list(ranking.dry),
        "comebacks": [comeback if side in winners else 0 for side in range(len(records))],
    }


def goat_alone(line, goat):
    ranking = rank_by_goat(goat)
    return party(line, 1, 1) | {
        "records": [],
        "shown": [],
        "goats": list(ranking.goats),
        "winners": list(ranking.winners),
    }
