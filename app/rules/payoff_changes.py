"""Which rewards a move would unlock or spoil, among the cards that stay in the hands (5.4)."""

from collections.abc import Generator, Hashable
from typing import NamedTuple

from app.rules.cards import Bounds, Card
from app.rules.city import Tile
from app.rules.grid import Area, Stamp
from app.rules.payoffs import lacks_everywhere, pays_now, places_that_suit
from app.rules.placement import needs_of
from app.rules.previews import Places
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.rules.supply import Supply, shapes_for, take
from app.rules.tracks import Track


class PayoffChange(NamedTuple):
    """A card that can earn its reward after a move and could not before, or the other way round."""

    card: Card
    seat: int
    unlocked: bool
    # The track conditions that a spoiled card no longer meets. Without any, it has lost its last paying place.
    tracks: tuple[tuple[Track, Bounds], ...] = ()


PayoffChanges = tuple[PayoffChange, ...]


def _rewarding(public: Public) -> list[tuple[Card, int]]:
    return [(card, seat) for seat, hand in enumerate(public.hands) for card in hand if card.reward]


def _change(after: Public, card: Card, seat: int, paid: bool) -> PayoffChange:
    tracks = lacks_everywhere(after, as_played(after, card, seat)).tracks if paid else ()
    return PayoffChange(card, seat, not paid, tracks)


def payoff_changes(before: Public, after: Public) -> PayoffChanges:
    """Compares two positions. Once the game has ended, no card is unlocked or spoiled."""
    return tuple(
        _change(after, card, seat, paid)
        for card, seat in ([] if after.result else _rewarding(after))
        if (paid := pays_now(before, card, seat)) != pays_now(after, card, seat)
    )


class _Contest(NamedTuple):
    """A card whose paying places all lie in the new tile's district, so that the tile's very cells decide."""

    card: Card
    # The places that would pay if the tile took no room and its service reached the whole district.
    places: list[tuple[Stamp, Area]]
    # The card asks for the tile's service, which reaches only the cells next to it.
    needs_contact: bool


class PayoffSorter:
    """`payoff_changes` for all places of one card at once. A test checks that the two agree."""

    def __init__(self, public: Public, held: Card) -> None:
        self._public, self._held = public, as_played(public, held)
        self._cards = [
            (card, seat, pays_now(public, card, seat)) for card, seat in _rewarding(public) if card.id != held.id
        ]
        self._last_of_stock = {stock.shape for stock in public.supply.get(held.kind, ()) if stock.left == 1}
        self._verdicts: dict[Hashable, list[tuple[PayoffChange, bool | _Contest]]] = {}
        self._suiting: dict[Hashable, tuple[list[tuple[Stamp, Area]], Area]] = {}

    def split(self, places: Places) -> Generator[None, None, dict[PayoffChanges, Area]]:
        """The anchors, in groups that change the same cards. It yields where the caller can pause."""
        shape, after = places.shape, places.after
        key = after.city.tiles[-1].area, shape in self._last_of_stock and shape
        if (verdicts := self._verdicts.get(key)) is None:
            supply, verdicts = take(self._public.supply, self._held, shape), []
            for card, seat, paid in [] if after.result else self._cards:
                verdict = self._verdict(after, supply, places.district, as_played(after, card, seat))
                if verdict is not paid:
                    verdicts.append((_change(after, card, seat, paid), verdict))
                yield
            self._verdicts[key] = verdicts
        groups: dict[PayoffChanges, Area] = {(): places.anchors}
        for change, verdict in verdicts:
            changed = places.anchors
            if isinstance(verdict, _Contest):
                paying = yield from self._paying_anchors(verdict, places.stamp, places.anchors)
                changed = paying if change.unlocked else changed ^ paying
            if changed:
                inside = {(*known, change): group & changed for known, group in groups.items() if group & changed}
                groups = {known: group & ~changed for known, group in groups.items() if group & ~changed} | inside
        return groups

    def _verdict(self, after: Public, supply: Supply, district: int, card: Card) -> bool | _Contest:
        """Whether the card pays once the tile is in this district, if that is the same wherever the tile lies."""
        if any(lacks_everywhere(after, card)):
            return False
        city, held, condition = self._public.city, self._held, card.condition
        area = city.districts[district].area
        if (known := self._suiting.get(key := (card, *shapes_for(card, supply)))) is None:
            places, anchors = list(places_that_suit(city, supply, card)), 0
            for _, found in places:
                anchors |= found
            known = self._suiting[key] = places, anchors
        places, anchors = known
        # The new tile may keep a card away from the cells around it, which can lie in another district.
        if anchors & ~area and not needs_of(after.city, card):
            return True
        serves = held.service in condition.from_the_map
        if serves or held.kind in dict(condition.zones):
            reach = {**city.reach, held.service: city.reach[held.service] | area} if held.service else city.reach
            places = list(places_that_suit(city._replace(districts=after.city.districts, reach=reach), supply, card))
        return _Contest(card, places, serves and not held.reaches_district) if places else False

    def _paying_anchors(self, contest: _Contest, stamp: Stamp, anchors: Area) -> Generator[None, None, Area]:
        """A place that is left to the card at one anchor settles every other anchor that leaves it too."""
        city, held, paying = self._public.city, self._held, 0
        reached = city.reach[held.service] if held.service else 0
        while anchors:
            area, alike = stamp.first_at(anchors), anchors & -anchors
            needs = needs_of(city.with_tile(Tile(held, area)), contest.card) if city.site_rules else ()
            reach = reached | city.beside(area) if contest.needs_contact else 0
            for other, found in contest.places:
                found &= ~other.touching(area)
                if contest.needs_contact:
                    found = found and found & other.touching(reach)
                for need in needs:
                    found = need.met_at(other, found)
                if found:
                    site = other.last_at(found)
                    clear = anchors & ~stamp.touching(city.around(site) if needs else site)
                    if contest.needs_contact and not site & reached:
                        clear &= stamp.touching(city.beside(site))
                    alike |= clear
                    paying |= alike
                    break
            anchors ^= alike
            yield
        return paying
