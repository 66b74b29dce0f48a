"""What the table shows at each step of a moment. The script plays these beats one after the other."""

from itertools import pairwise
from typing import NamedTuple, TypedDict

from app.rules.cards import Card, Kind
from app.rules.city import City
from app.rules.events import (
    BoardDue,
    Built,
    Deducted,
    Developed,
    EmploymentCharged,
    Gained,
    HappinessScored,
    NuisancesDeducted,
    PollutionSummed,
    PromiseJudged,
    Scored,
    ScoringStep,
    ShortagesFelt,
    Staffed,
    TramArrived,
    VotesCounted,
)
from app.rules.state import Public
from app.rules.tracks import Limits, Track
from app.tables.facts.choosing import Fact
from app.tables.facts.city import FullestDistrict
from app.tables.play.history import Game, Totals
from app.web.views.table.management import figures_of

# The tracks, the treasury and the skyline, by the names that the page gives them.
Figures = dict[str, int]


class Beat(TypedDict, total=False):
    # The figures that differ from those of the beat before. A scene's first beat has them all.
    figures: Figures
    # The next row of the scene's list appears.
    row: bool
    # The figures that this beat is about.
    lit: list[str]
    # The tiles that this beat is about, by their place in the order of building.
    tiles: list[int]
    # The next tile is built.
    builds: bool
    # The next board is turned over.
    turns: bool


def _changed(before: Figures, after: Figures) -> Figures:
    return {name: value for name, value in after.items() if before[name] != value}


def _before_gain(step: Gained, after: Figures, at_first: Figures, limits: Limits) -> Figures:
    """A marker at the end of its track may have moved less than the gain. It goes back to where the move began."""
    before = {"money": after["money"] - step.gain.money, "skyline": after["skyline"] - step.excess}
    for track, steps in step.gain.effects:
        now, in_full = after[track.key], after[track.key] - steps
        if track is Track.HAPPINESS and steps > 0:
            before[track.key] = in_full + step.excess
        else:
            before[track.key] = sorted((now, at_first[track.key], in_full))[1] if now in limits[track] else in_full
    return before


def _before(step: ScoringStep, after: Figures, at_first: Figures, limits: Limits) -> Figures:
    """The figures that the step changes, as they were before it."""
    match step:
        case Gained():
            return _before_gain(step, after, at_first, limits)
        case Staffed():
            return {"money": after["money"] - step.money}
        case TramArrived():
            return {"employment": step.before}
        case PollutionSummed():
            return {"pollution": step.before}
        case ShortagesFelt():
            return {"happiness": step.before}
        case HappinessScored() | VotesCounted() | NuisancesDeducted() | Deducted():
            return {"skyline": step.before}
        case EmploymentCharged() | BoardDue():
            return {"money": step.treasury}
        case PromiseJudged():
            return {}


def _causes(step: ScoringStep) -> list[str]:
    """The figures that the step reads."""
    match step:
        case ShortagesFelt(tracks) | NuisancesDeducted(tracks):
            return [track.key for track, value in tracks if value]
        case HappinessScored():
            return ["happiness"]
        case EmploymentCharged():
            return ["employment"]
        case BoardDue():
            return ["money"]
        case Deducted():
            return [track.key for track in step.tracks]
    return []


def _is_about(step: ScoringStep, index: int, card: Card) -> bool:
    """Whether the map points out the tile with this index and card during the step."""
    match step:
        case Deducted():
            return index in step.tiles
        case Gained(source=Card(kind=Kind.LEVEL)):
            return card.utility in dict(step.gain.effects)
        case Gained(source=source):
            return card.id == source.id
        case Staffed():
            return bool(card.blueprint and card.blueprint.staff)
        case ShortagesFelt(shortages):
            return card.utility in dict(shortages)
        case HappinessScored():
            return card.kind is Kind.RESIDENTIAL
        case EmploymentCharged():
            return card.kind in (Kind.COMMERCIAL, Kind.INDUSTRIAL)
    return False


def scoring_beats(scored: Scored, before: Totals, after: Totals, public: Public) -> list[Beat]:
    """One beat before the first step, and one for each step. `before` and `after` are the totals around the move.

    The steps are followed backwards, because a move may do other things before its scoring, but nothing after it.
    """
    positions = [figures_of(*after)]
    for step in reversed(scored.steps):
        positions.insert(0, positions[0] | _before(step, positions[0], figures_of(*before), public.limits))
    beats = [Beat(figures=positions[0])]
    for step, (was, now) in zip(scored.steps, pairwise(positions), strict=True):
        changed = _changed(was, now)
        tiles = [index for index, tile in enumerate(public.city.tiles) if _is_about(step, index, tile.card)]
        beats.append(Beat(figures=changed, row=True, lit=sorted({*_causes(step), *changed}), tiles=tiles))
    return beats


class Chapter(NamedTuple):
    """One milestone of a city's growth."""

    developed: Developed
    tiles: int


def _inherited(game: Game) -> list[Chapter]:
    """A commission's city may have boards and tiles before the first move."""
    city = game.start.public.city
    return [
        Chapter(Developed(0, plot, plot.cost), sum(bool(area & city.grid.area(plot.land())) for _, area in city.tiles))
        for plot in city.plots
        if plot.developed
    ]


def chapters_of(game: Game) -> list[Chapter]:
    chapters = _inherited(game)
    for event in (event for entry in game.in_force for event in entry.events):
        if isinstance(event, Developed):
            chapters.append(Chapter(event, 0))
        elif isinstance(event, Built):
            chapters[-1] = chapters[-1]._replace(tiles=chapters[-1].tiles + 1)
    return chapters


def growth_beats(game: Game) -> list[Beat]:
    """One beat for the empty table, and one for each board and each tile, with the figures after its move."""
    shown = figures_of(*game.totals[0])
    beats = [Beat(figures=shown)]
    for chapter in _inherited(game):
        beats += [Beat(figures={}, row=True, turns=True), *[Beat(figures={}, builds=True)] * chapter.tiles]
    for entry, totals in zip(game.in_force, game.totals[1:], strict=True):
        for event in entry.events:
            if isinstance(event, Built | Developed):
                changed = _changed(shown, shown := figures_of(*totals))
                is_tile = isinstance(event, Built)
                beats.append(
                    Beat(figures=changed, builds=True) if is_tile else Beat(figures=changed, row=True, turns=True)
                )
    return beats


def _tiles_of(fact: Fact, city: City) -> list[int]:
    if isinstance(fact, FullestDistrict):
        return [index for index, tile in enumerate(city.tiles) if tile.area & city.districts[fact.number - 1].area]
    card = getattr(fact, "card", None)
    return [index for index, tile in enumerate(city.tiles) if card and tile.card.id == card.id]


def verdict_beats(facts: tuple[Fact, ...], game: Game) -> list[Beat]:
    """One beat for the rating, and one for each fact."""
    told = [Beat(row=True, tiles=_tiles_of(fact, game.public.city)) for fact in facts]
    return [Beat(figures=figures_of(*game.totals[-1])), *told]
