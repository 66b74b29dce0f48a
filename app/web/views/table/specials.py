"""The special cards, promises and goals that are in force, and the headline of the latest news."""

from dataclasses import dataclass

from app.rules.big_tiles.promises import Progress, progress
from app.rules.cards import Card, Cards
from app.rules.events import NewsDrawn
from app.rules.state import Public
from app.tables.play.history import Entry
from app.web.views.inputs import TemplateInput
from app.web.views.table.modules import Amenities, amenities_so_far


@dataclass(frozen=True)
class InForceList(TemplateInput):
    template = "parts/in_force.html"
    # News and policies, which last only for a while.
    passing: Cards = ()
    amenities: Amenities | None = None
    # None in a game without modules.
    votes: int | None = None
    votes_for_a_point: int = 0
    promises: tuple[tuple[Card, Progress], ...] = ()
    buildings: Cards = ()
    # Each role comes with its owner's name.
    roles: tuple[tuple[Card, str], ...] = ()


def in_force_list(public: Public, names: tuple[str, ...]) -> InForceList:
    in_force, big = public.in_force, public.big
    if public.result:
        return InForceList()
    return InForceList(
        passing=in_force.news + in_force.policies,
        amenities=amenities_so_far(public) if big.expansion_victory and big.victor is None else None,
        votes=big.votes if big.modules else None,
        votes_for_a_point=big.figures.votes_for_a_point if big.modules else 0,
        promises=tuple((card, progress(public, card)) for card in big.promises),
        buildings=in_force.buildings,
        roles=tuple(zip(in_force.roles, names, strict=False)),
    )


@dataclass(frozen=True)
class Headline(TemplateInput):
    template = "parts/headline.html"
    # The draw that brought the news in force, and its version.
    drawn: NewsDrawn | None = None
    version: int = 0
    is_mild: bool = False


def headline(public: Public, moves_in_force: tuple[Entry, ...]) -> Headline:
    for entry in reversed(moves_in_force) if public.in_force.news and not public.result else ():
        if isinstance(drawn := entry.events[0], NewsDrawn) and drawn.in_force:
            return Headline(drawn, entry.line.version, public.options.mild_news)
    return Headline()
