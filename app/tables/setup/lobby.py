"""Before the game: sitting down, the order of the seats, and the set-up."""

from collections.abc import Sequence
from dataclasses import replace

from app.packs.reading import read_pack, standard_text
from app.rules.big_tiles.box import Module
from app.rules.cards import SPECIALS
from app.rules.pack import Pack
from app.rules.setup import specials_of
from app.store.records import Details, Options, Seat
from app.tables.errors import Problem, TableError
from app.tables.seats.permissions import Actor
from app.tables.seats.shown_names import is_visible
from app.tables.setup.board_layout import layout_problem
from app.tables.setup.create import MOST_SEATS, begin, checked_money, known_scenario
from app.tables.table import Table
from app.tables.tokens import digest, new_key
from app.tables.validation import clean_name


def free_name(table: Table, text: str, own: Seat | None = None) -> str:
    """Friends far apart tell each other's seats by name alone."""
    name = clean_name(text)
    if any(seat is not own and seat.name.casefold() == name.casefold() for seat in table.seats):
        raise TableError(Problem.NAME_TAKEN, name=name)
    return name


def sit(table: Table, device: str | None, name: str) -> Table:
    if device is None:
        raise TableError(Problem.UNIDENTIFIED)
    return _with_room(table).with_seats([*table.seats, Seat(new_key(), free_name(table, name), frozenset([device]))])


def seat_bot(table: Table, names: Sequence[str]) -> Table:
    """It takes the first of the names that nobody has."""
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
    return table.set_up_with(replace(table.details, city=city, money=checked_money(money)))


def pick_scenario(actor: Actor, scenario: str) -> Table:
    """It comes with its own money, specials and boards. A challenge's scenario comes back with the challenge's."""
    actor.must_host()
    table = actor.table.waiting
    if scenario == table.details.scenario:
        return table
    picked, original = known_scenario(table.pack, scenario), table.details.to_beat_with
    details = replace(table.details, scenario=scenario, money=picked.money, specials=None, layout=None)
    if original and (original.pack_hash, original.scenario) == (details.pack_hash, scenario):
        details = _keeping(details, table.pack, original)
    return table.set_up_with(details)


def _keeping(details: Details, pack: Pack, chosen: Options) -> Details:
    """With the chosen money, and the chosen specials and boards as far as the scenario and the pack allow them."""
    scenario = pack.scenarios[details.scenario]
    fits = scenario.is_arranged and (scenario.free or len(chosen.layout) == scenario.boards)
    return replace(
        details,
        money=chosen.money,
        specials=chosen.specials if scenario.free else None,
        layout=chosen.layout if fits and not layout_problem(pack, chosen.layout) else None,
    )


def may_pick_pack(actor: Actor) -> Table:
    actor.must_host()
    return actor.table.waiting


def pick_pack(actor: Actor, text: str) -> Table:
    """What the group has chosen stays, as far as the pack allows. What it has left alone is as the new pack has it."""
    table, pack = may_pick_pack(actor), read_pack(text)
    if text == table.stored.pack_text:
        return table
    old = table.details
    scenario = old.scenario if old.scenario in pack.scenarios else next(iter(pack.scenarios))
    details = replace(
        old,
        pack_hash=digest(text),
        own_pack=text != standard_text(),
        scenario=scenario,
        modules=old.modules if pack.box.tiles else (),
    )
    kept = _keeping(details, pack, table.options)
    details = replace(
        details,
        money=pack.scenarios[scenario].money if old.money == table.scenario.money else kept.money,
        specials=None if old.specials is None else kept.specials,
        layout=None if old.layout is None else kept.layout,
    )
    return table.set_up_with(details, text)


def with_specials(table: Table, names: Sequence[str]) -> Table:
    if not table.waiting.scenario.free:
        raise TableError(Problem.SCENARIO_IS_FIXED, option="specials")
    if unknown := [name for name in names if name not in SPECIALS]:
        raise TableError(Problem.UNKNOWN_SPECIALS, name=unknown[0], known=", ".join(SPECIALS))
    return table.set_up_with(replace(table.details, specials=tuple(name for name in SPECIALS if name in names)))


def switch_specials(actor: Actor, name: str, on: bool) -> Table:
    actor.must_host()
    others = [each for each in specials_of(actor.table.pack, actor.table.setup) if each != name]
    return with_specials(actor.table, [*others, name] if on else others)


def with_modules(table: Table, names: Sequence[str]) -> Table:
    if unknown := [name for name in names if name not in list(Module)]:
        raise TableError(Problem.UNKNOWN_MODULE, name=unknown[0], known=", ".join(Module))
    if names and not table.pack.box.tiles:
        raise TableError(Problem.NO_MODULES)
    modules = tuple(module.value for module in Module if module in names)
    return table.set_up_with(replace(table.details, modules=modules))


def switch_module(actor: Actor, name: str, on: bool) -> Table:
    actor.must_host()
    others = [each for each in actor.table.details.modules if each != name]
    return with_modules(actor.table, [*others, name] if on else others)


def set_mild_news(actor: Actor, mild: bool) -> Table:
    actor.must_host()
    return actor.table.set_up_with(replace(actor.table.details, mild_news=mild))


def start(actor: Actor) -> Table:
    actor.must_host()
    return begin(actor.table.waiting)
