"""A game as one JSON file, with its pack inside and no secret. The format is public: add to it, and never take away."""

import json
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field, StrictBool, StrictInt, ValidationError, model_validator

from app.packs.as_saved import decoded, folded, straightened
from app.packs.faults import Fault, FileError, Placed, explained, refused
from app.packs.fields import Section
from app.packs.reading import checked_text
from app.rules.boards import Position
from app.rules.results import Rating, Reason
from app.rules.setup import HAND_SIZE, RULES_VERSION
from app.store.moves_json import SentMove
from app.store.records import Stored
from app.tables.arranging import with_layout
from app.tables.copies import Copied, played_up_to, with_bots
from app.tables.lobby import with_modules, with_specials
from app.tables.opening import new_table
from app.tables.playing import MOST_LINES, MOST_MOVES
from app.tables.table import Table

EXPORT_FORMAT = 1

_KEYWORDS = ("type", "specials", "modules")
# Seconds since 1970. A browser can show no later time.
_LAST_MOMENT = 2**36

SeatNumber = Annotated[StrictInt, Field(ge=0, lt=max(HAND_SIZE))]


class ExportedPlayer(Section):
    name: str
    bot: StrictBool = False


class PlacedBoard(Section):
    board: str
    x: StrictInt
    y: StrictInt
    turns: StrictInt = 0

    def position(self) -> Position:
        return Position(self.board, self.x, self.y, self.turns % 4)


class ExportedMove(Section):
    move: SentMove
    at: float | None = Field(None, ge=0, le=_LAST_MOMENT, description="Seconds since 1970")
    by: SeatNumber | None = Field(None, description="The seat that made it for an absent player")
    bot: StrictBool = False


class ExportedResult(Section):
    score: int
    rating: Rating | None = None
    reason: Reason


class Export(Section):
    format: StrictInt
    rules_version: StrictInt = Field(ge=1)
    city: str
    players: list[ExportedPlayer] = Field(min_length=1, max_length=max(HAND_SIZE))
    scenario: str
    money: StrictInt
    deal: str = Field(min_length=1)
    specials: list[str] | None = None
    layout: list[PlacedBoard] | None = None
    mild_news: StrictBool = False
    modules: list[str] = Field([])
    known_deal: StrictBool = False
    rewound: StrictBool = False
    hints_used: StrictInt = Field(0, ge=0, le=MOST_LINES)
    result: ExportedResult | None = Field(None, description="For the reader. An import works it out afresh")
    moves: list[ExportedMove] = Field(max_length=MOST_MOVES, description="Without those that were taken back")
    abandoned_by: SeatNumber | None = None
    pack: str

    @model_validator(mode="after")
    def _names_its_own_seats(self) -> Self:
        if any((seat or 0) >= len(self.players) for seat in (self.abandoned_by, *(each.by for each in self.moves))):
            raise Fault("it names a seat that the game does not have")
        if all(player.bot for player in self.players):
            raise Fault("a table needs at least one person")
        return self


def export_of(table: Table) -> bytes:
    """One move on each line."""
    details, game = table.details, table.started
    lines, result = [entry.line for entry in game.in_force], game.public.result
    nobody_is_left = all(seat.is_bots_own for seat in table.seats)
    export = Export.model_construct(
        format=EXPORT_FORMAT,
        rules_version=details.rules_version,
        city=details.city,
        players=[ExportedPlayer(name=seat.name, bot=seat.is_bots_own and not nobody_is_left) for seat in table.seats],
        scenario=details.scenario,
        money=details.money,
        deal=details.deal,
        specials=None if details.specials is None else list(details.specials),
        layout=[PlacedBoard(board=at.board, x=at.x, y=at.y, turns=at.turns) for at in details.layout or ()] or None,
        mild_news=details.mild_news,
        modules=list(details.modules),
        known_deal=details.known_deal,
        rewound=table.rewound,
        hints_used=details.hints_used,
        result=result and ExportedResult(score=result.score, rating=result.rating, reason=result.reason),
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
        pack=table.stored.pack_text,
    )

    def written(name: str, value: object) -> str:
        if name == "moves" and isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"  {written('', each)}" for each in value) + "\n ]"
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    fields = export.model_dump(mode="json", exclude_none=True)
    return ("{\n" + ",\n".join(f' "{name}": {written(name, each)}' for name, each in fields.items()) + "\n}\n").encode()


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for name, value in pairs:
        if name in table:
            raise refused(Fault("“%(word)s” is given twice", word=name))
        table[name] = value
    return table


def _read(data: bytes) -> Export:
    try:
        fields = folded(json.loads(straightened(decoded(data)), object_pairs_hook=_no_repeats), _KEYWORDS)
    except json.JSONDecodeError as error:
        fault = Fault("it is not the JSON of an exported game: see line %(line)s", line=error.lineno)
        raise refused(fault) from None
    if not isinstance(fields, dict) or "format" not in fields:
        raise refused(Fault("it is not an exported game"))
    for name, known in (("format", EXPORT_FORMAT), ("rules_version", RULES_VERSION)):
        if isinstance(fields.get(name), int) and fields[name] > known:
            raise refused(Fault("it was written by a newer Skyline Table. Upgrade this one to open it"), name)
    try:
        return Export.model_validate(fields)
    except ValidationError as error:
        raise explained(error, fields) from None


def imported(data: bytes, device: str | None) -> Stored:
    """Raises `FileError`, `TableError` or `DoesNotReplay`."""
    export = _read(data)
    try:
        pack_text = checked_text(export.pack.encode(errors="replace"))
    except FileError as error:
        raise FileError(*(Placed(("pack", *place), fault) for place, fault in error.faults)) from None
    names = [player.name for player in export.players]
    table = new_table(
        names,
        export.city,
        device=device,
        scenario=export.scenario.strip(),
        money=export.money,
        deal=export.deal,
        pack_text=pack_text,
    )
    table = with_modules(with_bots(table, [player.bot for player in export.players]), export.modules)
    if export.specials is not None:
        table = with_specials(table, export.specials)
    if export.layout is not None:
        table = with_layout(table, tuple(at.position() for at in export.layout))
    table = table.with_details(
        replace(
            table.details,
            rules_version=export.rules_version,
            mild_news=export.mild_news,
            rewound_before=export.rewound,
            hints_used=export.hints_used,
        )
    )
    moves = [Copied(each.move, each.by, each.at, "[]" if each.bot else None) for each in export.moves]
    table = played_up_to(table, moves + [Copied(None, export.abandoned_by)] * (export.abandoned_by is not None))
    # Whoever holds the file of a running game has seen its deal.
    known = export.known_deal or not table.started.public.result
    return table.with_details(replace(table.details, known_deal=known)).stored
