"""Stopping the game (8)."""

from app.rules.events import Ended, Events
from app.rules.results import Reason, Result, rating_of
from app.rules.state import Change, Phase, Public, State, Step

# A skyline this low, after happiness is added to it, loses the game.
RUINED_SKYLINE = -10

SCORED_ENDINGS = (Reason.FINISHED, Reason.PILES_EMPTY)


def end_game(public: Public, reason: Reason, events: Events) -> Change:
    """The score is the skyline. Only a city that came through the final scoring is rated."""
    rating = rating_of(public.skyline) if reason in SCORED_ENDINGS else None
    result = Result(public.skyline, rating, reason, public.winning_score)
    for extension in public.extensions:
        result = extension.result(public, result)
    seat = public.active_seat
    return public._replace(pending=(Step(seat, Phase.OVER),), result=result), (*events, Ended(seat, result))


def is_won(public: Public) -> bool:
    """Whether an extension has declared a game won that is still running."""
    return bool(public.extensions) and any(extension.is_won(public) for extension in public.extensions)


def has_last_milestone(public: Public) -> bool:
    """Whether the players finish the game by ending a last milestone (8). An extension may replace that ending."""
    return not any(extension.replaces_last_milestone() for extension in public.extensions)


def turns_left(public: Public) -> int | None:
    """The turns that an extension still allows, with the one that is due. None means that there is no limit."""
    for extension in public.extensions:
        if (left := extension.turns_left(public)) is not None:
            return left
    return None


def is_last_turn(public: Public) -> bool:
    """Whether the next scoring is the final one, because at most one turn is left."""
    return (left := turns_left(public)) is not None and left <= 1


def needs_second_tiles(public: Public) -> bool:
    """Whether the game can be finished only with two tiles in every district, as long as the piles last (8)."""
    return has_last_milestone(public) and turns_left(public) is None


def is_open_ended(public: Public) -> bool:
    """Whether all boards are developed and play goes on with no further milestone to end."""
    return bool(public.extensions) and public.city.fully_developed and not has_last_milestone(public)


def must_end(public: Public) -> bool:
    """A turn that begins with the three stage piles empty can only end the game, unless that is won already."""
    return not any(public.piles) and not is_won(public)


def abandon(state: State) -> tuple[State, Events]:
    """The players give the city up. This is not a move, because the table decides it together."""
    public, events = end_game(state.public, Reason.ABANDONED, ())
    return State(public, state.hidden), events
