"""A commission as an extension: what it counts, when it ends, and the stars that it awards."""

from collections.abc import Hashable
from dataclasses import replace

from app.rules.big_tiles.box import GIVEN, sort_of
from app.rules.cards import Card
from app.rules.commissions.inheriting import inherit
from app.rules.commissions.printed import Tally
from app.rules.commissions.progress import holds, is_out_of_reach
from app.rules.ending import end_game, is_last_turn, is_won
from app.rules.events import Built, Events, PolicyPlayed, ScoringStep
from app.rules.extensions import Extension, PlaceSorter, Shuffle
from app.rules.grid import Area, Stamp, by_membership
from app.rules.milestone import begin_scoring, milestone_refusal
from app.rules.pack import Pack
from app.rules.results import Reason, Result
from app.rules.state import Change, Phase, Public, State


def _with_a_turn(public: Public) -> Public:
    return public._replace(counts=public.counts._replace(turns=public.counts.turns + 1))


def _is_cut_short(public: Public, result: Result) -> bool:
    """Whether the turns ran out on a city that the players could not have finished."""
    is_finished = public.city.fully_developed and not milestone_refusal(public)
    return result.reason is Reason.FINISHED and is_last_turn(public) and not is_finished


class CommissionRules(Extension[Public, State]):
    """This acts after all other extensions, so that it has the last word on the result."""

    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        commission = pack.commissions[state.public.options.commission or ""]
        public, hidden = inherit(state, commission)
        return State(public._replace(goals=commission.goals, winning_score=commission.goals.winning_score), hidden)

    def after_card(self, public: Public, events: Events) -> Public:
        counts = public.counts
        match events[0]:
            case Built(card=card) if sort_of(card) in GIVEN:
                return public
            case Built(rewarded=True):
                counts = counts._replace(rewards=counts.rewards + 1)
            case Built(card=card) if card.reward:
                counts = counts._replace(missed_rewards=counts.missed_rewards + 1)
            case PolicyPlayed():
                counts = counts._replace(policies=counts.policies + 1)
        return public._replace(counts=counts._replace(turns=counts.turns + 1))

    def after_exchange(self, public: Public) -> Public:
        return _with_a_turn(public)

    def after_scoring(self, public: Public, is_last: bool) -> tuple[Public, list[ScoringStep]]:
        return public if is_last else _with_a_turn(public), []

    def turns_left(self, public: Public) -> int | None:
        goals = public.goals
        return None if goals is None or goals.turns is None else max(0, goals.turns - public.counts.turns)

    def after_move(self, public: Public) -> Change | None:
        """A turn is judged once the choices that it brought are made. The last turn's draw is left out."""
        goals = public.goals
        if not goals or public.phase not in (Phase.TURN, Phase.DRAW, Phase.DEVELOP):
            return None
        if goals.is_race and holds(public, goals.stars[0]):
            return end_game(public, Reason.GOAL_MET, ())
        if is_won(public):
            return None
        if any(is_out_of_reach(public, part) for part in goals.stars[0]):
            return end_game(public, Reason.GOAL_MISSED, ())
        return begin_scoring(public) if self.turns_left(public) == 0 else None

    def result(self, public: Public, result: Result) -> Result:
        """A city that was lost on the spot or given up earns no star, whatever its figures."""
        first, *others = public.goals.stars if public.goals else [()]
        is_judged = result.rating is not None or result.reason is Reason.GOAL_MET
        stars = 1 + sum(holds(public, star) for star in others) if is_judged and holds(public, first) else 0
        if _is_cut_short(public, result):
            result = replace(result, rating=None, reason=Reason.GOAL_MET if stars else Reason.GOAL_MISSED)
        return replace(result, stars=stars)

    def place_sorter(self, public: Public, card: Card) -> PlaceSorter | None:
        """A goal may count the tiles on the shore, or the cells that are left."""
        stars = public.goals.stars if public.goals else ()
        shore, by_size = public.city.shore, any(part.measure is Tally.FREE_CELLS for star in stars for part in star)

        def by_goals(stamp: Stamp, anchors: Area) -> dict[Hashable, Area]:
            groups = by_membership(anchors, [stamp.touching(shore)])
            return {(bool(key), by_size and len(stamp.shape)): group for key, group in groups.items()}

        return by_goals
