"""A page's forms, filled in and sent as a browser without scripts would."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit


@dataclass(frozen=True)
class PageForm:
    action: str
    fields: dict = field(default_factory=dict)
    texts: tuple = ()  # The names of the fields that people type into.

    def typed(self, **values):
        """None clears a tick."""
        fields = {name: value for name, value in (self.fields | values).items() if value is not None}
        return replace(self, fields=fields)

    def send(self, client, **options):
        return client.post(self.action, self.fields, **options)


def form_in(page, action=None):
    """The form that this answer shows for an address, by default its own. Its main button is tapped."""
    here = page.wsgi_request.get_full_path()
    reader = _Reader()
    reader.feed(page.text)
    for form, button in sorted(reader.buttons, key=lambda each: "primary" not in each[1].get("class", "")):
        attributes, fields = reader.forms[form], reader.fields[form]
        target = urljoin(here, button.get("formaction") or attributes.get("action") or "")
        if attributes.get("method") == "post" and urlsplit(target).path == urlsplit(action or here).path:
            tapped = {button["name"]: button.get("value", "")} if "name" in button else {}
            return PageForm(target, fields | tapped, tuple(reader.texts[form]))
    raise AssertionError(f"{here} has no form for {action or here}")


def language_switch_in(page):
    reader = _Reader()
    reader.feed(page.text)
    return PageForm(reader.forms["language"]["action"], reader.fields["language"])


def open_form(client, page, action=None):
    return form_in(client.get(page), action)


def confirm(question, **options):
    """Says yes to the page that asks before a big change."""
    return form_in(question).send(question.client, **options)


def said(page):
    return [str(message) for message in page.context["messages"]]


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.fields, self.buttons = {}, defaultdict(dict), []
        self.texts = defaultdict(list)
        self.form = self.select = self.textarea = None

    def handle_starttag(self, tag, attrs):
        given = {name: value or "" for name, value in attrs}
        if tag == "form":
            self.form = given.get("id", len(self.forms))
            self.forms[self.form] = given
        elif tag == "button" and given.get("type") != "button":
            if (form := given.get("form", self.form)) is not None:
                self.buttons.append((form, given))
        else:
            form = given.get("form", self.form)
            self._read_field(tag, given, self.fields[form])
            if tag == "input" and (given.get("type") == "text" or "inputmode" in given):
                self.texts[form].append(given["name"])

    def _read_field(self, tag, given, fields):
        name, kind = given.get("name"), given.get("type")
        if tag == "input" and name and kind in ("checkbox", "radio"):
            if "checked" in given:
                fields[name] = given.get("value", "on")
        elif tag == "input" and name and kind != "file":
            fields[name] = given.get("value", "")
        elif tag == "textarea":
            self.textarea, fields[name] = name, ""
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and ("selected" in given or self.select not in fields):
            fields[self.select] = given.get("value", "")

    def handle_data(self, data):
        if self.textarea:
            self.fields[self.form][self.textarea] += data.removeprefix("\n")

    def handle_endtag(self, tag):
        if tag in ("form", "select", "textarea"):
            setattr(self, tag, None)
