"""An import's pages, used as a browser without scripts would."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.html import escape

from scoring.models import League
from scoring.party.queries.sheet import sheets_in_order
from tests.page_forms import form_in, open_form


def choose(client, content, league=None):
    form = open_form(client, f"{league.get_absolute_url() if league else '/'}import/")
    content = content.encode() if isinstance(content, str) else content
    return form.typed(file=SimpleUploadedFile("notebook", content)).send(client)


def tap_main(page, fields=None):
    return form_in(page).typed(**(fields or {})).send(page.client)


def update_preview(page, fields):
    return tap_main(page, fields | {"import": None})


def step(page):
    return page.templates[0].name.removeprefix("transfer/").removesuffix(".html")


def stored(league):
    """Each party as a line, such as `2026-05-09 18:30 A+C B+D 104:57`, or ending in `goat 1`."""
    league = League.objects.get(pk=league.pk)
    return [
        line(sheet.party.when, sheet.seats, sheet.result, sheet.goat)
        for sheet in sheets_in_order(league.parties.filter(deleted=False), league)
    ]


def line(when, seats, records, goat):
    result = ":".join(map(str, records)) if records else f"goat {goat}"
    return f"{str(when)[:16]} {' '.join(map('+'.join, seats))} {result}"


def answer(page, *answers):
    """Gives one answer to each question on the page, in their order. A list is what each column is."""
    fields = {}
    for card, said in zip(page.context["cards"], answers, strict=True):
        question = card.question
        is_choice = isinstance(said, str) and said in question.choices
        field = f"answer-{question.key}" if is_choice else f"typed-{question.key}"
        assert f'name="{escape(field)}"' in page.text
        fields |= {f"answer-{question.key}": None, field: said}
    return tap_main(page, fields)
