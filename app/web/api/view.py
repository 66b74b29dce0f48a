"""A table as the API shows it."""

from functools import lru_cache
from typing import NamedTuple

from app.rules.big_tiles.box import Module
from app.rules.big_tiles.building import actions_for, actions_left, on_offer, tiles_left
from app.rules.big_tiles.promises import progress
from app.rules.boards import Plot, Street
from app.rules.cards import STAGES, Card, Reward, find
from app.rules.city import Tile
from app.rules.grid import Area, Grid
from app.rules.setup import specials_of
from app.rules.shapes import Cell
from app.rules.state import Public
from app.rules.supply import Stock, shapes_for
from app.rules.tracks import Effects, Track
from app.tables.table import Table
from app.web.api.models import (
    BigTileView,
    BoardView,
    CardView,
    ConditionView,
    InForceView,
    PromiseView,
    ResultView,
    StaffView,
    StockView,
    TileView,
    View,
)
from app.web.language import Language, language
from app.web.wording.specials import rule_lines


def _steps(effects: Effects) -> dict[str, int]:
    return {track.key: steps for track, steps in effects}


def card_view(card: Card) -> CardView:
    return _card_view(card, language.get())


@lru_cache(maxsize=1024)
def _card_view(card: Card, _language: Language) -> CardView:
    reward, condition = card.reward or Reward(), card.condition
    bounds = {
        track.key: {end: value for end, value in (("min", each.min), ("max", each.max)) if value is not None}
        for track, each in condition.tracks
    }
    return CardView(
        id=card.id,
        name=card.name,
        stage=card.stage,
        kind=card.kind,
        service=card.service,
        shape=list(card.shape) if card.shape else None,
        cost=card.cost,
        effects=_steps(card.effects),
        condition=ConditionView.model_validate(
            {"services": condition.services, "zones": dict(condition.zones), "tracks": bounds}
        ),
        reward=({"money": reward.money} if reward.money else {}) | _steps(reward.effects),
        text=" ".join(rule_lines(card)),
    )


def _big_tile_view(public: Public, card: Card) -> BigTileView:
    return BigTileView(
        id=card.id,
        name=card.name,
        shapes=list(map(list, shapes_for(card, public.supply))),
        cost=card.cost,
        votes=card.blueprint.votes if card.blueprint else 0,
        actions=actions_for(public, card),
        effects=_steps(card.effects),
        left=tiles_left(public, card),
        text=" ".join(rule_lines(card)),
    )


def _promise_view(public: Public, card: Card) -> PromiseView:
    found = progress(public, card)
    return PromiseView(
        id=card.id,
        name=card.name,
        text=" ".join(rule_lines(card)),
        progress=[value for _, value in found.goals],
        kept=found.kept,
        if_kept=found.if_kept,
        if_broken=found.if_broken,
    )


class _Land(NamedTuple):
    boards: list[BoardView]
    districts: list[list[Cell]]
    streets: list[Street]
    edge_streets: list[Street]


@lru_cache(maxsize=256)
def _land_view(grid: Grid, plots: tuple[Plot, ...], streets: frozenset[Street], areas: tuple[Area, ...]) -> _Land:
    districts = [list(grid.cells(area)) for area in areas]
    land = {cell for district in districts for cell in district}
    boards = [
        BoardView(
            id=plot.id,
            cost=plot.cost,
            developed=plot.developed,
            origin=plot.origin,
            size=(plot.size, plot.size),
            water=sorted(plot.water),
        )
        for plot in plots
    ]
    inner = {street for street in streets if land.issuperset(street)}
    return _Land(boards, districts, sorted(inner), sorted(streets - inner))


@lru_cache(maxsize=256)
def _stock_view(stock: Stock) -> StockView:
    return StockView(shape=list(stock.shape), count=stock.left)


@lru_cache(maxsize=4096)
def _tile_view(grid: Grid, tile: Tile) -> TileView:
    card, cells = tile.card, list(grid.cells(tile.area))
    return TileView(card=card.id, kind=card.kind, service=card.service, stage=card.stage, cells=cells)


def view_of(table: Table) -> View:
    game = table.started
    public, details = game.public, table.details
    city, result, in_force = public.city, public.result, public.in_force
    land = _land_view(city.grid, city.plots, city.streets, tuple([district.area for district in city.districts]))
    # Its parts are checked as they are made, and most are made once for many moves.
    return View.model_construct(
        id=details.id,
        city=details.city,
        version=game.version,
        status="playing" if result is None else "won" if result.won else "lost",
        phase=public.phase,
        players=list(table.names),
        start_seat=public.start_seat,
        active_seat=public.active_seat,
        milestone=public.milestone,
        treasury=public.treasury,
        skyline=public.skyline,
        tracks={track.key: public.tracks[track] for track in Track},
        limits={track.key: (*public.limits[track],) for track in Track},
        hands=[[card_view(card) for card in hand] for hand in public.hands],
        exchange=[card_view(card) for card in public.exchange],
        piles={str(stage): len(pile) for stage, pile in zip(STAGES, public.piles, strict=True)},
        boards=land.boards,
        districts=land.districts,
        streets=land.streets,
        edge_streets=land.edge_streets,
        supply={kind: [_stock_view(stock) for stock in stocks if stock.left] for kind, stocks in public.supply.items()},
        tiles=[_tile_view(city.grid, tile) for tile in city.tiles],
        scenario=details.scenario,
        specials=list(specials_of(table.pack, table.setup)),
        mild_news=details.mild_news,
        in_force=InForceView(
            roles=list(map(card_view, in_force.roles)),
            buildings=[card_view(find(table.pack.specials, card.id) or card) for card in in_force.buildings],
            policies=list(map(card_view, in_force.policies)),
            news=next(map(card_view, in_force.news), None),
        ),
        offer=list(map(card_view, public.pending[0].offer)),
        choosing=public.pending[0].topic,
        modules=[module for module in Module if module in public.big.modules],
        votes=public.big.votes,
        build_actions=actions_left(public),
        big_tiles=[_big_tile_view(public, card) for card in on_offer(public)],
        promises=[_promise_view(public, card) for card in public.big.promises],
        staff=StaffView.model_validate(public.big.staff._asdict()),
        resting=list(public.big.last_staff.citizens),
        known_deal=details.known_deal,
        rewound=table.rewound,
        hints_used=details.hints_used,
        bots=[index for index, seat in enumerate(table.seats) if seat.bot],
        deal=details.deal if result else None,
        result=ResultView(score=result.score, rating=result.rating, reason=result.reason) if result else None,
    )
