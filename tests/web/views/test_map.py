"""What the map shows of a city's state, and where its labels and tiles lie."""

import re
from dataclasses import replace

import pytest

from app.rules.boards import Plot, street_between
from app.web.art.lettering import Room, label_to_fit, room_in, text_width
from app.web.art.outlines import CELL, lot_outline
from app.web.art.terrain import sign_on
from app.web.templating import macro
from app.web.views.table.city_life import city_life, smog
from app.web.views.table.flags import Flag, flags_of
from tests.tabletop import city_from, position, steps


def extent(path):
    """The left, top, right and bottom of a lot, from the points at which its rounded corners begin."""
    xs, ys = zip(*((int(x), int(y)) for x, y in re.findall(r"[ML](-?\d+) (-?\d+)", path)), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def test_a_tile_keeps_further_from_a_street_than_from_its_neighbours():
    cells = [(1, 1), (2, 1)]
    assert extent(lot_outline(cells, frozenset())) == (42, 42, 118, 78)
    west, south = street_between((0, 1), (1, 1)), street_between((2, 1), (2, 2))
    assert extent(lot_outline(cells, frozenset([west, south]))) == (47, 42, 118, 73)


def test_a_flag_stands_on_the_widest_row_of_free_cells_and_never_on_a_tile():
    city = city_from("r r . | . | c\n. r . | . | c\n. . . | . | c", boards_to_come=())
    assert flags_of(city) == [Flag(1, 1, Room(60, 100, 3 * CELL)), Flag(2, 2, Room(140, 60, CELL))]


@pytest.mark.parametrize(("cells", "in_words"), [(1, False), (2, False), (3, True)])
def test_a_flag_is_in_words_only_where_they_fit(cells, in_words):
    flag = macro("macros/map.html", "flag")(Flag(11, 2, room_in((x, 0) for x in range(cells))))
    assert ("needs 2 tiles" in flag) == in_words
    assert ">11<" in flag
    for left, width in re.findall(r'<rect x="(-?\d+)" y="-?\d+" width="(\d+)"', flag):
        assert 0 <= int(left) <= cells * CELL - int(width)


@pytest.mark.parametrize(
    ("name", "number", "width", "size", "label"),
    [
        ("Bob", 2, 76, 13, "Bob 2"),
        ("Alexandria", None, 76, 22, "Alex…"),
        ("Alexandria", 2, 36, 22, "A2"),
        ("王小明", 12, 36, 22, "12"),
        ("", 3, 36, 22, "3"),
    ],
)
def test_a_label_is_cut_to_its_room_and_keeps_its_number(name, number, width, size, label):
    assert label_to_fit(name, number, width, size) == label
    assert text_width(label, size) <= width


@pytest.mark.parametrize(("power", "dark_thirds"), [(3, 0), (0, 0), (-1, 1), (-3, 2), (-5, 3)])
def test_a_deeper_shortage_darkens_more_windows(power, dark_thirds):
    assert city_life(position(power=power).public).dark_thirds == dark_thirds


def test_traffic_follows_its_track_and_a_happy_city_fills_its_parks():
    sad, glad = (city_life(position("K K r\n. . .", happiness=at, traffic=3).public) for at in (-2, 25))
    assert (sad.traffic, sad.parks) == (0.5, [(20, 20), (60, 20)])
    assert (sad.visitors, glad.visitors) == (1, 4)


def test_smog_lies_over_what_pollutes_or_else_over_the_board():
    assert smog(position("r i\n. .").public).clouds == []
    public = position("r i\n. .", pollution=3).public
    assert (smog(public).thickness, smog(public).clouds) == (0.5, [((40, 40), 40)])
    homes, works = public.city.tiles
    works = works._replace(card=replace(works.card, effects=steps(pollution=1)))
    public = public._replace(city=public.city._replace(tiles=(homes, works)))
    assert [point for point, _ in smog(public).clouds] == smog(public).chimneys == [(60, 20)]


@pytest.mark.parametrize(("rows", "middle"), [((), 160), ((0, 7), 160), ((3, 4), 80), ((1, 2, 3), 240)])
def test_a_boards_sign_keeps_off_its_water(rows, middle):
    water = frozenset((8 + x, 8 + y) for x in range(8) for y in rows)
    plot = Plot("A", "Lakeside", 3, (8, 8), 8, water)
    assert sign_on(plot) == (160, middle, 1)
