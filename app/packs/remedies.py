"""How the workshop mends a fault in a part of a pack for which it has no form: mostly by removing that part."""

from typing import NamedTuple, cast, get_args

from app.packs.diagnosis import LISTS
from app.packs.drafting import Contents
from app.packs.editing import PackEditor, Part
from app.packs.faults import Keys
from app.packs.fields import ZoneName
from app.packs.schema import PACK_FORMATS, LimitsTable, PackFile

_CARRIED_LISTS = ("level", "chapter", "commission")
_KEYS_IN = {"tiles": get_args(ZoneName), "limits": tuple(LimitsTable.model_fields)}


class Remedy(NamedTuple):
    """Removes a top-level key, or one item or key in it. The key "format" is set to the newest format instead."""

    key: str
    inner: str | int | None = None

    def apply(self, editor: PackEditor) -> None:
        if self.key == "format":
            editor.set_format(PACK_FORMATS[-1])
        elif isinstance(self.inner, int):
            editor.remove(cast(Part, self.key), self.inner)
        else:
            editor.drop(self.key, self.inner)


def remedy_for(contents: Contents, keys: Keys) -> Remedy | None:
    """`keys` is the path to a fault. Returns None if a form can mend it."""
    if not keys:
        return None
    key, inner = str(keys[0]), keys[1] if len(keys) > 1 else None
    is_malformed_list = key in LISTS and contents.tables.get(key, []) != contents.items(key)
    if key in ("format", "big_tiles") or key not in PackFile.model_fields or is_malformed_list:
        return Remedy(key)
    if key in _CARRIED_LISTS or (key in _KEYS_IN and inner is not None and inner not in _KEYS_IN[key]):
        return Remedy(key, inner)
    return None
