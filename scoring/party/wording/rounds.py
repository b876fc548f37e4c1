"""A round and its working, in words."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.rules.hands import Hand
from scoring.rules.lead import leader_of
from scoring.rules.notes import Doubt, Note
from scoring.rules.replay import Tally
from scoring.rules.rounds import Entry, Round, Table
from scoring.rules.settings import Lead, Rules, ThresholdRule
from scoring.rules.step import Fate, Score, Step, Working

Seats = Sequence[Sequence[str]]
NO_RECORD = "—"


def side_label(names: Sequence[str]) -> str:
    return " + ".join(names)


def record_text(records: Sequence[int] | None, side: int) -> str:
    return str(records[side]) if records else NO_RECORD


def records_text(records: Sequence[int] | None) -> str:
    return " : ".join(map(str, records)) if records else _("no records")


def ending_label(out: int | None, seat: int | None, seats: Seats) -> str:
    if out is None:
        return _("Fish")
    return _("Out: %s") % _player_or_side(out, seat, seats)


def lead_label(rules: Rules, tally: Tally, seats: Seats) -> str:
    """Empty where the lead goes by rounds that were written on paper."""
    if leader := leader_of(rules, tally):
        return _("Leads: %s") % _player_or_side(leader.side, leader.seat, seats)
    is_unknown = rules.lead is Lead.WINNER and tally.start != Score.blank(len(seats))
    return "" if is_unknown else _("Leads: the lowest double")


def entry_text(entry: Entry) -> str:
    return " + ".join(map(str, entry))


def holder_label(played: Round, side: int, seats: Seats) -> str:
    """Whose hand a side's entry is. What is left with the side that went out is the partner's."""
    if side == played.out and played.seat is not None and len(seats[side]) == 2:
        return seats[side][1 - played.seat]
    return side_label(seats[side])


def describe_round(played: Round, seats: Seats) -> str:
    hands = [
        f"{holder_label(played, side, seats)}: {entry_text(entry)}"
        for side, entry in enumerate(played.hands)
        if entry
    ]
    return f"{ending_label(played.out, played.seat, seats)} · {'; '.join(hands)}"


def goats_line(labels: Sequence[str]) -> str:
    return (_("Goats: %s") if len(labels) > 1 else _("Goat: %s")) % "; ".join(labels)


def describe_result(tally: Tally, seats: Seats) -> list[str]:
    """The result in lines, to paste into a chat or print in a terminal."""
    if tally.records:
        lines = [f"{side_label(names)}: {record}" for names, record in zip(seats, tally.records, strict=True)]
    else:
        lines = [_("Nobody kept the records.")]
    if tally.goats:
        lines.append(goats_line([side_label(seats[side]) for side in tally.goats]))
    if tally.winners:
        winners = "; ".join(side_label(seats[side]) for side in tally.winners)
        lines.append((_("Dry win: %s") if tally.is_dry(tally.winners[0]) else _("Win: %s")) % winners)
    return lines


def explain_working(step: Step, side: int, rules: Rules, table: Table) -> str:
    working = step.workings[side]
    if working.fate is Fate.WON:
        return _explain_win(step, side)
    if working.fate is Fate.REDEALT:
        return _("%d in hand. A tie is redealt, so nothing is written.") % working.worth

    terms = _own_terms(step.played, side, rules, table) + _added_terms(working)
    points = working.worth if working.fate is Fate.CARRIED else working.points
    sum_ = " ".join(terms)
    values = {"sum": sum_ if sum_ == str(points) else f"{sum_} = {points}", "threshold": rules.threshold}
    if working.fate is Fate.WRITTEN:
        records = f"{step.before.written[side]}\xa0→\xa0{step.after.written[side]}"
        return _("%(sum)s written: %(records)s") % {"sum": values["sum"], "records": records}
    if working.fate is Fate.CARRIED:
        return _("%(sum)s carried: the fish is tied") % values
    if working.fate is Fate.DROPPED:
        return _("%(sum)s not written: under %(threshold)d") % values
    if rules.threshold_rule is ThresholdRule.OPENING:
        return _("%(sum)s remembered until one penalty reaches %(threshold)d") % values
    return _("%(sum)s remembered: under %(threshold)d") % values


def explain_note(note: Note, seats: Seats) -> str:
    values = {"pips": note.pips, "side": "" if note.side is None else side_label(seats[note.side])}
    if note.doubt is Doubt.ODD_FISH:
        return (
            _("The hands add up to %(pips)d, but a fish is always even. Miscounted, or a tile missing?")
            % values
        )
    if note.doubt is Doubt.HUGE_HAND:
        return _("%(side)s: %(pips)d is next to impossible. A slip of the finger?") % values
    if note.doubt is Doubt.EMPTY_PAIR:
        return _("%(side)s: a pair can hardly hold 0. Count again?") % values
    return _("Two players hold 0, but the set has only one 0-0.")


def remembered_label(points: int) -> str:
    return ngettext("%d remembered", "%d remembered", points) % points


def carried_label(points: int) -> str:
    return ngettext("%d carried", "%d carried", points) % points


def _player_or_side(side: int, seat: int | None, seats: Seats) -> str:
    return side_label(seats[side]) if seat is None else seats[side][seat]


def _explain_win(step: Step, side: int) -> str:
    working = step.workings[side]
    if step.played.out != side:
        said = _("Lightest hand: %d.") % working.worth
    elif step.played.hands[side]:
        said = _("Left with the partner: %d.") % working.worth
    else:
        said = _("Went out.")
    if working.burnt:
        burnt = ngettext("The win burns %d remembered.", "The win burns %d remembered.", working.burnt)
        return f"{said} {burnt % working.burnt}"
    return said


def _own_terms(played: Round, side: int, rules: Rules, table: Table) -> list[str]:
    if played.is_pair_total(side, table):
        return [str(played.pips(side))]
    return [" + ".join(_hand_term(hand, rules) for hand in played.hands[side])]


def _hand_term(hand: Hand, rules: Rules) -> str:
    worth = hand.worth(rules)
    if worth == hand.pips:
        return str(worth)
    return _("%(worth)d for the lone %(tile)s") % {"worth": worth, "tile": "6-6" if hand.pips else "0-0"}


def _added_terms(working: Working) -> list[str]:
    penalty = working.penalty
    if penalty is None:
        return []
    terms = []
    if penalty.winners:
        terms += ["+" if penalty.winners > 0 else "−", _("%d of the lightest hand") % abs(penalty.winners)]
    if penalty.partner:
        terms += ["+", _("%d of the winner’s partner") % penalty.partner]
    if working.recalled:
        terms += ["+", remembered_label(working.recalled)]
    if penalty.carried:
        terms += ["+", carried_label(penalty.carried)]
    return terms
