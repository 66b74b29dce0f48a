"""The lobby's page and its parts."""

from dataclasses import dataclass

from markupsafe import Markup

from app.rules.big_tiles.box import Module, implied_by
from app.rules.game_options import GameOptions
from app.rules.setup import specials_of
from app.store.records import Message, MessageKind
from app.tables.setup.option_checks import board_counts
from app.web.views.inputs import TemplateInput
from app.web.views.seats.links import invite
from app.web.views.seats.seating import SeatRow, Switches
from app.web.views.setup.land import LandChoice, land_choice
from app.web.views.setup.lobby_commission import commission_parts
from app.web.views.setup.lobby_level import level_parts
from app.web.views.setup.scenarios import Arrangement, ScenarioChoice, arrangement_of, scenario_choices
from app.web.views.table_view import TableView


@dataclass(frozen=True)
class LobbyPage(TemplateInput):
    template = "lobby.html"
    game_url: str
    city: str
    may_host: bool
    has_webhook: bool
    parts: dict[str, Markup]


@dataclass(frozen=True)
class LobbySeats(TemplateInput):
    template = "parts/lobby_seats.html"
    game_url: str
    city: str
    # The message that says which game this one follows, if it is a rematch.
    rematches: tuple[Message, ...]
    to_beat: int | None
    differs_from_challenge: bool
    over_days: bool
    seats: tuple[SeatRow, ...]
    bots_paused: bool
    host_name: str
    is_seated: bool
    may_host: bool


@dataclass(frozen=True)
class LobbySetup(TemplateInput):
    template = "parts/lobby_setup.html"
    game_url: str
    city: str
    pack_name: str
    own_pack: bool
    scenarios: list[ScenarioChoice]
    options: GameOptions
    land: LandChoice
    money: int
    specials: tuple[str, ...]
    switches: Switches
    known_deal: bool
    is_challenge: bool
    host_name: str
    may_host: bool


@dataclass(frozen=True)
class LobbyBoards(TemplateInput):
    template = "parts/lobby_boards.html"
    game_url: str
    # None where the scenario has a layout of its own.
    laid: Arrangement | None
    is_free_play: bool
    is_new_land: bool
    specials: tuple[str, ...]
    board_counts: range
    is_seated: bool
    may_host: bool


@dataclass(frozen=True)
class LobbyVariants(TemplateInput):
    template = "parts/lobby_variants.html"
    game_url: str
    has_big_tiles: bool
    chosen: tuple[str, ...]
    # The chosen modules, and those that they bring with them.
    in_effect: frozenset[Module]
    may_host: bool


def lobby_parts(view: TableView) -> dict[str, TemplateInput]:
    table, details, seating, game_url = view.table, view.details, view.seating, view.game_url
    pack, scenario, options = table.pack, table.scenario, table.options
    specials, is_seated, may_host = specials_of(pack, table.setup), bool(view.mine), seating.may_host
    land = land_choice(table)
    return {
        "lobby_seats": LobbySeats(
            game_url=game_url,
            city=details.city,
            rematches=tuple(message for message in table.stored.messages if message.kind is MessageKind.REMATCH),
            to_beat=details.to_beat,
            differs_from_challenge=details.to_beat_with is not None,
            over_days=details.over_days,
            seats=seating.rows,
            bots_paused=details.bots_paused,
            host_name=seating.host_name,
            is_seated=is_seated,
            may_host=may_host,
        ),
        "lobby_setup": LobbySetup(
            game_url=game_url,
            city=details.city,
            pack_name=pack.name,
            own_pack=details.own_pack,
            scenarios=scenario_choices(pack),
            options=options,
            land=land,
            money=options.money or scenario.money,
            specials=specials,
            switches=seating.switches,
            known_deal=details.known_deal,
            is_challenge=details.to_beat is not None,
            host_name=seating.host_name,
            may_host=may_host,
        ),
        "lobby_boards": LobbyBoards(
            game_url=game_url,
            laid=arrangement_of(table) if scenario.is_arranged else None,
            is_free_play=scenario.free,
            is_new_land=land.is_new,
            specials=specials,
            board_counts=board_counts(pack, scenario),
            is_seated=is_seated,
            may_host=may_host,
        ),
        "lobby_variants": LobbyVariants(
            game_url=game_url,
            has_big_tiles=bool(pack.box.tiles) and not options.commission,
            chosen=options.modules,
            in_effect=implied_by(options.modules),
            may_host=may_host,
        ),
        **commission_parts(view),
        **level_parts(view),
        "invite": invite(seating),
    }
