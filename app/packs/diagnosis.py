"""Finds all the faults of a draft at once, where an upload stops at the first kind.

Each table is checked by itself. The checks across tables then run on the sound ones, so that a fault is not reported
again as the faults that follow from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from pydantic import BaseModel, TypeAdapter, ValidationError

from app.packs.document import Document, fault_of
from app.packs.examples import EXAMPLES
from app.packs.faults import Fault, Keys, not_one_of, unknown
from app.packs.playability import FaultAt, unplayable
from app.packs.reading import document_of, standard_text
from app.packs.schema import (
    PACK_FORMATS,
    TABLES_OF_FORMAT_2,
    CardTable,
    PackFile,
    missing_boards,
    repeated_ids,
    wrong_sizes,
)
from app.packs.specials import SpecialTable
from app.packs.warnings import long_steps, shapes_in_comments, shared_names
from app.rules.cards import SPECIALS, STAGES, Kind
from app.rules.pack import Pack

# The keys that hold a list of tables, with the model of one such table.
LISTS: dict[str, type[BaseModel]] = {
    key: get_args(field.annotation)[0]
    for key, field in PackFile.model_fields.items()
    if get_origin(field.annotation) is list
}
MOST_FINDINGS = 1000


class Diagnosis(NamedTuple):
    """Each has the whole path to its value, and they come in the order of a pack's tables."""

    faults: tuple[FaultAt, ...]
    warnings: tuple[FaultAt, ...] = ()


def diagnose(document: Document) -> Diagnosis:
    """A pack has no faults exactly when it can be uploaded."""
    assert isinstance(document.tables, dict)
    check = _Check(document.tables)
    comments = [FaultAt(("tiles",), fault) for _, fault in shapes_in_comments(document.text)]
    return Diagnosis(_in_order(check.faults), _in_order(check.warnings + comments))


def _in_order(found: list[FaultAt]) -> tuple[FaultAt, ...]:
    ranks: dict[object, int] = {key: rank for rank, key in enumerate(PackFile.model_fields)}

    def place(each: FaultAt) -> tuple[int, int]:
        key, index = (*each.keys, None, None)[:2]
        return ranks.get(key, -1), index if isinstance(index, int) else -1

    return tuple(sorted(found, key=place)[:MOST_FINDINGS])


@cache
def _adapter(key: str) -> TypeAdapter[Any]:
    """A list's adapter checks only the list itself, since its items are checked one by one."""
    field = PackFile.model_fields[key]
    kind: Any = list[dict[str, Any]] if key in LISTS else field.annotation
    return TypeAdapter(Annotated[kind, *field.metadata] if field.metadata else kind)


@cache
def _standard() -> PackFile:
    return PackFile.model_validate(document_of(standard_text()).tables)


def _stand_in(key: str, index: int, fields: dict[str, Any]) -> BaseModel:
    """Takes the place of a faulty card, so that it still counts for its stage, and its id can still be named."""
    id = str(fields.get("id") or f"{key}:{index}").strip()
    stage = next((each for each in STAGES if str(each) == str(fields.get("stage"))), 1)
    if key == "card":
        return CardTable.model_construct(id=id, name=id, stage=stage, kind=Kind.SERVICE, shape="#")
    kind = fields["kind"] if fields.get("kind") in SPECIALS.values() else Kind.POLICY
    return SpecialTable.model_construct(id=id, name=id, stage=stage, kind=kind, clauses=[])


