"""Positions for the rules' tests, drawn as text.

`.` is free land, `~` water, and `*` free land where the test will build. `|` is a street between two cells, and a row
of `-` and `+` has a street under each `-`. Touching cells with the same mark are one tile: `r`, `c` and `i` are zones,
`U` a utility, and `H E T F P K` the services (K for parks). A digit after a service is its stage; after a zone, it
only tells two tiles apart. Big Tiles are `g` a green plot, `s` a statue, `h` the city hall, `A` the airport,
`w` the warehouse, `B` the bank, `R` the recycling plant, `L` the pool, `M` the cinema and `t` the tram station.
"""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from app.packs.drawings import read_shape
from app.packs.reading import standard_pack
from app.rules.boards import Plot, Position
from app.rules.cards import Card, Kind, Reward, Service
from app.rules.city import City, Tile
from app.rules.grid import indexes
from app.rules.moves import Build
from app.rules.pack import Scenario
from app.rules.previews import previewed
from app.rules.refusals import IllegalMove
from app.rules.shapes import neighbours
from app.rules.state import Hidden, Phase, Public, State, Step
from app.rules.tracks import EMPLOYMENT_SPAN, HAPPINESS_SPAN, Span, Track, Tracks
from app.rules.turn import apply

PACK = standard_pack()
CARDS = {card.id: card for card in PACK.cards + PACK.specials + PACK.box.tiles + PACK.box.promises}
KINDS = {"r": Kind.RESIDENTIAL, "c": Kind.COMMERCIAL, "i": Kind.INDUSTRIAL, "U": Kind.UTILITY}
BIG_TILES = {"g": "green-plot", "s": "statue", "h": "city-hall", "A": "airport", "w": "warehouse", "B": "bank"}
BIG_TILES |= {"R": "recycling-plant", "L": "pool", "M": "cinema", "t": "tram-station"}
SERVICES = dict(zip("HETFPK", Service, strict=True))
# Not the pack's, so that tuning it changes no test of a rule.
LIMITS = (*[Span(-5, 8)] * 3, HAPPINESS_SPAN, EMPLOYMENT_SPAN, *[Span(0, 6)] * 3)
PLAIN = "* * . .\n. . . ."


def steps(**changes):
    return tuple((Track[name.upper()], count) for name, count in changes.items())


def zone(id="homes", kind=Kind.RESIDENTIAL, reward=None, **fields):
    return Card(id, id.title(), 1, kind, reward=reward or Reward(money=1), **fields)


def building(id="works", shape="##", kind=Kind.UTILITY, stage=1, **fields):
    return Card(id, id.title(), stage, kind, shape=read_shape(shape), **fields)


def _read(drawing):
    marks, streets, y = {}, set(), 0
    for row in drawing.strip().splitlines():
        tokens = row.split()
        if set(tokens) <= {"-", "+"}:
            streets |= {((x, y - 1), (x, y)) for x, token in enumerate(tokens) if token == "-"}
            continue
        x = 0
        for token in tokens:
            if token == "|":
                streets.add(((x - 1, y), (x, y)))
            else:
                marks[x, y] = token
                x += 1
        y += 1
    return marks, frozenset(streets)


def starred(drawing):
    return tuple(cell for cell, mark in _read(drawing)[0].items() if mark == "*")


def city_from(drawing, boards_to_come=(4,)):
    """One developed board, filled up with water. Face-down ones of these costs lie in a row to its south."""
    marks, streets = _read(drawing)
    size = max(max(cell) for cell in marks) + 1
    water = frozenset((x, y) for x in range(size) for y in range(size) if marks.get((x, y), "~") == "~")
    plots = [Plot("A", "A", 2, (0, 0), size, water)]
    plots += [
        Plot(id, id, cost, (x * size, size), size, frozenset())
        for x, (id, cost) in enumerate(zip("BCD", boards_to_come, strict=False))
    ]
    city = City.face_down(plots).with_board(plots[0], streets)
    left = {cell for cell, mark in marks.items() if mark not in ".~*"}
    while left:
        cells = [min(left)]
        mark = marks[cells[0]]
        for cell in cells:
            left.discard(cell)
            cells += [
                n
                for n in neighbours(cell)
                if n in left and n not in cells and marks[n] == mark and tuple(sorted((cell, n))) not in streets
            ]
        service = SERVICES.get(mark[0])
        card = Card(f"{mark}-{len(city.tiles)}", mark, int(mark[1:] or 1), KINDS.get(mark[0], Kind.SERVICE), service)
        city = city.with_tile(Tile(CARDS.get(BIG_TILES.get(mark[0]), card), city.grid.area(cells)))
    return city


def position(
    drawing=PLAIN, *hands, treasury=10, skyline=0, piles=None, exchange=(), boards_to_come=(4,), seat=0, **tracks
):
    """A turn. Without hands, two players hold a plain zone each; without piles, each holds three."""
    hands = tuple(map(tuple, hands)) or ((zone(),), (zone("other"),))
    if piles is None:
        piles = [[replace(zone(f"pile-{stage}-{n}"), stage=stage) for n in range(3)] for stage in (1, 2, 3)]
    piles = tuple(map(tuple, piles))
    city = city_from(drawing, boards_to_come)
    public = Public(
        LIMITS,
        city,
        PACK.supply,
        hands,
        piles,
        treasury,
        (Step(seat, Phase.TURN),),
        tuple(exchange),
        Tracks(**tracks),
        skyline,
    )
    return State(public, Hidden(piles, {plot.id: frozenset() for plot in city.plots if not plot.developed}))


def after(state, *moves):
    for move in moves:
        state, _ = apply(state, move)
    return state


def built(card, drawing=PLAIN, **figures):
    """What players see after the card is built on the starred cells."""
    return after(position(drawing, [card], [zone("other")], **figures), Build(card.id, starred(drawing))).public


def refusal(action, *arguments, **keywords):
    with pytest.raises(IllegalMove) as refused:
        action(*arguments, **keywords)
    return refused.value


def pack_with(*layout, money=12):
    """The standard pack, with a scenario "trial" of boards given as (id, x, y, turns)."""
    return replace(
        PACK, scenarios={"trial": Scenario("Trial", money, tuple(Position(*each) for each in layout), len(layout))}
    )


def previews(public, card):
    """By each legal place."""
    groups = filter(None, previewed(public, card))
    return {each.stamp.area << index: each.preview for each in groups for index in indexes(each.anchors)}


def pack_with_small_boards():
    """A playable pack's text, whose boards are too small for new land."""
    text = (Path(__file__).parent / "games" / "pack-3.toml").read_text(encoding="utf-8")
    return re.sub(r'face = """.*?"""', 'face = "+....+/' + ".aaaa./" * 4 + '+....+"', text, flags=re.DOTALL)
