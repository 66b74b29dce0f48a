"""The turns that a bot weighs, and where each leads if nobody knew the card that is drawn after it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.bots.evaluation import Appraisal, Judge
from app.bots.powers import FURTHER_CARD
from app.bots.wards import Wards
from app.rules.building import build_on, cost_refusal
from app.rules.cards import Card, Kind
from app.rules.ending import must_end
from app.rules.exchanging import exchange, exchange_refusal, exchangeable
from app.rules.grid import Area
from app.rules.hazards import cramped
from app.rules.milestone import milestone_refusal, score_milestone
from app.rules.moves import Build, EndMilestone, Exchange, Move, Policy
from app.rules.specials.as_played import as_played
from app.rules.specials.policies import enact
from app.rules.state import Public
from app.rules.turn import settle


class Turn(NamedTuple):
    # No card ends the milestone, and a card without an area is exchanged, unless it is a policy.
    card: Card | None
    area: Area
    after: Public
    wards: Wards
    worth: float
    # Beside that: the card that is drawn for it.
    bonus: float

    @property
    def merit(self) -> float:
        return self.worth + self.bonus

    @property
    def move(self) -> Move:
        if self.card is None:
            return EndMilestone()
        if self.card.kind is Kind.POLICY:
            return Policy(self.card.id)
        return Build(self.card.id, self.after.city.grid.cells(self.area)) if self.area else Exchange(self.card.id)


class Turns(NamedTuple):
    judge: Judge
    # What a card that is yet to be drawn is expected to be worth.
    new_card: float

    def every(self, public: Public, districts: int) -> list[Turn]:
        """For the move that is due, the best first: each card in so many districts, and each exchanged."""
        wards = self.judge.survey.wards
        found = [*self._builds(public, wards, districts), *self._exchanges(public, wards, exchangeable(public.hand))]
        return sorted([*found, *self._ending(public, wards)], key=lambda turn: turn.merit, reverse=True)

    def likely(self, public: Public, wards: Wards) -> list[Turn]:
        """For a later turn: each card in its best district, or if none can be built, the worst one exchanged."""
        found = list(self._builds(public, wards, districts=1))
        if not found and (hand := exchangeable(public.hand)):
            appraisal = Appraisal(self.judge, public, wards)
            worst = min(hand, key=lambda card: appraisal.holding(as_played(public, card)).worth)
            found += self._exchanges(public, wards, [worst])
        return [*found, *self._ending(public, wards)]

    def _builds(self, public: Public, wards: Wards, districts: int) -> Iterator[Turn]:
        for card in () if must_end(public) else public.hand:
            if cost_refusal(public, card):
                continue
            if card.kind is Kind.POLICY:
                yield self._turn(card, 0, enact(public, card)[0], wards, 0.0)
                continue
            for index, offer in self.judge.survey.offers(public, wards, card)[:districts]:
                after, _ = build_on(public, card, *offer.site)
                yield self._turn(card, offer.site.area, after, (*wards[:index], offer.ward, *wards[index + 1 :]), 0.0)

    def _exchanges(self, public: Public, wards: Wards, cards: Iterable[Card]) -> Iterator[Turn]:
        for card in () if must_end(public) or exchange_refusal(public) else cards:
            yield self._turn(card, 0, exchange(public, Exchange(card.id))[0], wards, self.judge.weights.exchange)

    def _ending(self, public: Public, wards: Wards) -> Iterator[Turn]:
        if must_end(public) or not milestone_refusal(public):
            after, _ = score_milestone(public)
            yield Turn(None, 0, after, wards, self.judge.worth(after, wards), 0.0)

    def _turn(self, card: Card, area: Area, after: Public, wards: Wards, bias: float) -> Turn:
        draws = len(after.pending) - 1
        after = after if after.result else _passed(after)
        bonus = 0.0 if after.result else self.new_card + bias + FURTHER_CARD * (draws - 1)
        return Turn(card, area, after, wards, self.judge.worth(after, wards), bonus)


def _passed(public: Public) -> Public:
    """The next turn. The piles have lost a card, but no hand has gained it: a plan must not count on luck."""
    piles = list(public.piles)
    drawn = next(index for index, pile in enumerate(piles) if pile)
    piles[drawn] = piles[drawn][1:]
    return settle(public._replace(pending=public.pending[-1:], piles=tuple(piles)), ())[0]


def keeping_room(public: Public, turns: list[Turn]) -> Iterator[Turn]:
    """Those that heed the warning of a district left without room, as a player would; or all, if none does."""
    before, heeded = len(cramped(public)), False
    for turn in turns:
        if not turn.area or len(cramped(turn.after)) <= before:
            heeded = True
            yield turn
    if not heeded:
        yield from turns