class _Check:
    def __init__(self, tables: dict[str, Any]) -> None:
        self.faults: list[FaultAt] = []
        self.warnings: list[FaultAt] = []
        self._tables = tables
        self._check_top_level()
        self._values = {key: self._value(key) for key in PackFile.model_fields if key not in LISTS}
        # The sound items of each list, by their index in the file.
        self._items = {key: dict(self._sound_items(key)) for key in LISTS}
        self._check_ids()
        self._check_boards()
        self._check_play()

    def _add(self, keys: Keys, fault: Fault) -> None:
        self.faults.append(FaultAt(keys + fault.keys, fault))

    def _add_all(self, keys: Keys, error: ValidationError) -> None:
        for each in error.errors(include_url=False):
            each["loc"] = keys + tuple(key for key in each["loc"] if key != "[key]")
            self._add(each["loc"], fault_of(each, EXAMPLES))

    def _has_fault(self, *keys: str) -> bool:
        return any(each.keys[0] in keys for each in self.faults)

    def _check_top_level(self) -> None:
        for key in self._tables:
            if key not in PackFile.model_fields:
                self._add((key,), unknown(key, PackFile.model_fields))
        found = self._tables.get("format")
        if isinstance(found, int) and found not in PACK_FORMATS:
            self._add(("format",), not_one_of(found, PACK_FORMATS))
        for key in TABLES_OF_FORMAT_2:
            if found == 1 and key in self._tables:
                self._add(("format",), Fault("[[%(table)s]] needs format = 2, and this pack has format = 1", table=key))

    def _value(self, key: str) -> Any:  # noqa: ANN401
        """Returns None for a value that is left out or has a fault."""
        if key in self._tables:
            try:
                return _adapter(key).validate_python(self._tables[key])
            except ValidationError as error:
                self._add_all((key,), error)
        elif PackFile.model_fields[key].is_required():
            self._add((key,), Fault("it is missing. For example: %(example)s", example=EXAMPLES[key]))
        return None

    def _sound_items(self, key: str) -> Iterator[tuple[int, Any]]:
        if key in ("board", "scenario") and self._tables.get(key, []) == []:
            self._add((key,), Fault("a pack needs at least one, and this one has none yet"))
            return
        for index, fields in enumerate(self._value(key) or ()):
            try:
                yield index, LISTS[key].model_validate(fields)
            except ValidationError as error:
                self._add_all((key, index), error)
                if key in ("card", "special"):
                    yield index, _stand_in(key, index, fields)

    def _sound(self, key: str) -> list[Any]:
        return list(self._items[key].values())

    def _in_file(self, keys: Keys) -> Keys:
        """Turns a path that counts only the sound items into one that counts all."""
        if keys[0] in LISTS and len(keys) > 1:
            return keys[0], list(self._items[str(keys[0])])[int(keys[1])], *keys[2:]
        return keys

    def _set_aside(self, faults: Iterable[Fault]) -> None:
        """Records the faults, and keeps their items out of the further checks. Cards stay, so that they count."""
        for keys, fault in [(self._in_file(fault.keys), fault.at()) for fault in faults]:
            self._add(keys, fault)
            if keys[0] in LISTS and keys[0] not in ("card", "special"):
                self._items[str(keys[0])].pop(int(keys[1]), None)

    def _check_ids(self) -> None:
        # The Big Tiles come first, so that a repeated id is the fault of the card, which can be edited.
        box = self._values["big_tiles"]
        cards: dict[Keys, Sequence[Any]] = (
            {("big_tiles", "tile"): box.tile, ("big_tiles", "promise"): box.promise} if box else {}
        )
        self._set_aside(repeated_ids("card", cards | {(key,): self._sound(key) for key in ("card", "special")}))
        for key in ("board", "scenario", "commission"):
            self._set_aside(repeated_ids(key, {(key,): self._sound(key)}))

    def _check_boards(self) -> None:
        self._set_aside(wrong_sizes([each.board() for each in self._sound("board")]))
        written = self._tables.get("board")
        ids = (
            [str(each.get("id", "")).strip() for each in written if isinstance(each, dict)]
            if isinstance(written, list)
            else []
        )
        self._set_aside(missing_boards(self._sound("scenario"), ids))
        # A scenario is checked once all the boards that it may use are sound.
        if self._has_fault("board"):
            sound = {board.id.lower() for board in self._sound("board")}
            self._items["scenario"] = {
                index: scenario
                for index, scenario in self._items["scenario"].items()
                if scenario.layout and all(at.board.lower() in sound for at in scenario.layout)
            }

    def _pack(self) -> Pack:
        """The standard pack lends its limits and tiles in place of faulty ones."""
        values = {key: self._values[key] for key in ("name", "big_tiles")}
        values |= {
            key: getattr(_standard(), key) if self._values[key] is None else self._values[key]
            for key in ("limits", "tiles")
        }
        while True:
            fields: dict[str, Any] = values | {key: self._sound(key) for key in LISTS}
            try:
                return PackFile.model_construct(**fields).pack()
            except Fault as fault:
                # A commission does not suit the rest of the pack. The next try is made without it.
                self._set_aside([fault])

    def _check_play(self) -> None:
        if self._has_fault("limits", "big_tiles", "chapter"):
            self._items["commission"] = {}
        pack = self._pack()
        for keys, fault in unplayable(pack):
            self._add(self._in_file(keys + fault.keys), fault.at())
        if not self._has_fault("limits"):
            self.warnings += [FaultAt(self._in_file(keys), fault) for keys, fault in long_steps(pack)]
        parts = {"card": pack.cards, "special": pack.specials}
        self.warnings += shared_names(
            (self._in_file((key, at)), card) for key, cards in parts.items() for at, card in enumerate(cards)
        )
