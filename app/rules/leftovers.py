"""The tiles that could still be built (8): from which cards, and on which land.

Every doubt is settled in the players' favour. Any card may reach any seat, and money and tracks are never in the way.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from app.rules.cards import BUILDINGS, Card, Cards, Kind, without
from app.rules.city import City
from app.rules.extensions import TileToCome
from app.rules.grid import Area
from app.rules.needs import Need
from app.rules.placement import land_for, needs_of
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.specials.clauses import Point
from app.rules.specials.in_force import InForce
from app.rules.state import Public
from app.rules.supply import shapes_for

_EASING = frozenset({Point.SMALL_TILE, Point.SECOND_UTILITY})
_HINDERING = frozenset({Point.OFF_SHORE, Point.SMALLEST_TILE, Point.CLOSED_EXCHANGE, Point.KEPT_APART})
# This is more than any game could use up.
_PLENTY = 1_000_000
_ACTION = ("build action",)
# Where a card lies, if no seat holds it.
_IN_A_PILE, _EXCHANGED = -1, -2

Offered = tuple[TileToCome, ...]


class Piece(NamedTuple):
    """One way to build a tile."""

    shape: Shape
    # The free land that it may use, apart from the rule about utilities.
    room: Area
    # How many utilities its district may have already. It is None if the tile is no utility.
    utilities: int | None
    # What it uses up: a card, for a zone also a tile of the supply, and for an offered tile build actions.
    uses: tuple[Hashable, ...]


class Pool(NamedTuple):
    # The smallest pieces come first.
    pieces: tuple[Piece, ...]
    counts: Counter[Hashable]


class Hope(NamedTuple):
    """What could be built if these cards came into play, or if the news among them ended."""

    cards: Cards
    pool: Pool


def bears_on_tiles(card: Card) -> bool:
    """Whether the card, once in force, changes which tiles can be built or where."""
    return any(clause.point in _EASING or clause.point in _HINDERING for clause in card.clauses)


class Leftovers:
    """What a position has left to build on the land of `city`: in this milestone, or with `later` in any."""

    def __init__(self, public: Public, city: City, later: bool) -> None:
        self._public, self._city, self._later = public, city, later
        self._counts: Counter[Hashable] = Counter()
        # One card stands for all that build the same tile. Where they lie matters only while nobody can pass one on.
        self._cards: dict[Hashable, tuple[Card, int]] = {}
        is_closed = self._is_closed(public.in_force)
        places = [*enumerate(public.hands), (_EXCHANGED, public.exchange), *[(_IN_A_PILE, p) for p in public.piles]]
        for place, cards in places:
            where = place if is_closed else _IN_A_PILE
            for card in cards:
                if card.kind in BUILDINGS:
                    key = card.kind, card.shape, card.service, where
                    self._cards.setdefault(key, (card, where))
                    self._counts[key] += 1
        for kind, stocks in public.supply.items():
            for shape, left in stocks:
                self._counts[kind, shape] = left
        offered = [tile for extension in public.extensions for tile in extension.tiles_to_come(public)]
        for tile in offered:
            self._counts[tile.card.id] = _PLENTY if tile.left is None else tile.left
            self._counts[_ACTION] = _PLENTY if later or tile.actions_left is None else tile.actions_left
        self._ready = tuple([tile for tile in offered if not tile.waits])
        self._waiting = tuple([tile for tile in offered if tile.waits])

    @cached_property
    def pool(self) -> Pool:
        """What can be built under the special cards that are in force."""
        return self._pool([self._public.in_force], self._ready)

    @cached_property
    def hopes(self) -> list[Hope]:
        """Each thing that could add to the pool. If there are several, the last hope is for all of them together."""
        public, in_force = self._public, self._public.in_force
        to_come = [card for cards in (public.open_cards, *public.piles) for card in cards]
        easing = tuple([c for c in to_come if c.kind is not Kind.NEWS and any(e.point in _EASING for e in c.clauses)])
        by_clauses = {card.clauses if bears_on_tiles(card) else (): card for card in to_come if card.kind is Kind.NEWS}
        other_news = [replace(in_force, news=(card,)) for card in by_clauses.values()]
        changes: list[tuple[Cards, list[InForce], Offered]] = [
            *[(in_force.news or each.news, [each], ()) for each in other_news],
            *[((card,), [_with(in_force, (card,))], ()) for card in easing],
            *[((tile.card,), [], (tile,)) for tile in self._waiting],
        ]
        found = [Hope(cards, self._pool([in_force, *more], self._ready + tiles)) for cards, more, tiles in changes]
        found = [hope for hope in found if len(hope.pool.pieces) > len(self.pool.pieces)]
        if len(changes) < 2:
            return found
        every = [each for base in (in_force, *other_news) for each in (base, _with(base, easing))]
        cards = tuple(dict.fromkeys([card for hope in found for card in hope.cards]))
        together = self._pool(every, self._ready + self._waiting)
        return [*found, Hope(cards, together)] if len(cards) > 1 else found

    def without(self, source: Card) -> Pool:
        """The pool as it would be if this special card or level were not in force."""
        in_force = self._public.in_force
        buildings, policies, news, levels = (
            without(cards, source) for cards in (in_force.buildings, in_force.policies, in_force.news, in_force.levels)
        )
        others = replace(in_force, buildings=buildings, policies=policies, news=news, levels=levels)
        return Leftovers(self._public, _free_of(self._city, source), self._later)._pool([others], self._ready)

    def _pool(self, in_forces: Sequence[InForce], tiles: Offered) -> Pool:
        if self._later:
            in_forces = [*in_forces, *[self._next_milestone(each) for each in in_forces]]
        distinct = {
            tuple(filter(bears_on_tiles, each.policies + each.news + each.buildings)): each for each in in_forces
        }
        pieces = dict.fromkeys([piece for each in distinct.values() for piece in self._pieces(each, tiles)])
        return Pool(tuple(sorted(pieces, key=lambda piece: len(piece.shape))), self._counts)

    def _next_milestone(self, in_force: InForce) -> InForce:
        news = () if self._public.options.mild_news else in_force.news
        return (
            in_force if not in_force.policies and news is in_force.news else replace(in_force, policies=(), news=news)
        )

    def _is_closed(self, in_force: InForce) -> bool:
        return all(in_force.at(Point.CLOSED_EXCHANGE, seat) for seat in range(len(self._public.hands)))

    def _pieces(self, in_force: InForce, tiles: Offered) -> Iterator[Piece]:
        public, is_closed = self._public._replace(in_force=in_force), self._is_closed(in_force)
        # All seats whose roles have no say about tiles build alike.
        roles = {
            tuple(filter(bears_on_tiles, in_force.roles[seat : seat + 1])): seat for seat in range(len(public.hands))
        }
        cards: list[tuple[Card, int, tuple[Hashable, ...]]] = [
            *[(card, where, (key,)) for key, (card, where) in self._cards.items()],
            *[(tile.card, _IN_A_PILE, (tile.card.id, *[_ACTION] * tile.actions)) for tile in tiles],
        ]
        for printed, where, uses in cards:
            if is_closed and where == _EXCHANGED:
                continue
            for seat in [where] if is_closed and where >= 0 else roles.values():
                card = as_played(public, printed, seat)
                room = land_for(self._city, card)
                utilities = int(card.may_be_second) if card.kind is Kind.UTILITY else None
                for shape in shapes_for(card, public.supply):
                    yield Piece(shape, room, utilities, uses if card.shape else (*uses, (card.kind, shape)))


def _with(in_force: InForce, cards: Cards) -> InForce:
    return replace(in_force, buildings=in_force.buildings + cards)


def _free_of(city: City, source: Card) -> City:
    """The city as it would be if this level asked nothing of a tile's place."""

    def other_needs(_same: City, card: Card) -> list[Need]:
        return [need for need in needs_of(city, card) if all(each.source != source for each in need.adjustments)]

    return city._replace(site_rules=(other_needs,))
