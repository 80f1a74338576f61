"""Submits an admin page as a browser would: with every field that the page shows."""

import html
import re
import secrets
from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.values, self._open = {}, None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name = given.get("name")
        if tag == "input" and name and given.get("type") != "submit":
            if given.get("type") not in ("checkbox", "radio") or "checked" in given:
                self.values.setdefault(name, []).append(given.get("value", "on" if "checked" in given else ""))
        elif tag in ("select", "textarea"):
            self._open = tag, name
        elif tag == "option" and ("selected" in given or self._open[1] not in self.values):
            self.values[self._open[1]] = [given["value"]]

    def handle_data(self, text):
        if self._open and self._open[0] == "textarea":
            self.values[self._open[1]] = [text.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self._open = None


def fields_of(reply):
    return _Fields(reply.text).values


def submit(person, address, changes=(), *, page=None):
    """Each is a press of its own, unless `changes` gives two the same `once`."""
    fields = fields_of(page or person.get(address)) | {"once": secrets.token_hex()}
    return person.post(address, fields | dict(changes))


def words_of(reply, part="content"):
    """What a person reads from the element with this id to the end of its section, or else of the page."""
    markup = reply.text.split(f'id="{part}"', 1)[1].split(">", 1)[1]
    markup = markup if part == "content" else markup.split("</section>")[0]
    inline = re.sub(r"</?(bdi|span|strong|a|code|mark)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", inline)).split())


def address_of(row, view="change"):
    return f"/admin/{row._meta.app_label}/{row._meta.model_name}/{row.pk}/{view}/"


def messages_of(person, reply):
    """What the page that a POST redirects to says about it."""
    assert reply.status_code == 302, words_of(reply)
    return " ".join(str(message) for message in person.get(reply.url).context["messages"])
