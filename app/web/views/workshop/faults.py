"""A draft's faults and warnings in words, each with the address of its field."""

import re
from typing import NamedTuple

from app.packs.drafting import Contents
from app.packs.faults import Keys, quoted
from app.packs.playability import FaultAt
from app.packs.remedies import Remedy, remedy_for
from app.store.drafts import Description
from app.tables.seats.shown_names import isolated
from app.web.language import N_, _
from app.web.wording.names import pack_name

# Below a draft's address: the tab that shows each top-level key, and where an item's own page is, before its index.
TAB_PATHS = {
    "card": "",
    "special": "",
    "board": "/boards",
    "scenario": "/scenarios",
    "tiles": "/tiles",
    "limits": "/tiles",
}
PAGES_OF_ITEMS = {"card": "/cards", "special": "/specials", "board": "/boards", "scenario": "/scenarios"}

_SUBJECTS = {
    "card": N_("Cards"),
    "special": N_("Special cards"),
    "board": N_("Boards"),
    "scenario": N_("Scenarios"),
    "tiles": N_("Tiles"),
    "limits": N_("The ends of the tracks"),
    "level": N_("Levels"),
    "chapter": N_("Chapters"),
    "commission": N_("Commissions"),
    "big_tiles": N_("Big Tiles"),
}
_REMOVALS = {
    "level": N_("Remove the level %(name)s"),
    "chapter": N_("Remove the chapter %(name)s"),
    "commission": N_("Remove the commission %(name)s"),
}


class FaultLine(NamedTuple):
    keys: Keys
    # Such as "Cards", "Clinic" and "effects / power". The last two may be empty.
    subject: str
    item: str
    field: str
    sentence: str
    is_warning: bool
    # Where it can be mended, below the draft's address. None if no form can.
    path: str | None
    # The words on a button that mends it, if it has one.
    remedy: str | None


def field_id(*keys: str | int) -> str:
    """The id of the field for a value, given by its path inside its item, such as "field-effects-power"."""
    return "-".join(["field", *(re.sub(r"\W", "_", str(key), flags=re.ASCII) for key in keys)])


def item_name(contents: Contents, part: str, index: int) -> str:
    """Names an item that may have no name, or even no id."""
    fields = items[index] if index < len(items := contents.items(part)) else {}
    names = (str(fields.get(key, "")).strip() for key in ("name", "id"))
    return pack_name(quoted(next(filter(None, names), f"#{index + 1}"))[:80])


def described(description: Description) -> str:
    return _(description.sentence) % {name: isolated(str(value)) for name, value in description.figures.items()}


def remedy_description(contents: Contents, remedy: Remedy) -> Description:
    if remedy.key == "format":
        return Description(N_("Use the newest format"))
    if remedy.key == "big_tiles":
        return Description(N_("Remove the Big Tiles"))
    if isinstance(remedy.inner, int):
        return Description(_REMOVALS[remedy.key], {"name": item_name(contents, remedy.key, remedy.inner)})
    return Description(N_("Remove “%(name)s”"), {"name": quoted(remedy.inner or remedy.key)})


def _path(keys: Keys) -> str | None:
    match keys:
        case (str(part), int(index), *inner) if part in PAGES_OF_ITEMS:
            return f"{PAGES_OF_ITEMS[part]}/{index}" + (f"#{field_id(*inner)}" if inner else "")
        case ("tiles" | "limits", *_inner):
            return f"/tiles#{field_id(*keys)}"
        case ("card",):
            return "/cards/new"
        case ("name",):
            return "#rename"
    return TAB_PATHS.get(str(keys[0])) if keys else None


def _sentence(found: FaultAt) -> str:
    """A commission has no form, so a card that it misses was not mistyped there, but removed or given another id."""
    match found.keys:
        case ("commission", _index, "exchange" | "news", *_inner) if word := found.fault.figures.get("word"):
            return _(
                "It starts with the card “%(id)s”, and no card has that id. Give one that id, or remove the commission"
            ) % {"id": word}
    return found.fault.worded(_)


def fault_line(contents: Contents, found: FaultAt, is_warning: bool) -> FaultLine:
    keys, item = found.keys, ""
    subject = _(_SUBJECTS.get(str(keys[0]) if keys else "", N_("The pack")))
    inner = keys[1:] if keys and keys[0] in _SUBJECTS else keys
    if inner and isinstance(inner[0], int):
        item, inner = item_name(contents, str(keys[0]), inner[0]), inner[1:]
    remedy = None if is_warning else remedy_for(contents, keys)
    sentence = _sentence(found)
    return FaultLine(
        keys,
        subject,
        item,
        " / ".join(quoted(key + 1 if isinstance(key, int) else key) for key in inner),
        sentence[:1].upper() + sentence[1:],
        is_warning,
        None if remedy else _path(keys),
        described(remedy_description(contents, remedy)) if remedy else None,
    )
