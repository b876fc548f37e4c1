"""A league's news worked out the slow way, from its stored sides and with no timeline."""

from collections import defaultdict
from fractions import Fraction
from itertools import takewhile

from scoring.standings.queries.ratings import MODEL


def recounted_news(league):
    """By party: its headlines as a set, and its rating moves by name."""
    parties = [party for party in league.parties.order_by("day", "started", "pk") if party.counts]
    names = dict(league.players.values_list("pk", "name"))
    skills, careers, earlier, news = defaultdict(MODEL.rating), defaultdict(list), [], {}
    for party in parties:
        sides = list(party.sides.order_by("position"))
        seated = [[names[pk] for pk in side.player_ids] for side in sides]
        before = {name: list(career) for name, career in careers.items()}
        old = {name: round(40 * skill.mu) for name, skill in skills.items()}
        teams = [[skills[name] for name in team] for team in seated]
        rated = MODEL.rate(teams, ranks=[float(side.record) for side in sides])
        for side, team, new_skills in zip(sides, seated, rated, strict=True):
            skills.update(zip(team, new_skills, strict=True))
            for name in team:
                careers[name].append(side)
        new = {name: round(40 * skill.mu) for name, skill in skills.items()}
        here = [name for team in seated for name in team]

        headlines = {*_milestones(careers, here, len(earlier) + 1), *_streaks(before, careers, here, earlier)}
        headlines |= set(_feats(party, sides, seated, earlier))
        if dry := [name for name in here if _dry_wins(careers[name]) == [careers[name][-1]]]:
            headlines.add(("first_dry", 0, frozenset(dry)))
        if len(earlier) >= 3:
            former, leaders = _leaders(league, before, old), _leaders(league, careers, new)
            if leaders != former and (len(leaders) == 1 or (len(leaders) == 2 and not leaders <= former)):
                headlines.add(("leader", 0, leaders))
        if len(earlier) >= 10:
            goats = _chief_goats(careers)
            if any(name in here and careers[name][-1].goat for name in goats - _chief_goats(before)):
                headlines.add(("chief_goat", 0, goats))
        news[party.pk] = headlines, {name: new[name] - old.get(name, 1000) for name in here}
        earlier.append((party, sides))
    return news


def _dry_wins(career):
    return [side for side in career if side.won and side.record == 0]


def _streak(career):
    return len(list(takewhile(lambda side: side.won, reversed(career))))


def _milestones(careers, here, number):
    for round_number in (50, 100, 200):
        if number == round_number:
            yield "league_milestone", number, frozenset()
        if names := frozenset(name for name in here if len(careers[name]) == round_number):
            yield "milestone", round_number, names


def _streaks(before, careers, here, earlier):
    running = {name: _streak(careers[name]) for name in here}
    ended = {name: 0 if running[name] else _streak(before.get(name, [])) for name in here}
    record = max(
        (_streak(career[: end + 1]) for career in before.values() for end in range(len(career))), default=0
    )
    is_record = len(earlier) >= 10 and max(running.values()) > record
    for kind, lengths in [("streak_record" if is_record else "streak", running), ("streak_ended", ended)]:
        if (longest := max(lengths.values())) >= 3:
            yield kind, longest, frozenset(name for name in here if lengths[name] == longest)


def _feats(party, sides, seated, earlier):
    if sum(1 for other, _sides in earlier if other.rounds_counted) < 10:
        return
    if party.rounds_counted > max(other.rounds_counted for other, _sides in earlier):
        yield "rounds", party.rounds_counted, frozenset()
    for feat in ("comeback", "heaviest_hand"):
        values = [getattr(side, feat) for side in sides]
        if max(values) > max(getattr(side, feat) for _party, others in earlier for side in others):
            holders = [team for team, value in zip(seated, values, strict=True) if value == max(values)]
            yield feat, max(values), frozenset(name for team in holders for name in team)


def _leaders(league, careers, ratings):
    most = max(map(len, careers.values()))
    least = league.least_parties if most >= league.least_parties else (most + 1) // 2
    merits = {}
    for name, career in careers.items():
        won, played = sum(side.won for side in career), len(career)
        figure = {"wins": won, "share": Fraction(won, played), "rating": ratings[name]}[league.places_by]
        if league.places_by != "share" or played >= least:
            merits[name] = figure, won, -played, -Fraction(sum(side.record for side in career), played)
    return frozenset(name for name in merits if merits[name] == max(merits.values()))


def _chief_goats(careers):
    shame = {name: (sum(side.goat for side in career), -len(career)) for name, career in careers.items()}
    return frozenset(name for name in shame if shame[name] == max(shame.values()))
