"""The rules' answers that the table's templates show."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from app.rules.building import card_refusal, cost_refusal
from app.rules.cards import Card, Cards, Kind, Service, find
from app.rules.city import City
from app.rules.developing import board_price, develop_refusal, frontier
from app.rules.drawing import cards_on_offer, pile_refusal
from app.rules.events import HappinessScored, NuisancesDeducted, Scored, VotesCounted
from app.rules.exchanging import exchange_price, swap_price, swap_refusal
from app.rules.grid import Area, Grid
from app.rules.milestone import districts_short, is_last, milestone_refusal, score_milestone
from app.rules.moves import Choose, Move
from app.rules.plans import swapping
from app.rules.previews import hazard_of
from app.rules.results import Result
from app.rules.shapes import Cell
from app.rules.specials.as_played import as_played
from app.rules.state import Phase, Public
from app.rules.tracks import NUISANCES, UTILITIES, Effects, Track
from app.web.art.outlines import middle
from app.web.art.terrain import Frame, frame_of
from app.web.templating import cached_macro
from app.web.views.table import modules
from app.web.views.table_view import TableView
from app.web.wording.hazards import warning
from app.web.wording.refusals import broken_rule

__all__ = [
    "board_price",
    "cards_on_offer",
    "develop_refusal",
    "exchange_price",
    "is_last",
    "milestone_refusal",
    "modules",
    "pile_refusal",
    "swap_price",
    "swap_refusal",
]

BOARD_ORDER = (Track.HAPPINESS, *UTILITIES, Track.EMPLOYMENT, *NUISANCES)
_TRACK_PARTS = {f"track-{track.key}": track for track in BOARD_ORDER}


def management(public: Public) -> dict[str, Markup]:
    """The parts of the management board."""
    pieces = "macros/tracks.html"
    parts = {
        "skyline": cached_macro(pieces, "total", "skyline", public.skyline),
        "money": cached_macro(pieces, "total", "money", public.treasury),
        "towers": cached_macro(pieces, "towers", public.skyline, not public.big.expansion_victory),
    }
    for name, track in _TRACK_PARTS.items():
        parts[name] = cached_macro(pieces, "track_row", track, public.tracks[track], public.limits[track])
    return parts


def open_card(public: Public, move: Move) -> Card | None:
    """The card that a move names, in whichever hand, on the exchange pile or on offer."""
    if isinstance(move, Choose):
        return find(public.pending[0].offer, move.option)
    return find(public.open_cards + public.big.tiles, getattr(move, "card", None) or "")


def as_offered(public: Public, cards: Cards, seat: int) -> list[tuple[Card, str | None]]:
    """Each as that seat would play it, and why it could not. Room is no reason while a board is about to be turned."""
    refusal_of, turn = cost_refusal if public.awaits_board else card_refusal, public.for_seat(seat)
    refusals = [refusal_of(turn, card) for card in cards]
    return [
        (as_played(public, card, seat), broken_rule(refusal) if refusal else None)
        for card, refusal in zip(cards, refusals, strict=True)
    ]


def draws_owed(public: Public) -> int:
    return sum(step.phase is Phase.DRAW and step.seat == public.active_seat for step in public.pending)


def news_in(pile: Cards) -> int:
    return [card.kind for card in pile].count(Kind.NEWS)


class Forecast(NamedTuple):
    scored: Scored
    skyline: int
    treasury: int
    result: Result | None


def forecast(public: Public) -> Forecast:
    after, _ = score_milestone(public)
    return Forecast(after.scorings[-1], after.skyline, after.treasury, after.result)


class Shortfall(NamedTuple):
    number: int
    tiles: int
    flag_at: Cell


@lru_cache(maxsize=256)
def _middle_of(grid: Grid, area: Area) -> Cell:
    return middle(grid.cells(area))


def shortfalls(city: City) -> list[Shortfall]:
    return [
        Shortfall(city.districts.index(d) + 1, lacking, _middle_of(city.grid, d.area & city.free or d.area))
        for d, lacking in districts_short(city)
    ]


def map_frame(public: Public) -> Frame:
    """The developed boards, and those on offer while one is chosen."""
    city = public.city
    offered = frontier(city) if public.phase is Phase.DEVELOP else []
    return frame_of([*offered, *(plot for plot in city.plots if plot.developed)] or city.plots)


class ScoreSum(NamedTuple):
    milestones: list[int]
    excess_happiness: int
    nuisances: Effects
    votes: VotesCounted | None


def score_sum(public: Public) -> ScoreSum:
    steps = [step for scored in public.scorings for step in scored.steps]
    milestones = [step.after - step.before for step in steps if isinstance(step, HappinessScored)]
    nuisances = next((step.nuisances for step in steps if isinstance(step, NuisancesDeducted)), ())
    votes = next((step for step in steps if isinstance(step, VotesCounted)), None)
    counted = sum(milestones) - sum(value for _, value in nuisances) + (votes.after - votes.before if votes else 0)
    return ScoreSum(milestones, public.skyline - counted, nuisances, votes)


def warning_for(view: TableView, move: Move) -> str | None:
    hazard = hazard_of(view.public, move)
    return warning(hazard, view.public.city, view.names) if hazard else None


def seat_to_swap(view: TableView) -> int | None:
    """The seat whose swap this viewer should be choosing: the one that is due, or their own ahead of time."""
    public = view.public
    if view.may_act:
        return public.active_seat if public.phase is Phase.SWAP else None
    if Phase.SWAP not in [step.phase for step in public.pending]:
        return None
    own = [seat for seat in view.mine if not view.seats[seat].bot]
    coming = [step.seat for step in public.pending if step.seat in own and swapping(public, step.seat)]
    return next((seat for seat in coming if seat not in view.live.swaps), coming[0] if coming else None)


class DistrictReport(NamedTuple):
    corners: tuple[Cell, Cell]
    free: int
    tiles: list[tuple[Card, Cell]]
    # Each service that reaches free land here, and whether it reaches all of it.
    services: list[tuple[Service, bool]]


def district_reports(city: City) -> list[DistrictReport]:
    """The map in words, for those who cannot see it."""
    reports = []
    for district in city.districts:
        columns, rows = zip(*city.grid.cells(district.area), strict=True)
        free = district.area & city.free
        reports.append(
            DistrictReport(
                ((min(columns), min(rows)), (max(columns), max(rows))),
                free.bit_count(),
                [(card, city.grid.cells(area)[0]) for card, area in city.tiles if area & district.area],
                [(service, not free & ~area) for service, area in city.reach.items() if area & free],
            )
        )
    return reports
