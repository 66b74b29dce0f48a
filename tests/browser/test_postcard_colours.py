from app.web.art.colours import TILE_COLOURS
from app.web.wording.cards import colour_of
from tests.tabletop import PACK

COLOURS_OF_TILES = """names => Object.fromEntries(names.map(name => {
  const tile = document.createElementNS("http://www.w3.org/2000/svg", "path");
  tile.classList.add("lot", name);
  document.querySelector("svg.street").append(tile);
  const { stroke, fill } = getComputedStyle(tile);
  return [name, [stroke, fill]];
}))"""


def as_computed(colour):
    return "rgb({}, {}, {})".format(*bytes.fromhex(colour.removeprefix("#")))


def test_the_postcard_gives_every_tile_the_colours_that_the_table_gives_it_by_day(screen):
    home = screen(color_scheme="light")
    home.page.goto(home.origin)
    with_tiles = [*PACK.cards, *PACK.box.tiles, *(card for card in PACK.specials if card.shape)]
    on_the_page = home.page.evaluate(COLOURS_OF_TILES, sorted({colour_of(card) for card in with_tiles}))
    assert on_the_page == {name: list(map(as_computed, colours)) for name, colours in TILE_COLOURS.items()}
