"""The expansion victory (8): the grand residence wins the game, and nothing else does."""

from dataclasses import replace

from app.rules.big_tiles.box import Sort, sort_of
from app.rules.cards import Card
from app.rules.events import Passed
from app.rules.extensions import Extension, Shuffle
from app.rules.milestone import begin_scoring
from app.rules.moves import Move, Pass
from app.rules.pack import Pack
from app.rules.results import Reason, Result, rating_of
from app.rules.state import Change, Phase, Public, State


def wins_the_game(public: Public, card: Card) -> bool:
    return public.big.expansion_victory and sort_of(card) is Sort.RESIDENCE


class VictoryRules(Extension[Public, State]):
    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        return state._replace(public=state.public._replace(winning_score=None))

    def replaces_last_milestone(self) -> bool:
        return True

    def is_won(self, public: Public) -> bool:
        return public.big.victor is not None

    def further_moves(self, public: Public) -> list[Move]:
        """Once the game is won, a player may let their last turn go by."""
        return [Pass()] if public.phase is Phase.TURN and self.is_won(public) else []

    def make_move(self, public: Public, move: Move) -> Change | None:
        if not (isinstance(move, Pass) and self.is_won(public)):
            return None
        return public._replace(pending=public.draw_and_pass()[1:]), (Passed(public.active_seat),)

    def after_move(self, public: Public) -> Change | None:
        """The last turns run up to the seat before the start marker's. Then the victor's final scoring begins."""
        victor = public.big.victor
        if victor is not None and public.phase is Phase.TURN and public.active_seat == public.start_seat:
            return begin_scoring(public.for_seat(victor))
        return None

    def result(self, public: Public, result: Result) -> Result:
        """Only a city with the grand residence is rated, however the game ends."""
        if self.is_won(public):
            return replace(result, rating=rating_of(result.score), reason=Reason.RESIDENCE)
        return replace(result, rating=None)
