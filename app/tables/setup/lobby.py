"""Before the game: sitting down, the order of the seats, and the set-up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from app.packs.reading import read_pack
from app.packs.releases import is_standard
from app.rules.game_options import BOXED_LAND, GameOptions
from app.rules.pack import Pack
from app.rules.setup import specials_of
from app.store.records import Seat
from app.tables.errors import Problem, TableError
from app.tables.seats.permissions import Actor
from app.tables.seats.shown_names import is_visible
from app.tables.setup.board_layout import layout_problem
from app.tables.setup.create import MOST_SEATS, begin
from app.tables.setup.new_land import new_land_problem
from app.tables.setup.option_checks import board_counts, with_commission, with_option
from app.tables.table import Table
from app.tables.tokens import digest, new_key
from app.tables.validation import clean_name


def free_name(table: Table, text: str, own: Seat | None = None) -> str:
    """Refuses a name that is taken, because remote players can tell the seats apart only by name."""
    name = clean_name(text)
    if any(seat is not own and seat.name.casefold() == name.casefold() for seat in table.seats):
        raise TableError(Problem.NAME_TAKEN, name=name)
    return name


def sit(table: Table, player_id: str | None, name: str) -> Table:
    if player_id is None:
        raise TableError(Problem.UNIDENTIFIED)
    return _with_room(table).with_seats([*table.seats, Seat(new_key(), free_name(table, name), frozenset([player_id]))])


def seat_bot(table: Table, names: Sequence[str]) -> Table:
    """The bot gets the first of the names that no seat has."""
    taken = {name.casefold() for name in _with_room(table).typed_names}
    name = next(name for name in names if name.casefold() not in taken)
    return table.with_seats([*table.seats, Seat(new_key(), name, bot=True)])


def _with_room(table: Table) -> Table:
    if len(table.waiting.seats) == MOST_SEATS:
        raise TableError(Problem.TABLE_FULL, limit=MOST_SEATS)
    return table


def leave(actor: Actor, seat_id: str) -> Table:
    """A player gives up their own seat or clears a bot's, or the host clears any."""
    table = actor.table.waiting
    position = table.position_of(seat_id)
    if position not in actor.seats and not table.seats[position].bot:
        actor.must_host()
    return without_seat(table, seat_id)


def without_seat(table: Table, seat_id: str) -> Table:
    """If it was the host's, the first person who is left becomes the host."""
    seats = [seat for seat in table.seats if seat.id != seat_id]
    people = [seat for seat in seats if not seat.bot]
    if not people:
        raise TableError(Problem.LAST_SEAT)
    table = table.with_seats(seats)
    return table if any(seat.host for seat in seats) else table.with_seat(replace(people[0], host=True))


def move_seat(actor: Actor, seat_id: str, position: int) -> Table:
    actor.must_host()
    seats = list(actor.table.waiting.seats)
    seat = seats.pop(actor.table.position_of(seat_id))
    seats.insert(max(0, min(position, len(seats))), seat)
    return actor.table.with_seats(seats)


def set_up(actor: Actor, city: str, money: int) -> Table:
    actor.must_host()
    table = actor.table.waiting
    city = name if is_visible(name := clean_name(city)) else table.details.city
    return with_option(table.with_details(replace(table.details, city=city)), "money", money)


def set_option(actor: Actor, name: str, value: object) -> Table:
    actor.must_host()
    return pick_scenario(actor, str(value)) if name == "scenario" else with_option(actor.table, name, value)


def switch_item(actor: Actor, option: Literal["modules", "specials"], item: str, on: bool) -> Table:
    """Adds an item to an option that is a list of names, or removes it."""
    table = actor.table
    listed = specials_of(table.pack, table.setup) if option == "specials" else table.options.modules
    others = [each for each in listed if each != item]
    return set_option(actor, option, (*others, item) if on else tuple(others))


def pick_scenario(actor: Actor, scenario: str) -> Table:
    """Choosing a scenario resets the money, the specials and the boards.

    Returning to a challenge's scenario restores the challenge's own.
    """
    actor.must_host()
    table = actor.table.waiting
    if scenario == table.options.scenario:
        return table
    table = with_commission(table, None)
    options, original = replace(table.options, money=None, specials=None, layout=None), table.details.to_beat_with
    table = with_option(table.with_options(options), "scenario", scenario)
    if original and (original.pack_hash, original.options.scenario) == (table.details.pack_hash, scenario):
        return table.with_options(_keeping(table.options, table.pack, original.options))
    return table


def _keeping(options: GameOptions, pack: Pack, chosen: GameOptions) -> GameOptions:
    """Keeps the chosen money, and the chosen specials and boards as far as the scenario and the pack allow them."""
    scenario, layout = pack.scenarios[options.scenario], chosen.layout or ()
    has_boards = scenario.is_arranged and len(layout) in board_counts(pack, scenario)
    fits = has_boards and not layout_problem(pack, layout, options.land)
    specials = chosen.specials if scenario.free else None
    return replace(options, money=chosen.money, specials=specials, layout=layout if fits else None)


def may_pick_pack(actor: Actor) -> Table:
    actor.must_host()
    return actor.table.waiting


def pick_pack(actor: Actor, text: str) -> Table:
    """The options that the group has chosen stay, as far as the new pack allows.

    The others take that pack's defaults.
    """
    table, pack = may_pick_pack(actor), read_pack(text)
    if text == table.stored.pack_text:
        return table
    details = replace(table.details, pack_hash=digest(text), own_pack=not is_standard(text))
    if table.options.commission in pack.commissions:
        return table.set_up_with(details, text)
    old = GameOptions() if table.commission else table.options
    scenario = old.scenario if old.scenario in pack.scenarios else next(iter(pack.scenarios))
    options = replace(old, scenario=scenario, modules=old.modules if pack.box.tiles else ())
    options = replace(options, level=min(old.level, len(pack.levels)))
    if new_land_problem(pack, board_counts(pack, pack.scenarios[scenario])[0]):
        options = replace(options, land=BOXED_LAND)
    options = _keeping(options, pack, replace(old, money=None if old.money == table.scenario.money else old.money))
    return table.set_up_with(replace(details, options=options), text)


def start(actor: Actor) -> Table:
    actor.must_host()
    return begin(actor.table.waiting)
