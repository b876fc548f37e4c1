"""Checks of a draw that share no code with the draws."""

from collections import Counter
from itertools import combinations, pairwise, product


def entrants_in(stage):
    return [entrant for meeting in stage for side in meeting for entrant in side]


def byes(stages):
    return Counter(meeting[0][0] for stage in stages for meeting in stage if len(meeting) == 1)


def partnerships(stages):
    return Counter(frozenset(side) for stage in stages for meeting in stage for side in meeting)


def oppositions(stages):
    meetings = [meeting for stage in stages for meeting in stage if len(meeting) == 2]
    return Counter(frozenset(pair) for one, other in meetings for pair in product(one, other))


def beyond(allowed, counts):
    return sum(max(0, times - allowed) for times in counts.values())


def each_with_each(entrants, times):
    return {frozenset(pair): times for pair in combinations(entrants, 2)}


def sit_outs(entrants, stage):
    return set(entrants) - set(entrants_in(stage))


def sit_outs_twice_running(entrants, stages):
    return sum(len(sit_outs(entrants, one) & sit_outs(entrants, other)) for one, other in pairwise(stages))


def check_mixer_tables(players, stages, earlier=()):
    """What holds whoever has come or gone: full tables, and those who have played most sit out."""
    played = Counter(player for stage in earlier for player in entrants_in(stage))
    for stage in stages:
        seated = entrants_in(stage)
        assert [tuple(map(len, meeting)) for meeting in stage] == [(2, 2)] * (len(players) // 4)
        assert len(set(seated)) == len(seated)
        assert set(seated) <= set(players)
        for resting in sit_outs(players, stage):
            assert played[resting] >= max(played[player] for player in seated)
        played.update(seated)


def check_mixer(players, stages):
    check_mixer_tables(players, stages)
    assert beyond(1, partnerships(stages)) == 0
    assert beyond(3, oppositions(stages)) == 0
    sat_out = Counter(dict.fromkeys(players, 0))
    for stage in stages:
        sat_out.update(sit_outs(players, stage))
        assert max(sat_out.values()) - min(sat_out.values()) <= 1


def check_perfect_mixer(players, stages):
    check_mixer(players, stages)
    assert partnerships(stages) == each_with_each(players, 1)
    assert oppositions(stages) == each_with_each(players, 2)
