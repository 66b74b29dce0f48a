"""The notes that the script puts on cards in the hands."""

from typing import Literal, TypedDict

from app.rules.payoff_changes import PayoffChanges
from app.web.wording.payoffs import Notes


class CardMark(TypedDict):
    card: str
    # The class that the card's row gets.
    kind: Literal["unlocked", "spoiled", "pays-here"]
    note: str


def marks_of(changes: PayoffChanges, notes: Notes) -> list[CardMark]:
    return [
        CardMark(card=each.card.id, kind="unlocked", note=notes.unlocked)
        if each.unlocked
        else CardMark(card=each.card.id, kind="spoiled", note=notes.spoiled)
        for each in changes
    ]
