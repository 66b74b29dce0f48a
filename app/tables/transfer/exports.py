"""A game as one JSON file, with its pack inside and no secret. The format is public: add to it, and never take away."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field, StrictBool, StrictInt

from app.packs.cleanup import curly_quote, decoded, given_twice, straightened
from app.packs.document import Document
from app.packs.faults import Fault, FileError, Keys, Placed, refused
from app.packs.fields import Section
from app.packs.line_numbers import Outline
from app.packs.reading import checked
from app.packs.schema import BoardTable
from app.rules.game_options import NEW_LAND
from app.rules.layouts import MOST_BOARDS_LAID
from app.rules.results import Rating, Reason
from app.rules.setup import HAND_SIZE, RULES_VERSION, boards_of, layout_of
from app.store.moves_json import SentMove
from app.store.records import Stored
from app.tables.errors import TableError
from app.tables.play.playing import MOST_LINES, MOST_MOVES
from app.tables.setup.board_layout import start_problem
from app.tables.setup.create import new_table
from app.tables.setup.new_land import with_boards
from app.tables.setup.option_checks import OPTION_NAMES, with_option
from app.tables.setup.options_as_json import as_json, options_in, with_option_fields
from app.tables.table import Table
from app.tables.transfer.boards import exported_board, faults_of
from app.tables.transfer.branches import Copied, DoesNotReplay, played_up_to, with_bots
from app.tables.validation import clean_deal, clean_name

# Format 2 added `level`, `land`, `boards`, `commission` and the result's `stars`.
EXPORT_FORMAT = 2

_KEYWORDS = ("type", "specials", "modules", "land")
# An example of each field, which the error shows when that field is missing or malformed.
_EXAMPLES = {
    "rules_version": '"rules_version": 1',
    "city": '"city": "Newtown"',
    "players": '"players": [{"name": "Ann"}]',
    "scenario": '"scenario": "intro"',
    "money": '"money": 12',
    "deal": '"deal": "spring"',
    "specials": '"specials": ["roles"]',
    "layout": '"layout": [{"board": "A", "x": 0, "y": 0}]',
    "modules": '"modules": ["airport"]',
    "level": '"level": 3',
    "land": '"land": "new"',
    "commission": '"commission": null',
    "boards": '"boards": [{"id": "A", "name": "Oak Hill", "cost": 2, "face": "+..+/.ab./.ab./+..+"}]',
    "result": '"result": {"score": 35, "reason": "finished"}',
    "moves": '"moves": [{"move": {"type": "draw", "pile": 1}}]',
    "board": '"board": "A"',
    "card": '"card": "clinic"',
    "cards": '"cards": ["clinic"]',
    "cells": '"cells": [[0, 0], [1, 0]]',
    "option": '"option": "mayor"',
    "tile": '"tile": "bank"',
    "pack": '"pack": "format = 1\\n…"',
}
# This is in seconds since 1970. A browser cannot show a later time.
_LAST_MOMENT = 2**36

SeatNumber = Annotated[StrictInt, Field(ge=0, lt=max(HAND_SIZE))]


class Refused(Fault):
    """A field that the table or the rules refuse. The message is worded from their error."""

    def __init__(self, cause: TableError | DoesNotReplay) -> None:
        super().__init__(type(cause).__name__)
        # Unpickling calls the class with these arguments.
        self.args = (cause,)
        self.cause = cause


class ExportedPlayer(Section):
    name: str
    bot: StrictBool = False


class ExportedMove(Section):
    move: SentMove
    at: float | None = Field(None, ge=0, le=_LAST_MOMENT, description="Seconds since 1970")
    by: SeatNumber | None = Field(None, description="The seat that made it for an absent player")
    bot: StrictBool = False


class ExportedResult(Section):
    score: int
    rating: Rating | None = None
    reason: Reason
    stars: int | None = None


@with_option_fields()
class Export(Section):
    format: StrictInt
    rules_version: StrictInt = Field(ge=1)
    city: str
    players: list[ExportedPlayer] = Field(min_length=1, max_length=max(HAND_SIZE))
    # These two options are required, so that a file never depends on a default. The others are added to the model.
    scenario: str
    money: StrictInt
    deal: str = Field(min_length=1)
    known_deal: StrictBool = False
    rewound: StrictBool = False
    hints_used: StrictInt = Field(0, ge=0, le=MOST_LINES)
    result: ExportedResult | None = Field(None, description="For the reader. An import works it out afresh")
    moves: list[ExportedMove] = Field(max_length=MOST_MOVES, description="Without those that were taken back")
    abandoned_by: SeatNumber | None = None
    boards: list[BoardTable] | None = Field(
        None, max_length=MOST_BOARDS_LAID, description="For new land, as in a pack. The deal's, if left out"
    )
    pack: str


def export_of(table: Table) -> bytes:
    """Returns the export as JSON, with one move or board on each line."""
    details, game = table.details, table.started
    lines, result = [entry.line for entry in game.in_force], game.public.result
    money = table.options.money or table.scenario.money
    nobody_is_left = all(seat.is_bots_own for seat in table.seats)
    export = Export.model_construct(
        scenario=table.options.scenario,
        money=money,
        format=EXPORT_FORMAT,
        rules_version=details.rules_version,
        city=details.city,
        players=[ExportedPlayer(name=seat.name, bot=seat.is_bots_own and not nobody_is_left) for seat in table.seats],
        deal=details.deal,
        known_deal=details.known_deal,
        rewound=table.rewound,
        hints_used=details.hints_used,
        result=result
        and ExportedResult(score=result.score, rating=result.rating, reason=result.reason, stars=result.stars),
        moves=[
            ExportedMove.model_construct(
                move=line.move,
                at=round(line.at),
                by=None if line.by_seat == line.seat else line.by_seat,
                bot=line.by_bot,
            )
            for line in lines
            if line.move
        ],
        abandoned_by=next((line.by_seat for line in lines if not line.move), None),
        boards=list(map(exported_board, details.new_land.boards)) if details.new_land else None,
        pack=table.stored.pack_text,
    )

    def written(name: str, value: object) -> str:
        if name in ("moves", "boards") and isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"  {written('', each)}" for each in value) + "\n ]"
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    fields = export.model_dump(mode="json", exclude_none=True, exclude=set(OPTION_NAMES))
    options = as_json(replace(table.options, money=money))
    # The options stand after the players, and the long fields last.
    first = {name: fields[name] for name in ("format", "rules_version", "city", "players")}
    fields = first | {name: value for name, value in options.items() if value is not None} | fields
    return ("{\n" + ",\n".join(f' "{name}": {written(name, each)}' for name, each in fields.items()) + "\n}\n").encode()


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for name, value in pairs:
        if name in table:
            raise given_twice(name)
        table[name] = value
    return table


def _not_json(around: str) -> Fault:
    if curly := re.search(r"([“”])\s*[,:}\]]", around):
        return curly_quote(curly[1])
    found = " ".join(around.split())
    return Fault("it is not the JSON of an exported game: it is damaged or cut off at “%(found)s”", found=found)


def _parsed(data: bytes) -> Document:
    text = decoded(data)
    if not re.match(r"\W*[{\[]", text):
        raise refused(Fault("it is not an exported game, which is JSON and begins with {"))
    text = straightened(text)
    try:
        return Document(text, json.loads(text, object_pairs_hook=_no_repeats), _KEYWORDS)
    except json.JSONDecodeError as error:
        raise refused(_not_json(text[max(0, error.pos - 20) : error.pos + 20]), error.lineno) from None
    except Fault as fault:
        keys, line = next(iter(Outline(text).repeats.items()), ((), None))
        raise refused(given_twice(keys[-1]) if keys else fault, line) from None


def _read(document: Document) -> Export:
    fields = document.tables
    if not isinstance(fields, dict) or "format" not in fields:
        raise refused(Fault("it is not an exported game, which has a “format”"))
    for name, known in (("format", EXPORT_FORMAT), ("rules_version", RULES_VERSION)):
        if isinstance(fields.get(name), int) and fields[name] > known:
            fault = Fault("it was written by a newer Skyline Table. Upgrade this one to open it")
            raise FileError(document.placed((name,), fault))
    export = document.validated(Export, _EXAMPLES)
    seats: dict[Keys, int | None] = {("moves", index, "by"): each.by for index, each in enumerate(export.moves)}
    for keys, seat in (seats | {("abandoned_by",): export.abandoned_by}).items():
        if seat is not None and seat > (last := len(export.players) - 1):
            fault = Fault("%(seat)s is a seat that the game does not have. It has 0 to %(last)s", seat=seat, last=last)
            raise FileError(document.placed(keys, fault))
    if all(player.bot for player in export.players):
        raise FileError(document.placed(("players",), Fault("all are bots, and a table needs at least one person")))
    return export


@contextmanager
def _field(document: Document, *keys: str | int) -> Iterator[None]:
    """Reports any refusal inside the block as a fault of this field."""
    try:
        yield
    except TableError as error:
        raise FileError(document.placed(keys, Refused(error))) from None
    except FileError as error:
        line = document.outline.line_of(keys)
        raise FileError(*(Placed((*map(str, keys), *each.place), each.fault, line) for each in error.faults)) from None


def _lobby(document: Document, export: Export, player_id: str | None) -> Table:
    with _field(document, "pack"):
        pack_text = checked(export.pack.encode(errors="replace")).text
    with _field(document, "city"):
        clean_name(export.city)
    for index, player in enumerate(export.players):
        with _field(document, "players", index, "name"):
            clean_name(player.name)
    with _field(document, "deal"):
        clean_deal(export.deal)
    names = [player.name for player in export.players]
    table = new_table(names, export.city, player_id=player_id, deal=export.deal, pack_text=pack_text)
    options = replace(options_in(export), scenario=export.scenario.strip())
    for name in OPTION_NAMES:
        with _field(document, name):
            table = with_option(table, name, getattr(options, name))
    with _field(document, "layout"):
        if table.options.layout and (problem := start_problem(table)):
            raise problem
    return with_bots(table, [player.bot for player in export.players])


def _with_boards(document: Document, export: Export, table: Table) -> Table:
    if export.boards is None:
        return table
    if table.options.land != NEW_LAND:
        raise FileError(document.placed(("boards",), Fault("only a game on new land has boards of its own")))
    boards = tuple(each.board() for each in export.boards)
    if fault := next(faults_of(boards, table.pack, layout_of(table.pack, table.setup)), None):
        raise FileError(document.placed(("boards", *fault.keys), fault.at()))
    return with_boards(table, boards)


def imported(data: bytes, player_id: str | None) -> Stored:
    """Raises `FileError`."""
    document = _parsed(data)
    export = _read(document)
    table = _lobby(document, export, player_id)
    table = table.with_details(
        replace(
            table.details,
            rules_version=export.rules_version,
            rewound_before=export.rewound,
            hints_used=export.hints_used,
        )
    )
    dealt = boards_of(table.pack, table.setup)
    table = _with_boards(document, export, table)
    moves = [Copied(each.move, each.by, each.at, "[]" if each.bot else None) for each in export.moves]
    try:
        table = played_up_to(table, moves + [Copied(None, export.abandoned_by)] * (export.abandoned_by is not None))
    except DoesNotReplay as error:
        field = "moves" if error.number <= len(moves) else "abandoned_by"
        raise FileError(document.placed((field,), Refused(error).at(error.number - 1))) from None
    # Whoever holds the file of a running game has seen its deal, and whoever changed a board knows its streets.
    known = export.known_deal or not table.started.public.result or boards_of(table.pack, table.setup) != dealt
    return table.with_details(replace(table.details, known_deal=known, practice=True)).stored
