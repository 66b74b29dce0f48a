"""The log and the chat beside the table."""

from dataclasses import dataclass

from markupsafe import Markup

from app.store.records import Message
from app.tables.play.history import Entry
from app.web.templating import macro
from app.web.views.inputs import TemplateInput
from app.web.views.log_lines import FEED_LENGTH, LogLine, in_order


@dataclass(frozen=True)
class Feed(TemplateInput):
    template = "parts/feed.html"
    entries: tuple[Entry, ...]
    in_force: tuple[Entry, ...]
    messages: tuple[Message, ...]
    names: tuple[str, ...]

    def added_to(self, shown: "Feed") -> Markup | None:
        """The lines to append to a page that shows an earlier feed.

        None means that the page needs the whole feed: its lines read differently now, or are all out of view.
        """
        entries = self.entries[len(shown.entries) :]
        if shown.names != self.names or len(entries) > FEED_LENGTH or not all(entry.events for entry in entries):
            return None
        last = shown.messages[-1].number if shown.messages else 0
        messages = [message for message in self.messages[-FEED_LENGTH:] if message.number > last]
        items = in_order([LogLine(entry, taken_back=False) for entry in entries], messages)
        return macro("macros/log.html", "further_lines")(items, self.names) if items else None
