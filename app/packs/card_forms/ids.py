"""Makes a card's id from its name."""

import re
import unicodedata
from itertools import count

from app.packs.card_forms.controls import value_at
from app.packs.drafting import Contents
from app.packs.fields import LONGEST_NAME


def ids_in_use(contents: Contents, but: tuple[str, int] | None = None) -> set[str]:
    """Cards, special cards, Big Tiles and promises share their ids. `but` is the part and index of one to leave out."""
    lists = {part: contents.items(part) for part in ("card", "special")}
    lists |= {key: value_at(contents.tables, ("big_tiles", key)) for key in ("tile", "promise")}
    return {
        str(value_at(item, ("id",)) or "").strip().lower()
        for part, items in lists.items()
        if isinstance(items, list)
        for index, item in enumerate(items)
        if (part, index) != but
    }


def new_id(name: str, fallback: str, in_use: set[str]) -> str:
    """`fallback` stands in for a name that has no Latin letters or digits."""
    letters = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", name).casefold())
    stem = "-".join(re.findall("[a-z0-9]+", letters)) or fallback
    endings = (f"-{number}" if number > 1 else "" for number in count(1))
    ids = (stem[: LONGEST_NAME - len(ending)].rstrip("-") + ending for ending in endings)
    return next(each for each in ids if each not in in_use)
