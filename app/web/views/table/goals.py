"""A commission at the table: its brief, each goal's progress, and what a move would do to it."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.box import Module, implied_by
from app.rules.cards import Cards
from app.rules.commissions.printed import Commission, Goals
from app.rules.commissions.progress import PartProgress, StarProgress, star_progress
from app.rules.ending import turns_left
from app.rules.milestone import past_scoring
from app.rules.pack import Pack
from app.rules.results import Result
from app.rules.state import Public
from app.rules.turn import settle
from app.web.views.inputs import TemplateInput


class Brief(NamedTuple):
    """All that players are told of a commission before they start."""

    name: str
    chapter: str
    text: str
    goals: Goals
    has_old_tiles: bool
    specials: tuple[str, ...]
    modules: tuple[Module, ...]
    exchange: Cards
    news: Cards


def brief_of(pack: Pack, commission: Commission | None) -> Brief | None:
    if commission is None:
        return None
    modules = tuple([module for module in Module if module in implied_by(commission.modules)])
    return Brief(
        commission.name,
        pack.chapters[commission.chapter - 1],
        commission.brief,
        commission.goals,
        any(commission.inherited.values()),
        commission.specials,
        modules,
        commission.exchange,
        commission.news,
    )


@dataclass(frozen=True)
class GoalList(TemplateInput):
    template = "parts/goals.html"
    stars: tuple[StarProgress, ...]
    # None if there is no limit, or the game is over.
    turns_left: int | None


@dataclass(frozen=True)
class GoalStrip(GoalList):
    """A small screen shows this under the markers."""

    template = "parts/goal_strip.html"


def goal_parts(public: Public) -> dict[str, TemplateInput]:
    if not public.goals:
        return {}
    shown = star_progress(public), None if public.result else turns_left(public)
    return {"goals": GoalList(*shown), "goal-strip": GoalStrip(*shown)}


def goal_figures(public: Public) -> dict[str, int]:
    """Each goal's figure, by the key that its row has on the page."""
    return {
        f"goal-{star.star}-{index}": part.value
        for star in star_progress(public)
        for index, part in enumerate(star.parts)
    }


class PartChange(NamedTuple):
    before: int
    after: PartProgress


class GoalChanges(NamedTuple):
    """What a move would do to the goals."""

    parts: tuple[PartChange, ...] = ()
    # The numbers of the stars that would come to hold, cease to hold, and pass out of reach for good.
    met: tuple[int, ...] = ()
    unmet: tuple[int, ...] = ()
    lost: tuple[int, ...] = ()
    # The result, if the move would win the game. A loss is a hazard, and has its warning.
    win: Result | None = None


def goal_changes(public: Public, moved: Public) -> GoalChanges:
    """`moved` is the position after the move. It need not be settled."""
    if not public.goals:
        return GoalChanges()
    after = moved if moved.result else past_scoring(settle(moved, ())[0])
    pairs = list(zip(star_progress(public), star_progress(after), strict=True))
    parts = tuple(
        PartChange(one.value, other)
        for now, then in pairs
        for one, other in zip(now.parts, then.parts, strict=True)
        if one.value != other.value
    )
    if after.result:
        return GoalChanges(parts, win=after.result if after.result.won else None)
    return GoalChanges(
        parts,
        met=tuple([now.star for now, then in pairs if then.met and not now.met]),
        unmet=tuple([now.star for now, then in pairs if now.met and not then.met and not then.is_out_of_reach]),
        lost=tuple([now.star for now, then in pairs if then.is_out_of_reach and not now.is_out_of_reach]),
    )
