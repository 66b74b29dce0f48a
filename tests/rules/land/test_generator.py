"""New land (9)."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from app.packs.drawings import read_terrain, write_terrain
from app.packs.reading import read_pack
from app.rules.boards import Board, Position, lay_out
from app.rules.cards import ZONES
from app.rules.city import City
from app.rules.game_options import GameOptions
from app.rules.land import generator
from app.rules.land.dice import Dice
from app.rules.land.generator import draw_boards, new_boards
from app.rules.land.measures import NoNewLand, Obstacle, measures_of
from app.rules.land.names import NAME_LISTS
from app.rules.land.street_plans import loose_ends, street_plan
from app.rules.layouts import MOST_BOARDS_LAID
from app.rules.setup import RULES_VERSION, Setup, boards_of, layout_of, new_game
from app.rules.shapes import shape_of
from app.rules.supply import Stock
from app.tables.transfer.boards import faults_of

# A released pack, so that a change to the standard pack changes nothing here.
PACK = read_pack((Path(__file__).parents[2] / "games" / "pack-3.toml").read_text(encoding="utf-8"))
SQUARE = PACK.scenarios["3"].layout
ROW = tuple(Position(id, x, 0) for x, id in enumerate("ABCDEF"))
CROSS = tuple(
    Position(id, *at, turns=1) for id, at in zip("ABCDE", [(0, 0), (-1, 0), (1, 0), (0, 1), (0, -1)], strict=True)
)
LAYOUTS = [ROW[:1], ROW[:2], ROW, CROSS, *(each.layout for each in PACK.scenarios.values() if each.layout)]

# If a digest changes, the same deal gives other boards. Raise `RULES_VERSION`, keep the old boards for the old
# versions, and add a line here.
DIGESTS = {1: "b90093cb4630d1f3"}


def on_new_land(scenario, deal, rules_version=RULES_VERSION):
    return Setup(GameOptions(scenario, land="new"), 2, deal, rules_version)


def with_board_size(pack, size):
    return replace(pack, boards={id: Board(id, id, 3, size, frozenset(), frozenset()) for id in pack.boards})


def with_only_tile(pack, width, height):
    shape = shape_of((x, y) for x in range(width) for y in range(height))
    return replace(pack, supply=dict.fromkeys(ZONES, (Stock(shape, 20),)))


@pytest.mark.parametrize("version", DIGESTS)
def test_a_rules_version_always_gives_the_same_boards_for_a_deal(version):
    setups = [on_new_land(scenario, f"pinned-{number}", version) for scenario in PACK.scenarios for number in range(8)]
    boards = [board for setup in setups for board in boards_of(PACK, setup).values()]
    boards += [board for size in (6, 11) for board in boards_of(with_board_size(PACK, size), setups[10]).values()]
    text = "\n".join(f"{board.id} {board.name} {board.cost} {write_terrain(board)}" for board in boards)
    assert sha256(text.encode()).hexdigest()[:16] == DIGESTS[version]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_boards_fit_their_layout_and_pass_a_packs_checks(layout):
    for number in range(8):
        boards = new_boards(PACK, layout, f"legal-{number}")
        assert list(faults_of(boards, PACK, layout)) == []
        assert [(board.id, board.cost) for board in boards] == [(at.board, PACK.boards[at.board].cost) for at in layout]
        assert len({board.name for board in boards}) == len(boards)
        for board in boards:
            assert read_terrain(write_terrain(board)) == (8, board.water, board.face)
            assert min(district.area.bit_count() for district in City.of_board(board).districts) >= 8


def test_deals_give_different_maps_with_every_kind_of_water():
    maps = [new_boards(PACK, SQUARE, f"varied-{number}") for number in range(40)]
    assert len({tuple(board.water for board in boards) for boards in maps}) == 40
    assert all(any(board.water for board in boards) for boards in maps)
    used = {board.name for boards in maps for board in boards}
    for listed in NAME_LISTS:
        assert used & set(listed)
        assert len(listed) >= MOST_BOARDS_LAID


@pytest.mark.parametrize(
    "pack",
    [
        *(with_board_size(PACK, size) for size in (5, 6, 7, 9, 12)),
        with_only_tile(PACK, 1, 1),
        with_only_tile(PACK, 3, 3),
        with_only_tile(PACK, 1, 8),
        with_only_tile(with_board_size(PACK, 12), 4, 4),
        replace(PACK, cards=PACK.cards[:28]),
    ],
)
def test_the_boards_suit_an_own_packs_size_tiles_and_cards(pack):
    maps = [new_boards(pack, SQUARE, f"own-{number}") for number in range(5)]
    assert [fault.worded() for boards in maps for fault in faults_of(boards, pack, SQUARE)] == []
    assert any(board.water for boards in maps for board in boards)
    assert any(len(City.of_board(board).districts) > 1 for boards in maps for board in boards)


@pytest.mark.parametrize(
    ("pack", "obstacle"),
    [
        (with_board_size(PACK, 4), Obstacle.BOARDS_TOO_SMALL),
        (with_only_tile(PACK, 5, 3), Obstacle.TILES_TOO_LARGE),
        (replace(PACK, cards=PACK.cards[:27]), Obstacle.TOO_FEW_CARDS),
    ],
)
def test_a_pack_that_allows_only_undivided_boards_is_refused(pack, obstacle):
    with pytest.raises(NoNewLand) as refusal:
        new_boards(pack, SQUARE, "any")
    assert refusal.value.obstacle is obstacle


def test_a_single_board_is_drawn_from_measures_alone():
    measures = measures_of(PACK, 1)._replace(size=10)
    ((name, water, face),) = draw_boards(measures, "alone").values()
    assert len(City.of_board(Board("X", name, 1, 10, water, face)).districts) > 1


def test_other_streets_would_change_nothing_that_is_public(monkeypatch):
    setup = on_new_land("4", "secret")
    real = new_game(PACK, setup)
    monkeypatch.setattr(generator, "draw_boards", draw_boards.__wrapped__)
    monkeypatch.setattr(generator, "Dice", lambda deal, use, *at: Dice("other" if use == "streets" else deal, use, *at))
    other = new_game(PACK, setup)
    assert other.public.city == real.public.city
    assert all(other.hidden.faces[id] != face for id, face in real.hidden.faces.items())


def test_a_back_leaves_many_faces_possible():
    measures = measures_of(PACK, 4)
    for deal in "abc":
        drawn = draw_boards(measures, deal, frozenset((at.x, at.y) for at in SQUARE))
        waters = {place: board.water for place, board in drawn.items()}
        plans = [street_plan(measures, waters, Dice(str(number))) for number in range(12)]
        assert min(len({plan[place] for plan in plans}) for place in waters) >= 4


def test_streets_join_up_across_the_seams():
    def loose_ends_of(boards):
        return loose_ends(City.face_up(lay_out({board.id: board for board in boards}, SQUARE)))

    assert loose_ends_of(PACK.boards.values()) > 0
    assert sum(loose_ends_of(new_boards(PACK, SQUARE, f"varied-{number}")) for number in range(40)) <= 1


def test_a_game_is_laid_out_with_the_boards_that_it_stored():
    stored = new_boards(PACK, SQUARE, "earlier")
    setup = replace(on_new_land("3", "later"), boards=stored)
    expected = lay_out({board.id: board for board in stored}, layout_of(PACK, setup))
    assert new_game(PACK, setup).hidden.faces == {plot.id: face for plot, face in expected}
