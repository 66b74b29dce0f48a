"""The turns that a bot weighs, and where each leads if nobody knew the card that is drawn after it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.bots.evaluation.districts import Wards
from app.bots.evaluation.position import Appraisal, Judge
from app.bots.evaluation.specials import FURTHER_CARD
from app.bots.search.big_tile_placement import big_sites
from app.rules.big_tiles.building import build_big_tile, erect, on_offer, price_refusal, wins_the_game
from app.rules.building import build, build_on, cost_refusal
from app.rules.cards import Card, Kind
from app.rules.ending import must_end
from app.rules.exchanging import exchange, exchange_refusal, exchangeable
from app.rules.grid import Area
from app.rules.hazards import cramped
from app.rules.milestone import milestone_refusal, score_milestone
from app.rules.moves import BigTile, Build, EndMilestone, Exchange, Move, Pass, Policy
from app.rules.options import options
from app.rules.specials.as_played import as_played
from app.rules.specials.policies import enact
from app.rules.state import Public, Topic
from app.rules.turn import settle

# In how many districts a Big Tile is tried, and what the promise that comes with a palace is worth.
BIG_TILE_SITES = 2
FURTHER_PROMISE = 1.1


class Turn(NamedTuple):
    # No card ends the milestone, and a card without an area is exchanged, unless it is a policy. Once the game is
    # won, no card passes.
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
            return EndMilestone() if self.after.big.victor is None else Pass()
        if self.card.blueprint:
            return BigTile(self.card.id, self.after.city.grid.cells(self.area))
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
        found += self._big_tiles(public, wards, on_offer(public), min(districts, BIG_TILE_SITES))
        found += self._ending(public, wards)
        return sorted(found or self._last_resorts(public), key=lambda turn: turn.merit, reverse=True)

    def likely(self, public: Public, wards: Wards) -> list[Turn]:
        """For a later turn: each card in its best district, or if none can be built, the worst one exchanged."""
        found = list(self._builds(public, wards, districts=1))
        if not found and (hand := exchangeable(public.hand)):
            appraisal = Appraisal(self.judge, public, wards)
            worst = min(hand, key=lambda card: appraisal.holding(as_played(public, card)).worth)
            found += self._exchanges(public, wards, [worst])
        # Other Big Tiles take no card, so they will still be there to weigh when that turn has come.
        winning = [card for card in public.big.tiles if wins_the_game(public, card) and public.big.victor is None]
        return [*found, *self._big_tiles(public, wards, winning, 1), *self._ending(public, wards)]

    def of(self, public: Public, move: Move) -> Turn:
        """Any legal move of a turn, in just the place that it names."""
        survey = self.judge.survey
        match move:
            case Build() | BigTile():
                after, _ = build(public, move) if isinstance(move, Build) else build_big_tile(public, move)
                return self._placed(after, survey.wards)
            case Policy(card):
                return self._turn(public.held(card), 0, enact(public, public.held(card))[0], survey.wards, 0.0)
            case Exchange(card):
                return next(self._exchanges(public, survey.wards, [public.held(card)]))
        return next(self._ending(public, survey.wards))

    def _placed(self, after: Public, wards: Wards) -> Turn:
        card, area = after.city.tiles[-1]
        promised = FURTHER_PROMISE * (after.pending[0].topic is Topic.PROMISE)
        return self._turn(card, area, after, self.judge.survey.wards_after(after.city, wards, area), promised)

    def _big_tiles(self, public: Public, wards: Wards, cards: Iterable[Card], districts: int) -> Iterator[Turn]:
        survey = self.judge.survey
        for card in () if must_end(public) else cards:
            for site in () if price_refusal(public, card) else big_sites(public, card, survey.spared)[:districts]:
                yield self._placed(erect(public, card, *site)[0], wards)

    def _last_resorts(self, public: Public) -> list[Turn]:
        """The places that a careful player passes over, such as the one that is kept for the residence."""
        return [self.of(public, move) for move in options(public) if isinstance(move, Build | BigTile)]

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
        if public.big.victor is not None:
            after = _passed(public._replace(pending=public.draw_and_pass()), draws=0)
            yield Turn(None, 0, after, wards, self.judge.worth(after, wards), 0.0)
        elif must_end(public) or not milestone_refusal(public):
            after, _ = score_milestone(public)
            yield Turn(None, 0, after, wards, self.judge.worth(after, wards), 0.0)

    def _turn(self, card: Card, area: Area, after: Public, wards: Wards, bias: float) -> Turn:
        draws = 0 if card.blueprint else len(after.pending) - 1
        after = after if after.result else _passed(after, draws)
        bonus = self.new_card + bias + FURTHER_CARD * (draws - 1) if draws else bias
        return Turn(card, area, after, wards, self.judge.worth(after, wards), 0.0 if after.result else bonus)


def _passed(public: Public, draws: int) -> Public:
    """The next turn. The piles have lost a card, but no hand has gained it: a plan must not count on luck."""
    piles = list(public.piles)
    if draws and any(piles):
        drawn = next(index for index, pile in enumerate(piles) if pile)
        piles[drawn] = piles[drawn][1:]
    after, _ = settle(public._replace(pending=public.pending[-1:], piles=tuple(piles)), ())
    return score_milestone(after)[0] if after.pending[0].topic is Topic.STAFF else after


def keeping_room(public: Public, turns: list[Turn]) -> Iterator[Turn]:
    """Those that heed the warning of a district left without room, as a player would; or all, if none does."""
    before, heeded = len(cramped(public)), False
    for turn in turns:
        if not turn.area or len(cramped(turn.after)) <= before:
            heeded = True
            yield turn
    if not heeded:
        yield from turns
