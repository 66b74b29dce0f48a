"""Stopping the game (8)."""

from app.rules.events import Ended, Events
from app.rules.results import Reason, Result, rating_of
from app.rules.state import Change, Phase, Public, State, Step

# A skyline this low, after happiness is added to it, loses the game.
RUINED_SKYLINE = -10

SCORED_ENDINGS = (Reason.FINISHED, Reason.PILES_EMPTY)


def end_game(public: Public, reason: Reason, events: Events) -> Change:
    """The score is the skyline. Only a city that came through the final scoring is rated.

    Under the expansion victory, only the grand residence wins, and nothing after it can lose.
    """
    reason = reason if public.big.victor is None else Reason.RESIDENCE
    rated = (Reason.RESIDENCE,) if public.big.expansion_victory else SCORED_ENDINGS
    rating = rating_of(public.skyline) if reason in rated else None
    result = Result(public.skyline, rating, reason)
    seat = public.active_seat
    return public._replace(pending=(Step(seat, Phase.OVER),), result=result), (*events, Ended(seat, result))


def must_end(public: Public) -> bool:
    """A turn that begins with the three stage piles empty can only end the game, unless that is won already."""
    return not any(public.piles) and public.big.victor is None


def abandon(state: State) -> tuple[State, Events]:
    """The players give the city up. It is no move: the table decides it."""
    public, events = end_game(state.public, Reason.ABANDONED, ())
    return State(public, state.hidden), events
