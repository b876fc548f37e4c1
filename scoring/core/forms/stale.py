"""Telling someone that what their form showed has changed since."""

from datetime import date, time

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.core.forms.fields import Form
from scoring.core.services.receipts import Clash
from scoring.core.services.shown_values import Edit, Seen, Values


def seen_in(request: HttpRequest, name: str = "seen") -> Seen:
    """What the posted form showed. A post that does not say is refused."""
    return Seen.read(request.POST.get(name, ""))


def seen_for(request: HttpRequest, shown: Values) -> Seen:
    """For a view that both opens a form, showing these values, and takes it."""
    return seen_in(request) if request.method == "POST" else Seen.of(shown)


def report_saved(request: HttpRequest, form: Form, edit: Edit) -> None:
    messages.success(request, " ".join([_("Saved."), *_kept(form, edit)]))


def show_changes(form: Form, edit: Edit) -> Seen:
    """Keeps what was typed, and brings the rest of the form up to date. Returns what it shows now."""
    form.refill({key: edit.stored[key] for key in edit.kept})
    form.add_error(None, "\n".join([str(Clash(edit)), *_kept(form, edit)]))
    for key in edit.clashes:
        now = _in_words(form.fields[key], edit.stored[key])
        form.add_error(key, _("Meanwhile this became “%s”. Save again to put yours in its place.") % now)
    return Seen.of(edit.stored)


def _kept(form: Form, edit: Edit) -> list[str]:
    changes = [f"{form[key].label} — {_in_words(form.fields[key], edit.stored[key])}" for key in edit.kept]
    return [_("These later changes stay: %s.") % "; ".join(changes)] if changes else []


def _in_words(field: forms.Field, value: object) -> str:
    if isinstance(field, forms.ChoiceField):
        choices = dict(field.widget.choices)
        return str(choices.get("", _("left blank")) if value is None else choices.get(value, value))
    match value:
        case bool():
            return _("yes") if value else _("no")
        case date():
            return f"{value:%d.%m.%Y}"
        case time():
            return f"{value:%H:%M}"
        case None | "":
            return _("left blank")
    return str(value)
