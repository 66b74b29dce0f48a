"""The turns that a bot considers, and the position after each. The card drawn after a turn is left unknown."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.bots.evaluation.districts import DistrictValues
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.specials import FURTHER_CARD
from app.bots.search.big_tile_placement import big_tile_sites
from app.rules.big_tiles.box import sort_of
from app.rules.big_tiles.building import build_big_tile, erect, on_offer, price_refusal
from app.rules.big_tiles.victory import wins_the_game
from app.rules.building import build, build_on, cost_refusal
from app.rules.cards import Card, Kind
from app.rules.commissions.printed import Tally
from app.rules.ending import must_end
from app.rules.exchanging import exchange, exchange_refusal, exchangeable
from app.rules.grid import Area
from app.rules.hazards import cramped
from app.rules.milestone import milestone_refusal, score_milestone
from app.rules.moves import BigTile, Build, EndMilestone, Exchange, Move, Pass, Policy
from app.rules.options import options
from app.rules.specials.policies import enact
from app.rules.state import Public, Topic
from app.rules.turn import settle

# A Big Tile is tried in this many districts.
BIG_TILE_SITES = 2
# The worth of the promise that comes with a palace, and the chance that it is kept.
FURTHER_PROMISE = 1.1
KEPT_SHARE = 0.7


class Candidate(NamedTuple):
    # `card=None` means "end the milestone", or "pass" once the game is won. A card with an empty area means "exchange
    # it", or "play it" if it is a policy.
    card: Card | None
    area: Area
    after: Public
    district_values: DistrictValues
    worth: float
    # What the turn brings beyond the position's worth, which is mainly the card that is drawn after it.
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


class Candidates(NamedTuple):
    evaluator: Evaluator
    # What a card that is yet to be drawn is expected to be worth.
    new_card: float

    def every(self, public: Public, districts: int) -> list[Candidate]:
        """The candidates for the current turn, best first.

        Each card is tried in `districts` districts, and exchanged.
        """
        district_values = self.evaluator.survey.district_values
        found = [
            *self._builds(public, district_values, districts),
            *self._exchanges(public, district_values, exchangeable(public.hand)),
        ]
        found += self._big_tiles(public, district_values, on_offer(public), min(districts, BIG_TILE_SITES))
        found += self._ending(public, district_values)
        return sorted(found or self._fallback_builds(public), key=lambda turn: turn.merit, reverse=True)

    def likely(self, public: Public, district_values: DistrictValues) -> list[Candidate]:
        """The candidates for a later turn.

        Each card is tried in its best district. If none can be built, the worst card is exchanged.
        """
        found = list(self._builds(public, district_values, districts=1))
        if not found and (hand := exchangeable(public.hand)):
            appraisal = Appraisal(self.evaluator, public, district_values)
            worths = [each.worth for each in appraisal.held_cards(hand, public.active_seat)]
            worst = hand[worths.index(min(worths))]
            found += self._exchanges(public, district_values, [worst])
        # Other Big Tiles take no card, so they will still be there to weigh when that turn has come.
        wanted = self.evaluator.goals.wanted_sorts
        offered = on_offer(public) if (wanted or public.big.expansion_victory) and public.big.victor is None else ()
        winning = [card for card in offered if wins_the_game(public, card) or sort_of(card) in wanted]
        return [*found, *self._big_tiles(public, district_values, winning, 1), *self._ending(public, district_values)]

    def obvious(self, public: Public, district_values: DistrictValues) -> tuple[Public, DistrictValues] | None:
        """The position after the tile that is worth most by itself. That is much quicker to find than the best."""
        held = Appraisal(self.evaluator, public, district_values).held_cards(public.hand, public.active_seat)
        for found, card in sorted(zip(held, public.hand, strict=True), key=lambda each: each[0].worth, reverse=True):
            if found.playable and card.kind is not Kind.POLICY and not must_end(public):
                for after, values, _ in self._built(public, district_values, card, districts=1):
                    later = after if after.result else _at_next_turn(after, draws=1)
                    return None if later.result else (later, values)
        return None

    def of(self, public: Public, move: Move) -> Candidate:
        """The candidate for any legal move of a turn, with its tile in exactly the place that the move names."""
        survey = self.evaluator.survey
        match move:
            case Build() | BigTile():
                after, _ = build(public, move) if isinstance(move, Build) else build_big_tile(public, move)
                return self._placed(after, survey.district_values)
            case Policy(card):
                return self._turn(
                    public.held(card), 0, enact(public, public.held(card))[0], survey.district_values, 0.0
                )
            case Exchange(card):
                return next(self._exchanges(public, survey.district_values, [public.held(card)]))
        return next(self._ending(public, survey.district_values))

    def _placed(self, after: Public, district_values: DistrictValues) -> Candidate:
        card, area = after.city.tiles[-1]
        bias = self.evaluator.weights.big_tile_turn if card.blueprint else 0.0
        if after.pending[0].topic is Topic.PROMISE:
            bias += FURTHER_PROMISE + KEPT_SHARE * self.evaluator.goals.step_of(Tally.PROMISES_KEPT)
        return self._turn(
            card, area, after, self.evaluator.survey.values_after(after.city, district_values, area), bias
        )

    def _big_tiles(
        self, public: Public, district_values: DistrictValues, cards: Iterable[Card], districts: int
    ) -> Iterator[Candidate]:
        survey = self.evaluator.survey
        for card in () if must_end(public) else cards:
            for site in (
                () if price_refusal(public, card) else big_tile_sites(public, card, survey.reserved)[:districts]
            ):
                yield self._placed(erect(public, card, *site)[0], district_values)

    def _fallback_builds(self, public: Public) -> list[Candidate]:
        """The places that a careful player passes over, such as the one that is kept for the residence."""
        return [self.of(public, move) for move in options(public) if isinstance(move, Build | BigTile)]

    def _builds(self, public: Public, district_values: DistrictValues, districts: int) -> Iterator[Candidate]:
        for card in () if must_end(public) else public.hand:
            if cost_refusal(public, card):
                continue
            if card.kind is Kind.POLICY:
                yield self._turn(card, 0, enact(public, card)[0], district_values, 0.0)
                continue
            for after, values, area in self._built(public, district_values, card, districts):
                yield self._turn(card, area, after, values, 0.0)

    def _built(
        self, public: Public, district_values: DistrictValues, card: Card, districts: int
    ) -> Iterator[tuple[Public, DistrictValues, Area]]:
        for index, place in self.evaluator.survey.sites(public, district_values, card)[:districts]:
            values = (*district_values[:index], place.district_value, *district_values[index + 1 :])
            yield build_on(public, card, *place.site)[0], values, place.site.area

    def _exchanges(self, public: Public, district_values: DistrictValues, cards: Iterable[Card]) -> Iterator[Candidate]:
        for card in () if must_end(public) or exchange_refusal(public) else cards:
            yield self._turn(
                card, 0, exchange(public, Exchange(card.id))[0], district_values, self.evaluator.weights.exchange
            )

    def _ending(self, public: Public, district_values: DistrictValues) -> Iterator[Candidate]:
        if public.big.victor is not None:
            after = _at_next_turn(public._replace(pending=public.draw_and_pass()), draws=0)
            yield Candidate(None, 0, after, district_values, self.evaluator.worth(after, district_values), 0.0)
        elif must_end(public) or not milestone_refusal(public):
            after, _ = score_milestone(public)
            # A scoring may meet a race's goal, or use up the last turn.
            after = settle(after, ())[0] if after.goals and not after.result else after
            yield Candidate(None, 0, after, district_values, self.evaluator.worth(after, district_values), 0.0)

    def _turn(self, card: Card, area: Area, after: Public, district_values: DistrictValues, bias: float) -> Candidate:
        draws = 0 if card.blueprint else len(after.pending) - 1
        after = after if after.result else _at_next_turn(after, draws)
        bonus = self.new_card + bias + FURTHER_CARD * (draws - 1) if draws else bias
        return Candidate(
            card,
            area,
            after,
            district_values,
            self.evaluator.worth(after, district_values),
            0.0 if after.result else bonus,
        )


def _at_next_turn(public: Public, draws: int) -> Public:
    """The position at the next turn. The piles lose a card but no hand gains it, so a plan cannot count on luck."""
    piles = list(public.piles)
    if draws and any(piles):
        drawn = next(index for index, pile in enumerate(piles) if pile)
        piles[drawn] = piles[drawn][1:]
    after, _ = settle(public._replace(pending=public.pending[-1:], piles=tuple(piles)), ())
    return score_milestone(after)[0] if after.pending[0].topic is Topic.STAFF else after


def keeping_room(public: Public, turns: list[Candidate]) -> Iterator[Candidate]:
    """The turns that leave no further district without room, as a player would choose. If all do, all are kept."""
    before, any_kept = len(cramped(public)), False
    for turn in turns:
        if not turn.area or len(cramped(turn.after)) <= before:
            any_kept = True
            yield turn
    if not any_kept:
        yield from turns
