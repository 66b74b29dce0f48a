"""Finds what makes a well-formed commission unplayable, or one of its stars impossible."""

from collections.abc import Iterator

from app.packs.faults import Fault
from app.rules.big_tiles.box import Goal, Module, implied_by
from app.rules.big_tiles.printed import MODULES_OF
from app.rules.boards import lay_out, mismatched_edge
from app.rules.cards import SPECIALS, Kind
from app.rules.city import City
from app.rules.commissions.printed import COMMISSION, Commission, Part, Tally
from app.rules.commissions.progress import holds, is_out_of_reach
from app.rules.exchanging import exchange_price
from app.rules.game_options import GameOptions
from app.rules.hazards import Tiles, has_room
from app.rules.pack import Pack
from app.rules.setup import HAND_SIZE, Setup, cards_of, new_game
from app.rules.state import Public

# A pack's keys for the three stars.
STAR_KEYS = ("goal", "second_star", "third_star")
_MODULE_OF = {
    Tally.VOTES: Module.PROMISES,
    Tally.PROMISES_KEPT: Module.PROMISES,
    Tally.GARDENS: Module.GARDENS,
    Tally.NOISE: Module.AIRPORT,
}


def commission_faults(pack: Pack, commission: Commission, tiles: Tiles) -> Iterator[Fault]:
    """Only the first fault can be relied on, because each check assumes that those before it have passed."""
    for name in commission.specials:
        if not any(card.kind is SPECIALS[name] for card in pack.specials):
            yield Fault("it uses %(name)s, and the pack has none", name=name).at("specials")
    if commission.modules and not pack.box.tiles:
        yield Fault("it uses %(name)s, and the pack has none", name="[big_tiles]").at("modules")
    seats = max(HAND_SIZE, key=lambda seats: seats * HAND_SIZE[seats])
    setup = Setup(GameOptions(COMMISSION, commission=commission.id), seats, deal="")
    state = new_game(pack, setup)
    if len(state.public.hands[-1]) < HAND_SIZE[seats]:
        yield Fault("it lays so many cards of stage 1 open that a full table cannot be dealt").at("exchange")
    yield from _land(commission, state.public.city, tiles)
    # Without a board to buy, nothing comes before the first turn, and every deal must leave that turn a move.
    if commission.inherited and (price := exchange_price(state.public).value) > commission.money:
        yield Fault("with a city, it needs at least %(price)s money, the price of an exchange", price=price).at("money")
    kinds = {card.kind for card in cards_of(pack, setup)}
    for key, star in zip(STAR_KEYS, commission.goals.stars, strict=True):
        for index, part in enumerate(star):
            if fault := _impossible(commission, state.public, kinds, part):
                yield fault.at(key, index)
    if commission.goals.is_race and holds(state.public, commission.goals.stars[0]):
        yield Fault("this race is won before the first move").at(STAR_KEYS[0])


def _land(commission: Commission, city: City, tiles: Tiles) -> Iterator[Fault]:
    laid = lay_out(commission.boards, commission.layout)
    plots = [plot for plot, _ in laid]
    if edge := mismatched_edge(plots):
        yield Fault(
            "water of board %(wet)s meets land of board %(dry)s. Edges meet land to land and water to water",
            wet=edge.wet.name,
            dry=edge.dry.name,
        ).at("land", plots.index(edge.wet))
    if not commission.inherited and min(plot.cost for plot in plots) > commission.money:
        boards = ", ".join(plot.name for plot in plots)
        yield Fault(
            "%(money)s money cannot pay for any of the boards %(boards)s", money=commission.money, boards=boards
        ).at("money")
    for index, (plot, face) in enumerate(laid):
        if not plot.land():
            yield Fault("it has no land. Letters are land, and ~ is water").at("land", index, "face")
        built = city if plot.id in commission.inherited else City.face_down(plots).with_board(plot, face)
        for district in built.districts:
            x, y = built.grid.cells(district.area)[0]
            if (x, y) in plot.land() and not has_room(built, district, built.free, tiles):
                row, column = y - plot.origin[1] + 1, x - plot.origin[0] + 1
                yield Fault(
                    "the district at row %(row)s, column %(column)s inside the frame has no room for two zone tiles",
                    row=row,
                    column=column,
                ).at("land", index, "face", row)


def _impossible(commission: Commission, start: Public, kinds: set[Kind], part: Part) -> Fault | None:
    if is_out_of_reach(start, part):
        return Fault("the city is past this goal’s max before the first move")
    if isinstance(part, Goal) and part.track is not None:
        low, high = start.limits[part.track]
        if not any(value in part.bounds for value in range(low, high + 1)):
            return Fault("no marker can meet this goal: its track runs from %(low)s to %(high)s", low=low, high=high)
        return None
    if (part.bounds.min or 0) > 0 and (lacking := _lacking(implied_by(commission.modules), kinds, part)):
        return Fault("this goal needs %(what)s, which the commission does not use", what=lacking)
    return None


def _lacking(modules: frozenset[Module], kinds: set[Kind], part: Part) -> str | None:
    """The field that would bring in what the goal counts."""
    if isinstance(part, Goal):
        if part.sort and not MODULES_OF[part.sort] & modules:
            return f'modules = ["{min(MODULES_OF[part.sort])}"]'
        return 'specials = ["unique"]' if part.kinds == (Kind.UNIQUE,) and Kind.UNIQUE not in kinds else None
    if (module := _MODULE_OF.get(part.measure)) and module not in modules:
        return f'modules = ["{module}"]'
    return 'specials = ["policies"]' if part.measure is Tally.POLICIES and Kind.POLICY not in kinds else None
