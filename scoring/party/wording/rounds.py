"""A round and its working, in words."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.rules.hands import Hand
from scoring.rules.lead import leader_of
from scoring.rules.notes import Doubt, Note
from scoring.rules.replay import Tally, has_ended
from scoring.rules.rounds import Entry, Round, Table
from scoring.rules.settings import Lead, Rules, ThresholdRule
from scoring.rules.step import Fate, Score, Step, Working

Seats = Sequence[Sequence[str]]
NO_RECORD = "—"


def side_label(names: Sequence[str]) -> str:
    return " + ".join(names)


def labelled(seats: Seats) -> tuple[tuple[str, ...], ...]:
    """The names to show. Where nobody is named, each side has one word, however many sit on it."""
    if any(seats):
        return tuple(map(tuple, seats))
    words = (
        [_("We"), _("They")]
        if len(seats) == 2
        else [_("Player %d") % (side + 1) for side in range(len(seats))]
    )
    return tuple((word,) for word in words)


def record_text(records: Sequence[int] | None, side: int) -> str:
    return str(records[side]) if records else NO_RECORD


def records_text(records: Sequence[int] | None) -> str:
    return " : ".join(map(str, records)) if records else _("no records")


def ending_label(out: int | None, seat: int | None, seats: Seats) -> str:
    if out is None:
        return _("Fish")
    return _("Out: %s") % _player_or_side(out, seat, seats)


def round_label(played: Round, seats: Seats) -> str:
    label = ending_label(played.out, played.seat, seats)
    return _("%(ending)s, on %(tile)s") % {"ending": label, "tile": played.last} if played.last else label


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
    return f"{round_label(played, seats)} · {'; '.join(hands)}"


def goats_line(labels: Sequence[str]) -> str:
    return (_("Goats: %s") if len(labels) > 1 else _("Goat: %s")) % "; ".join(labels)


def why_by_goat(tally: Tally) -> str:
    """Empty where the records decide."""
    if tally.records:
        return ""
    if not tally.shown:
        return _("Nobody kept the records.")
    last = tally.steps[-1] if tally.steps else None
    if last and last.is_final and last.winner not in tally.goats:
        return _("Going out on %s ended the party.") % str(last.played.last)
    return _("The table named the goat.")


def describe_result(tally: Tally, seats: Seats) -> list[str]:
    """The result in lines, to paste into a chat or print in a terminal."""
    lines = [f"{side_label(names)}: {total}" for names, total in zip(seats, tally.shown or (), strict=False)]
    if why := why_by_goat(tally):
        lines.append(why)
    if tally.goats:
        lines.append(goats_line([side_label(seats[side]) for side in tally.goats]))
    if tally.winners:
        winners = "; ".join(side_label(seats[side]) for side in tally.winners)
        lines.append((_("Dry win: %s") if tally.is_dry(tally.winners[0]) else _("Win: %s")) % winners)
    return lines


def owner_of_column(step: Step, side: int, rules: Rules) -> int:
    """Whose working stands under this side. Shown as points, only penalties change columns."""
    moves = rules.shows_points(len(step.workings)) and any(each.penalty for each in step.workings)
    return 1 - side if moves else side


def explain_column(step: Step, side: int, rules: Rules, table: Table) -> str:
    owner = owner_of_column(step, side, rules)
    if step.workings[owner].fate is Fate.WON:
        return _explain_win(step, side) if owner == side else _explain_loss(step, side)
    said = _explain_penalty(step, owner, rules, table)
    is_lightest = side == step.winner and step.played.out is None
    return f"{_('Lightest hand: %d.') % step.workings[side].worth} {said}" if is_lightest else said


def remark_on(step: Step, rules: Rules) -> str:
    """Before it is saved."""
    if has_ended(rules, step.before, [step]):
        return _("This round ends the party.")
    if str(step.played.last) in rules.for_sides(len(step.workings)).finishes:
        return _("Under %d: the party goes on.") % rules.threshold
    return ""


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
    return side_label(seats[side]) if seat is None or len(seats[side]) == 1 else seats[side][seat]


def _explain_penalty(step: Step, side: int, rules: Rules, table: Table) -> str:
    working = step.workings[side]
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
    if working.fate is Fate.SPENT:
        return _("%(sum)s not written: it goes on the wipe") % values
    if working.fate is Fate.DROPPED:
        return _("%(sum)s not written: under %(threshold)d") % values
    if rules.threshold_rule is ThresholdRule.OPENING:
        return _("%(sum)s remembered until one round brings %(threshold)d") % values
    return _("%(sum)s remembered: under %(threshold)d") % values


def _explain_win(step: Step, side: int) -> str:
    working = step.workings[side]
    if step.played.out != side:
        said = _("Lightest hand: %d.") % working.worth
    elif step.played.hands[side]:
        said = _("Left with the partner: %d.") % working.worth
    else:
        said = _("Went out.")
    return " ".join([said, *_what_was_cleared(working)])


def _explain_loss(step: Step, side: int) -> str:
    """Shown as points, what a win clears stood in the loser's column."""
    said = _("Left in hand: %d.") % step.workings[side].worth
    return " ".join([said, *_what_was_cleared(step.workings[1 - side])])


def _what_was_cleared(won: Working) -> Iterator[str]:
    if won.wiped:
        yield _("The record is wiped: %s.") % f"{won.wiped}\xa0→\xa00"
    if won.burnt:
        yield ngettext("%d remembered is burnt.", "%d remembered are burnt.", won.burnt) % won.burnt


def _own_terms(played: Round, side: int, rules: Rules, table: Table) -> list[str]:
    if played.is_pair_total(side, table):
        return [str(played.pips(side))]
    return [" + ".join(_hand_term(hand, rules) for hand in played.hands[side])]


def _hand_term(hand: Hand, rules: Rules) -> str:
    worth = hand.worth(rules)
    if worth == hand.pips:
        return str(worth)
    if len(hand.tiles) == 2:
        return _("%d for 0-0 with 6-6") % worth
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
