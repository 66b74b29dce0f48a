"""The table's chat."""

from app.store.records import MessageKind
from app.tables.seats.permissions import Actor
from app.tables.table import Table
from app.tables.validation import clean_message


def say(actor: Actor, text: str) -> Table:
    return actor.table.with_message(MessageKind.CHAT, actor.signature, clean_message(text))
