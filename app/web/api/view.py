"""A table as the API shows it, in the form of `View`. What stays the same for many moves is written as JSON once."""

from collections.abc import Iterable
from functools import lru_cache

import orjson
from orjson import Fragment
from pydantic_core import to_json

from app.rules.big_tiles.box import Module
from app.rules.big_tiles.building import actions_for, actions_left, on_offer, tiles_left
from app.rules.big_tiles.promises import progress
from app.rules.boards import Plot, Street
from app.rules.cards import STAGES, Card, Reward, find
from app.rules.city import Tile
from app.rules.commissions.progress import StarProgress, star_progress
from app.rules.ending import turns_left
from app.rules.game_options import GameOptions
from app.rules.grid import Area, Grid
from app.rules.state import Public
from app.rules.supply import Stock, shapes_for
from app.rules.tracks import Effects, Limits, Track
from app.tables.setup.options_as_json import as_json
from app.tables.table import Table
from app.web.api.models import (
    NOT_IN_THE_VIEW,
    BigTileView,
    BoardView,
    CardView,
    ConditionView,
    GoalView,
    PromiseView,
    ResultView,
    StockView,
    TileView,
)
from app.web.language import Language, language
from app.web.wording.goals import star_text
from app.web.wording.specials import rule_lines

_TRACKS = [track.key for track in Track]


def _written(part: object) -> Fragment:
    return Fragment(to_json(part))


def _steps(effects: Effects) -> dict[str, int]:
    return {track.key: steps for track, steps in effects}


def _cards_view(cards: Iterable[Card]) -> list[Fragment]:
    words = language.get()
    return [_card_view(card, words) for card in cards]


@lru_cache(maxsize=1024)
def _card_view(card: Card, _language: Language) -> Fragment:
    reward, condition = card.reward or Reward(), card.condition
    bounds = {
        track.key: {end: value for end, value in (("min", each.min), ("max", each.max)) if value is not None}
        for track, each in condition.tracks
    }
    view = CardView(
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
    return _written(view)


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


@lru_cache(maxsize=1024)
def _land_view(
    grid: Grid, plots: tuple[Plot, ...], streets: frozenset[Street], areas: tuple[Area, ...]
) -> dict[str, Fragment]:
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
    parts = {
        "boards": boards,
        "districts": districts,
        "streets": sorted(inner),
        "edge_streets": sorted(streets - inner),
    }
    return {name: _written(part) for name, part in parts.items()}


@lru_cache(maxsize=1024)
def _stocks_view(stocks: tuple[Stock, ...]) -> Fragment:
    return _written([StockView(shape=list(stock.shape), count=stock.left) for stock in stocks if stock.left])


@lru_cache(maxsize=16)
def _limits_view(limits: Limits) -> Fragment:
    return _written(dict(zip(_TRACKS, limits, strict=True)))


@lru_cache(maxsize=8192)
def _tile_view(grid: Grid, tile: Tile) -> Fragment:
    card, cells = tile.card, list(grid.cells(tile.area))
    return _written(TileView(card=card.id, kind=card.kind, service=card.service, stage=card.stage, cells=cells))


@lru_cache(maxsize=256)
def _options_view(options: GameOptions) -> dict[str, object]:
    return {name: value for name, value in as_json(options).items() if name not in NOT_IN_THE_VIEW}


def _goal_view(goal: StarProgress) -> GoalView:
    return GoalView(text=star_text(tuple([each.part for each in goal.parts])), star=goal.star, met=goal.met)


def view_of(table: Table) -> bytes:
    game = table.started
    public, details = game.public, table.details
    city, result, in_force, big, step = public.city, public.result, public.in_force, public.big, public.pending[0]
    view = {
        "id": details.id,
        "city": details.city,
        "version": game.version,
        "status": "playing" if result is None else "won" if result.won else "lost",
        "phase": step.phase,
        "players": table.typed_names,
        "start_seat": public.start_seat,
        "active_seat": step.seat,
        "milestone": public.milestone,
        "treasury": public.treasury,
        "skyline": public.skyline,
        "winning_score": public.winning_score,
        "tracks": dict(zip(_TRACKS, public.tracks, strict=True)),
        "limits": _limits_view(public.limits),
        "hands": list(map(_cards_view, public.hands)),
        "exchange": _cards_view(public.exchange),
        "piles": dict(zip(STAGES, map(len, public.piles), strict=True)),
        **_land_view(city.grid, city.plots, city.streets, tuple([district.area for district in city.districts])),
        "supply": {kind: _stocks_view(stocks) for kind, stocks in public.supply.items()},
        "tiles": [_tile_view(city.grid, tile) for tile in city.tiles],
        **_options_view(public.options),
        "in_force": {
            "roles": _cards_view(in_force.roles),
            "buildings": _cards_view([find(table.pack.specials, card.id) or card for card in in_force.buildings]),
            "policies": _cards_view(in_force.policies),
            "news": next(iter(_cards_view(in_force.news)), None),
        },
        "offer": _cards_view(step.offer),
        "choosing": step.topic,
        "modules": [module for module in Module if module in big.modules] if big.modules else (),
        "votes": big.votes,
        "build_actions": actions_left(public),
        "big_tiles": [_written(_big_tile_view(public, card)) for card in on_offer(public)],
        "promises": [_written(_promise_view(public, card)) for card in big.promises],
        "staff": big.staff._asdict(),
        "resting": big.last_staff.citizens,
        "goals": [_written(_goal_view(each)) for each in star_progress(public)],
        "turns_left": turns_left(public),
        "known_deal": details.known_deal,
        "rewound": table.rewound,
        "hints_used": details.hints_used,
        "bots": [index for index, seat in enumerate(table.seats) if seat.bot],
        "deal": details.deal if result else None,
        "result": result and _written(ResultView.model_validate(result, from_attributes=True)),
    }
    return orjson.dumps(view, option=orjson.OPT_NON_STR_KEYS)
