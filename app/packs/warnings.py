"""Warns of things that a pack may hold, but that are probably mistakes. A pack is never refused for a warning."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.packs.document import Document
from app.packs.faults import Fault, Keys, Placed
from app.packs.playability import FaultAt
from app.rules.cards import Card
from app.rules.pack import Pack
from app.rules.specials.clauses import Point
from app.rules.tracks import Track

_SHAPE_AND_COUNT = re.compile(r"^[ \t]*(#[#./]*)[ \t]*=[ \t]*(\d+)", re.MULTILINE)


class _MarkerMove(NamedTuple):
    # The path to the figure, within the card's table.
    keys: Keys
    track: Track
    steps: int


def warnings_about(document: Document, pack: Pack) -> tuple[Placed, ...]:
    """Returns the warnings in the order of their lines."""
    found = [Placed((), fault, document.outline.line_at(at)) for at, fault in shapes_in_comments(document.text)]
    found += [document.placed(keys, fault) for keys, fault in long_steps(pack)]
    return tuple(sorted(found, key=lambda each: each.line or 0))


def shapes_in_comments(text: str) -> Iterator[tuple[int, Fault]]:
    """Yields each warning with its offset in the text."""
    for found in _SHAPE_AND_COUNT.finditer(text):
        fault = Fault(
            '%(shape)s = %(count)s is a comment, so this shape is left out. Write "%(shape)s" = %(count)s',
            shape=found[1],
            count=found[2],
        )
        yield found.start(), fault


def shared_names(cards: Iterable[tuple[Keys, Card]]) -> Iterator[FaultAt]:
    """Only the workshop warns of these, since a finished pack may hold several copies of a card."""
    first: dict[str, Card] = {}
    for keys, card in cards:
        if (other := first.setdefault(card.name.casefold(), card)) is not card:
            yield FaultAt(
                (*keys, "name"), Fault("the card %(id)s has the same name, so players may mix them up", id=other.id)
            )


def long_steps(pack: Pack) -> Iterator[FaultAt]:
    tables = {("card",): pack.cards, ("special",): pack.specials, ("big_tiles", "tile"): pack.box.tiles}
    tables["level",] = pack.levels
    for table, cards in tables.items():
        for index, card in enumerate(cards):
            for keys, track, steps in _marker_moves(card):
                low, high = pack.limits[track]
                if abs(steps) > high - low:
                    fault = Fault(
                        "%(steps)s is more than the whole track, which runs from %(low)s to %(high)s",
                        steps=steps,
                        low=low,
                        high=high,
                    )
                    yield FaultAt((*table, index, *keys), fault)


def _marker_moves(card: Card) -> Iterator[_MarkerMove]:
    """Yields each way in which the card can move a marker."""
    for track, steps in card.effects:
        yield _MarkerMove(("effects", track.key), track, steps)
    for track, steps in card.reward.effects if card.reward else ():
        yield _MarkerMove(("reward", track.key), track, steps)
    for index, clause in enumerate(card.clauses):
        for track, steps in clause.gain.effects:
            yield _MarkerMove(("clauses", index, "gain", track.key), track, steps)
        if clause.point is Point.STEPS and clause.track is not None:
            yield _MarkerMove(("clauses", index, "by"), clause.track, clause.by)
    if card.blueprint and card.blueprint.staff:
        yield _MarkerMove(("staff", "pollution"), Track.POLLUTION, card.blueprint.staff.pollution)
