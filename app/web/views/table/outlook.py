"""What ending the milestone in a position would bring, and whether it can be ended."""

from collections.abc import Iterable
from typing import NamedTuple

from app.rules.ending import is_last_turn, is_won, turns_left
from app.rules.events import Scored
from app.rules.hazards import Hazard, NoRoom
from app.rules.milestone import districts_short, milestone_refusal, score_milestone, tiles_needed
from app.rules.results import Result
from app.rules.state import Public


class Outlook(NamedTuple):
    scored: Scored
    result: Result | None
    # The numbers of the districts that lack tiles. It is None once they no longer matter: when the game is won, or on
    # a commission's last turn.
    short: tuple[int, ...] | None
    # Those of them that cannot get their tiles as things stand, and so keep the milestone from ending.
    stuck: tuple[int, ...]
    may_end: bool
    # The districts matter only for ending the game before a commission's turns run out.
    is_optional: bool = False


def outlook(public: Public, dead_ends: Iterable[Hazard]) -> Outlook:
    """The caller finds the dead ends, because a preview knows them already."""
    return outlook_of(public, score_milestone(public)[0], dead_ends)


def outlook_of(public: Public, scored: Public, dead_ends: Iterable[Hazard]) -> Outlook:
    """`scored` is the position after the scoring."""
    city, may_end = public.city, not milestone_refusal(public)
    short = tuple([city.districts.index(district) + 1 for district, _ in districts_short(city)])
    stuck = {
        index + 1
        for each in dead_ends
        if isinstance(each, NoRoom) and each.is_blocking and each.tiles <= tiles_needed(city) and not may_end
        for index in each.districts
    }
    is_optional = city.fully_developed and turns_left(public) is not None
    ends_anyway = is_won(public) or is_last_turn(public)
    return Outlook(
        scored.scorings[-1], scored.result, None if ends_anyway else short, tuple(sorted(stuck)), may_end, is_optional
    )
