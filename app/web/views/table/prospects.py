"""Where each open card would pay, for the page to show when a card is pointed at."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from app.rules.cards import Card
from app.rules.moves import Move
from app.rules.payoff_changes import payoff_changes
from app.rules.payoffs import Prospects, nearest_district, prospects
from app.rules.plans import follow
from app.rules.refusals import IllegalMove
from app.rules.specials.as_played import as_played
from app.rules.state import Public
from app.web.pacing import Steps
from app.web.views.table.card_marks import CardMark, marks_of
from app.web.views.table.lighting import lit_prospects
from app.web.wording.payoffs import plan_notes, prospect_lines


class OpenCard(NamedTuple):
    # The card as its holder would play it. One on the exchange pile counts as the next player's.
    card: Card
    # None means the exchange pile.
    seat: int | None
    prospects: Prospects


def rewarding_cards(public: Public) -> Iterator[OpenCard]:
    """The open cards that have a reward. There are none once the game is over."""
    holders: list[tuple[int | None, tuple[Card, ...]]] = [*enumerate(public.hands), (None, public.exchange)]
    for seat, cards in [] if public.result else holders:
        for card in [card for card in cards if card.reward]:
            played = as_played(public, card, public.pending[-1].seat if seat is None else seat)
            yield OpenCard(played, seat, prospects(public, played))


def after_plan(public: Public, plan: Sequence[Move]) -> Public:
    """A plan that the game has overtaken counts as none. The page asks again once it has worked its plan out anew."""
    try:
        return follow(public, plan) if plan else public
    except IllegalMove:
        return public


class PointedCard(TypedDict):
    words: str
    svg: str


class CardProspects(TypedDict):
    cards: dict[str, PointedCard]
    # The cards that the plan would unlock or spoil.
    marks: list[CardMark]


def card_prospects(now: Public, plan: Sequence[Move]) -> Steps[CardProspects]:
    public, cards = after_plan(now, plan), {}
    for card, _seat, found in rewarding_cards(public) if public.city.land else ():
        nearest = nearest_district(public.city, card, found)
        words = " ".join(prospect_lines(card, found, nearest))
        cards[card.id] = PointedCard(words=words, svg=lit_prospects(public.city, found, nearest))
        yield
    return CardProspects(cards=cards, marks=marks_of(payoff_changes(now, public), plan_notes()) if plan else [])
