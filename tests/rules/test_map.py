"""Section 1: districts, and how they join."""

from app.packs.drawings import read_shape, read_terrain
from app.rules.boards import Board, Position, lay_out, mismatched_edge
from app.rules.cards import Kind, Service
from app.rules.city import City, Tile
from app.rules.placement import site_refusal
from app.rules.refusals import Refusal
from app.rules.shapes import orientations
from tests.tabletop import building, city_from, zone


def sizes(city):
    return [district.area.bit_count() for district in city.districts]


def board(id, east=".", west=".", rows=("aa", "aa")):
    drawing = "/".join(["+..+", *(f"{west}{row}{east}" for row in rows), "+..+"])
    return Board(id, id, 1, *read_terrain(drawing))


def side_by_side(west, east, turns=0):
    return lay_out({"W": west, "E": east}, [Position("W", 0, 0), Position("E", 1, 0, turns)])


def developed(laid, *tiles):
    """Builds the tiles between the first board and the second."""
    city = City.face_down([plot for plot, _ in laid]).with_board(*laid[0])
    for card, cells in tiles:
        city = city.with_tile(Tile(card, city.grid.area(cells)))
    return city.with_board(*laid[1])


def test_streets_and_water_bound_a_district():
    city = city_from("""
        . . | . ~ .
        . . | . ~ .
        - -   + + +
        . . | . ~ .
    """)
    assert sizes(city) == [4, 3, 3, 2]


def test_land_that_meets_only_at_a_corner_is_two_districts():
    assert sizes(city_from(". ~\n~ .")) == [1, 1]


def test_a_face_down_board_belongs_to_no_district():
    laid = side_by_side(board("W"), board("E"))
    assert sizes(City.face_down([plot for plot, _ in laid]).with_board(*laid[0])) == [4]


def test_districts_join_across_an_open_seam():
    assert sizes(developed(side_by_side(board("W"), board("E")))) == [8]


def test_a_street_on_either_side_closes_the_seam():
    assert sizes(developed(side_by_side(board("W", east="#"), board("E")))) == [4, 4]
    assert sizes(developed(side_by_side(board("W"), board("E", west="#")))) == [4, 4]


def test_a_turned_board_takes_its_streets_and_water_along():
    assert sizes(developed(side_by_side(board("W"), board("E", east="#"), turns=2))) == [4, 4]
    _, (plot, _) = side_by_side(board("W"), board("E", rows=("~a", "aa")), turns=1)
    assert plot.water == {(3, 0)}


def test_two_districts_join_by_way_of_a_new_board_and_their_street_stays():
    city = developed(side_by_side(board("W", rows=("aa", "bb")), board("E")))
    assert sizes(city) == [8]
    assert site_refusal(city, zone(), city.grid.area([(0, 0), (0, 1)])) is Refusal.ACROSS_STREET


def test_utilities_stay_when_districts_join_and_the_joined_one_takes_no_more():
    laid = side_by_side(board("W", rows=("aa", "bb")), board("E"))
    city = developed(laid, (building("one"), [(0, 0)]), (building("two"), [(0, 1)]))
    assert city.districts[0].kinds == (Kind.UTILITY, Kind.UTILITY)
    assert site_refusal(city, building(), city.grid.area([(3, 0)])) is Refusal.SECOND_UTILITY


def test_services_reach_across_an_open_seam_once_it_is_there():
    clinic = building("clinic", "#", Kind.SERVICE, service=Service.HEALTH)
    station = building("station", "#", Kind.SERVICE, stage=2, service=Service.FIRE)
    tiles = (clinic, [(1, 0)]), (station, [(0, 1)])
    city = developed(side_by_side(board("W"), board("E")), *tiles)
    assert city.reaches(Service.HEALTH, city.grid.area([(2, 0)]))
    assert not city.reaches(Service.HEALTH, city.grid.area([(2, 1), (3, 0)]))
    assert city.reaches(Service.FIRE, city.grid.area([(3, 1)]))
    closed = developed(side_by_side(board("W"), board("E", west="#")), *tiles)
    assert not any(closed.reaches(service, closed.grid.area([(2, 0)])) for service in Service)


def test_boards_must_meet_water_to_water():
    wet_east, wet_west = board("W", rows=("a~", "aa")), board("E", rows=("~a", "aa"))
    assert mismatched_edge([plot for plot, _ in side_by_side(wet_east, wet_west)]) is None
    edge = mismatched_edge([plot for plot, _ in side_by_side(wet_east, board("E"))])
    assert (edge.wet.id, edge.dry.id, edge.cells) == ("W", "E", (((1, 0), (2, 0)),))


def test_known_counts_of_orientations():
    counts = {"#": 1, "##": 2, "##/#.": 4, "##/##": 1, "###/#..": 8, "###/.#.": 4, ".##/##.": 4, "###/##.": 8}
    assert {drawing: len(orientations(read_shape(drawing))) for drawing in counts} == counts


def test_districts_keep_their_order_when_a_board_is_added():
    city = developed(side_by_side(board("W", east="#", rows=("aa", "bb")), board("E")))
    assert [city.grid.cells(district.area)[0] for district in city.districts] == [(0, 0), (0, 1), (2, 0)]
