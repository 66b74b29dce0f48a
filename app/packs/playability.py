"""Finds what makes a well-formed pack unplayable. This runs when a pack is brought in, never on a stored one."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from app.packs.commission_checks import commission_faults
from app.packs.faults import Fault, Keys
from app.rules.boards import Board, lay_out, mismatched_edge
from app.rules.cards import HAND_SIZE, MOST_CARDS_DEALT, SPECIALS, ZONES, Kind
from app.rules.city import City, District
from app.rules.hazards import Tiles, has_room
from app.rules.layouts import FEWEST_BOARDS, MOST_BOARDS_LAID, Layout, plain_layout
from app.rules.milestone import TILES_FOR_THE_END
from app.rules.pack import Pack, Scenario
from app.rules.setup import STARTING_MONEY
from app.rules.specials.roles import ROLES_OFFERED

# One move fires each clause once at most, so this also bounds the triggers of a move.
MOST_CLAUSES = 250


class FaultAt(NamedTuple):
    keys: Keys
    fault: Fault


def unplayable(pack: Pack) -> Iterator[FaultAt]:
    of_cards = list(_cards(pack))
    yield from (FaultAt((), fault) for fault in of_cards)
    for index, board in enumerate(pack.boards.values()):
        for fault in board_faults(board, pack):
            yield FaultAt(("board", index, "face"), fault)
    laid_out: set[tuple[str, ...]] = set()
    for index, scenario in enumerate(pack.scenarios.values()):
        if first := next(_scenario(pack, scenario, laid_out), None):
            yield FaultAt(("scenario", index), first)
    # A commission is checked by setting it up, which needs sound cards.
    for index, commission in enumerate(() if of_cards else pack.commissions.values()):
        if first := next(commission_faults(pack, commission, _zone_tiles(pack)), None):
            yield FaultAt(("commission", index), first)


def _cards(pack: Pack) -> Iterator[Fault]:
    if (found := sum(card.stage == 1 for card in pack.cards)) < MOST_CARDS_DEALT:
        yield Fault(
            "a full table is dealt %(needed)s cards of stage 1, and the pack has %(found)s",
            needed=MOST_CARDS_DEALT,
            found=found,
        ).at("card")
    roles = [index for index, card in enumerate(pack.specials) if card.kind is Kind.ROLE]
    if 0 < len(roles) < (offered := ROLES_OFFERED * max(HAND_SIZE)):
        yield Fault(
            "a full table is offered %(needed)s roles, and the pack has %(found)s", needed=offered, found=len(roles)
        ).at("special", roles[0])
    for kind in ZONES:
        cards = [index for index, card in enumerate(pack.cards) if card.kind is kind]
        if cards and not pack.supply[kind]:
            yield Fault("the pack has %(kind)s cards, and no [tiles.%(kind)s] for them", kind=kind).at(
                "card", cards[0], "kind"
            )
    if (found := sum(len(card.clauses) for card in pack.specials + pack.box.tiles + pack.levels)) > MOST_CLAUSES:
        yield Fault(
            "a pack has at most %(limit)s clauses, and this one has %(found)s", limit=MOST_CLAUSES, found=found
        ).at("special" if pack.specials else "big_tiles")


def _zone_tiles(pack: Pack) -> Tiles:
    tiles = [(stock.shape, kind) for kind in ZONES for stock in pack.supply[kind] for _ in range(min(stock.left, 2))]
    return sorted(tiles, key=lambda tile: len(tile[0]))


def board_faults(board: Board, pack: Pack) -> Iterator[Fault]:
    city = City.of_board(board)
    if not city.districts:
        yield Fault("it has no land. Letters are land, and ~ is water")
    if district := next(cramped_districts(city, pack), None):
        x, y = city.grid.cells(district.area)[0]
        yield Fault(
            "the district at row %(row)s, column %(column)s inside the frame has no room for two zone tiles",
            row=y + 1,
            column=x + 1,
        ).at(y + 1)


def cramped_districts(city: City, pack: Pack) -> Iterator[District]:
    """The districts that have no room for two of the pack's zone tiles."""
    tiles = _zone_tiles(pack)
    return (district for district in city.districts if not has_room(city, district, city.free, tiles))


def _scenario(pack: Pack, scenario: Scenario, laid_out: set[tuple[str, ...]]) -> Iterator[Fault]:
    for name in scenario.specials:
        if not any(card.kind is SPECIALS[name] for card in pack.specials):
            yield Fault("it uses %(name)s, and the pack has none", name=name).at("specials")
    most, key = min(len(pack.boards), MOST_BOARDS_LAID), "boards" if scenario.is_arranged else "layout"
    if not (FEWEST_BOARDS if scenario.free else 1) <= scenario.boards <= most:
        low = FEWEST_BOARDS if scenario.free else 1
        yield Fault(
            "it can have %(low)s to %(high)s boards, not %(found)s", low=low, high=most, found=scenario.boards
        ).at(key)
    if not scenario.is_arranged:
        yield from (fault.at(key, *fault.keys) for fault in edge_faults(pack.boards, scenario.layout))
        yield from (fault.at(key) for fault in draw_faults(pack.boards, [[at.board for at in scenario.layout]], pack))
        return
    counts = range(FEWEST_BOARDS, most + 1) if scenario.free else [scenario.boards]
    draws = [draw for count in counts for draw in combinations(sorted(pack.boards), count)]
    yield from (fault.at(key) for fault in draw_faults(pack.boards, draws, pack))
    for draw in draws:
        if draw not in laid_out and not plain_layout(pack.boards, draw):
            yield Fault(
                "the boards %(boards)s cannot be laid out with land to land and water to water", boards=", ".join(draw)
            ).at(key)
        laid_out.add(draw)


def edge_faults(boards: Mapping[str, Board], layout: Layout) -> Iterator[Fault]:
    """A fault points at its board's index in the layout."""
    if edge := mismatched_edge([plot for plot, _ in lay_out(boards, layout)]):
        yield Fault(
            "water of board %(wet)s meets land of board %(dry)s. Edges meet land to land and water to water",
            wet=edge.wet.id,
            dry=edge.dry.id,
        ).at([at.board for at in layout].index(edge.wet.id))


def draw_faults(boards: Mapping[str, Board], draws: Iterable[Sequence[str]], pack: Pack) -> Iterator[Fault]:
    """Each draw lists the boards of one game, for which the money and the pack's cards must be enough."""
    districts = {id: len(City.of_board(board).districts) for id, board in boards.items()}
    for draw in draws:
        listed = ", ".join(draw)
        if min(boards[id].cost for id in draw) > min(STARTING_MONEY):
            yield Fault(
                "%(money)s money cannot pay for any of the boards %(boards)s", money=min(STARTING_MONEY), boards=listed
            )
        if len(pack.cards) < (needed := MOST_CARDS_DEALT + TILES_FOR_THE_END * sum(districts[id] for id in draw)):
            yield Fault(
                "a game on the boards %(boards)s needs at least %(needed)s cards, and the pack has %(found)s. "
                "Add cards, or use boards with fewer districts",
                boards=listed,
                needed=needed,
                found=len(pack.cards),
            )
