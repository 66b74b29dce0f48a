"""Promises (2) are goals for the finished city that earn votes. Votes become points at the end (1)."""

from collections.abc import Hashable
from typing import NamedTuple

from app.rules.big_tiles.box import Box, Goal, Measure, Module, sort_of
from app.rules.big_tiles.palaces import promise_step, stakes
from app.rules.cards import STAGES, Card, Cards, find
from app.rules.events import (
    Events,
    PromiseJudged,
    PromiseMade,
    PromisesOffered,
    ScoringStep,
    VotesCounted,
)
from app.rules.extensions import Extension, PlaceSorter, Shuffle
from app.rules.grid import Area, Stamp, by_membership
from app.rules.moves import Choose, Move
from app.rules.pack import Pack
from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Change, Phase, Public, State, Topic


def promise_piles(box: Box, modules: frozenset[Module]) -> list[Cards]:
    in_use = [card for card in box.promises if card.pledge and card.pledge.module in modules]
    return [tuple(card for card in in_use if card.stage == pile) for pile in STAGES]


def _turn_up_offer(state: State) -> tuple[State, Events]:
    """Offers the top card of each pile.

    All of them go under their piles at once, and the one that is taken is removed before the next offer.
    """
    public, hidden = state
    piles = [tuple(card for card in pile if card not in public.big.promises) for pile in hidden.promises]
    step, *later = public.pending
    offer = tuple(pile[0] for pile in piles if pile)
    public = public._replace(pending=(step._replace(offer=offer), *later) if offer else tuple(later))
    hidden = hidden._replace(promises=tuple(pile[1:] + pile[:1] for pile in piles))
    return State(public, hidden), (PromisesOffered(step.seat, offer),) if offer else ()


def _make_promise(public: Public, move: Choose) -> Change:
    card = find(public.pending[0].offer, move.option)
    if card is None:
        raise IllegalMove(Refusal.NOT_ON_OFFER, option=move.option)
    big = public.big._replace(promises=(*public.big.promises, card))
    return public._replace(big=big, pending=public.pending[1:]), (PromiseMade(public.active_seat, card),)


def measured(public: Public, goal: Goal) -> int:
    city = public.city
    match goal.measure:
        case Measure.TRACK:
            return public.tracks[goal.track or 0]
        case Measure.TREASURY:
            return public.treasury
        case Measure.TILES:
            return sum(card.kind in goal.kinds for card, _ in city.tiles)
        case Measure.IN_ONE_DISTRICT:
            return max((sum(map(each.kinds.count, goal.kinds)) for each in city.districts), default=0)
        case Measure.ON_THE_SHORE:
            shore = city.shore
            return sum(card.kind in goal.kinds for card, area in city.tiles if area & shore)
        case Measure.DISTRICTS_WITH:
            return sum(set(goal.kinds) <= set(each.kinds) for each in city.districts)
        case Measure.DIFFERENT_SERVICES:
            return len({card.service for card, _ in city.tiles if card.service})
        case Measure.STAGE_THREE:
            return sum(card.stage == STAGES[-1] for card, _ in city.tiles if not card.blueprint)
        case Measure.BIG_TILES:
            return sum(sort_of(card) is goal.sort for card, _ in city.big_tiles)


class Progress(NamedTuple):
    # Each goal, with the figure that the city has reached.
    goals: tuple[tuple[Goal, int], ...]
    if_kept: int
    if_broken: int

    @property
    def kept(self) -> bool:
        return all(value in goal.bounds for goal, value in self.goals)


def progress(public: Public, card: Card) -> Progress:
    if card.pledge is None:
        raise ValueError(f"{card.id} is no promise")
    return Progress(
        tuple([(goal, measured(public, goal)) for goal in card.pledge.goals]), *stakes(public.big, card.pledge)
    )


def _count_votes(public: Public) -> tuple[Public, list[ScoringStep]]:
    """Judges the promises and turns votes into points. Points are rounded down, so a debt of one vote costs one."""
    steps: list[ScoringStep] = []
    votes = public.big.votes
    for card in public.big.promises:
        found = progress(public, card)
        steps.append(judged := PromiseJudged(card, found.kept, found.if_kept if found.kept else found.if_broken))
        votes += judged.votes
    skyline = public.skyline + votes // public.big.figures.votes_for_a_point
    steps.append(VotesCounted(votes, public.skyline, skyline))
    return public._replace(big=public.big._replace(votes=votes), skyline=skyline), steps


class PromiseRules(Extension[Public, State]):
    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        """The first player makes a promise just before the first board is bought."""
        public, hidden = state
        board = next(index for index, step in enumerate(public.pending) if step.phase is Phase.DEVELOP)
        pending = (*public.pending[:board], promise_step(0), *public.pending[board:])
        piles = tuple(map(shuffle, promise_piles(pack.box, public.big.modules)))
        return State(public._replace(pending=pending), hidden._replace(promises=piles))

    def reveal(self, state: State) -> tuple[State, Events] | None:
        step = state.public.pending[0]
        return _turn_up_offer(state) if step.topic is Topic.PROMISE and not step.offer else None

    def make_move(self, public: Public, move: Move) -> Change | None:
        is_due = public.pending[0].topic is Topic.PROMISE
        return _make_promise(public, move) if is_due and isinstance(move, Choose) else None

    def after_scoring(self, public: Public, is_last: bool) -> tuple[Public, list[ScoringStep]]:
        return _count_votes(public) if is_last else (public, [])

    def place_sorter(self, public: Public, card: Card) -> PlaceSorter | None:
        """A promise may count the tiles on the shore, and so decide whether the game could still be won."""
        shore = public.city.shore

        def by_shore(stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
            return {bool(key): group for key, group in by_membership(anchors, [stamp.touching(shore)]).items()}

        return by_shore if public.big.promises else None
