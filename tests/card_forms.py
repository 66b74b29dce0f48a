"""Reads a card's form as a browser would send it."""

from collections import defaultdict
from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self):
        super().__init__()
        self.values, self.select = defaultdict(list), None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option" and (self.select not in self.values or "selected" in given):
            self.values[self.select] = [given["value"]]
        elif tag == "input" and (given.get("type") not in ("radio", "checkbox") or "checked" in given):
            self.values[given["name"]].append(given.get("value", "on"))


def sent_by(markup):
    fields = _Fields()
    fields.feed(markup)
    return dict(fields.values)


def form_on(page):
    return sent_by(page.split('id="card-form"')[1].split("</form>")[0])
