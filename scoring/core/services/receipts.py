"""Saving a form that may be stale or sent again. Call these inside `writing`."""

from uuid import UUID

from django.utils.translation import gettext as _

from scoring.core.errors import Refusal
from scoring.core.services.shown_values import Edit, Seen, Values
from scoring.models import League


class Clash(Refusal):
    def __init__(self, edit: Edit) -> None:
        super().__init__(_("This was changed meanwhile, so nothing was saved. Look, and save again."))
        self.edit = edit


class UndoneSince(Refusal):
    """The form is a repeat, and doing it again would undo a later change."""

    def __init__(self) -> None:
        super().__init__(_("This was done before, and has been changed since. It was not done again."))


def reconcile(league: League, seen: Seen, typed: Values, stored: Values) -> Edit:
    """The caller must store the edit's values."""
    edit = seen.compare(typed, stored, _saved_by(league, seen))
    if edit.clashes:
        raise Clash(edit)
    _keep_receipt(league, seen.showing(typed))
    return edit


def is_repeat(league: League, seen: Seen, typed: Values) -> bool:
    """Whether this copy of the form has saved just this before. If not, the caller must save it now."""
    if was_saved(league, seen, typed):
        return True
    _keep_receipt(league, seen.showing(typed))
    return False


def was_saved(league: League, seen: Seen, typed: Values) -> bool:
    """The same question with no duty to save. It only reads, so it may be asked outside `writing`."""
    return _saved_by(league, seen) == seen.showing(typed)


def was_done(league: League, action_id: UUID) -> bool:
    """Whether this item of an outbox was carried out before. If not, the caller must do it now."""
    return is_repeat(league, Seen(action_id.hex, {}), {})


def note_action(league: League, action_id: UUID) -> None:
    _keep_receipt(league, Seen(action_id.hex, {}))


def is_noted(league: League, action_id: UUID) -> bool:
    return was_saved(league, Seen(action_id.hex, {}), {})


def _saved_by(league: League, seen: Seen) -> Seen | None:
    receipt = league.receipts.filter(form_digest=seen.form_digest).first()
    return Seen(seen.form_id, receipt.marks) if receipt else None


def _keep_receipt(league: League, saved: Seen) -> None:
    league.receipts.update_or_create(form_digest=saved.form_digest, defaults={"marks": saved.marks})
