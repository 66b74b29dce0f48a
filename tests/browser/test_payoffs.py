"""Rewards that a held tile changes, where a card pays, and the district panel."""

import pytest
from playwright.sync_api import expect

from app.rules.moves import Build
from app.rules.payoff_changes import payoff_changes
from app.rules.payoffs import prospects
from app.rules.state import Phase
from app.rules.turn import foresee
from tests.browser.screens import PHONE, PHONE_ON_ITS_SIDE
from tests.servers import Party, Shadow, first_deal

# The cells whose middles lie in the lit reach.
REACHED = """cells => cells.filter(([x, y]) =>
    document.querySelector('#lit .reach').isPointInFill(new DOMPoint(40 * x + 20, 40 * y + 20)))"""


def changes_of(game):
    move = game.good_move() if game.public.phase is Phase.TURN else None
    return payoff_changes(game.public, foresee(game.public, move)[0]) if isinstance(move, Build) else ()


def helps_the_other(game):
    """The good move is a service that reaches only its neighbours, and it unlocks a card in the other hand."""
    public = game.public
    helps = any(change.unlocked and change.seat != public.active_seat for change in changes_of(game))
    return helps and (card := public.held(game.good_move().card)).service and not card.reaches_district


def comes_early(deal):
    game = Shadow(2, deal)
    game.play_until(lambda _: helps_the_other(game) or game.version > 20, game.follow)
    return helps_the_other(game)


@pytest.fixture(scope="module")
def deal():
    return first_deal(comes_early)


@pytest.fixture
def party(server, deal):
    party = Party(server, deal=deal)
    party.until(lambda _: helps_the_other(party))
    return party


def unlocked_card(party):
    return next(each.card for each in changes_of(party) if each.unlocked and each.seat != party.public.active_seat)


def hold(screen, card, cells):
    screen.pick(card)
    words = ", ".join(f"column {x + 1} row {y + 1}" for x, y in cells)
    screen("#places").select_option(label=screen("#places option").filter(has_text=words).text_content())


def test_a_held_service_shows_its_reach_and_what_it_unlocks_to_both_players(screen, party):
    public, move, card = party.public, party.good_move(), unlocked_card(party)
    mover, other = (screen().sit(party.devices[(public.active_seat + ahead) % 2]) for ahead in (0, 1))
    name, row = ("Ann", "Bob")[public.active_seat], f"#card-{card.id}"
    hold(mover, public.held(move.card), move.cells)
    expect(mover(f"{row}.unlocked .card-note")).to_have_text("Your move would unlock this")
    expect(other(f"{row}.unlocked .card-note")).to_have_text(f"{name} would unlock this")
    expect(mover("#outcome")).to_contain_text(card.name)
    expect(mover("#forecast-preview")).to_be_visible()
    expect(mover("#forecast")).to_be_hidden()
    city, area = public.city, public.city.grid.area(move.cells)
    reached = [list(cell) for cell in city.grid.cells(city.beside(area) & ~area)]
    for each in (mover, other):
        assert each.page.evaluate(REACHED, city.grid.cells(city.land)) == reached
    assert mover.accessibility_faults() == []

    mover.page.keyboard.press("Escape")
    for each in (mover, other):
        expect(each(".card.unlocked, .card-note:not(:empty), #lit .reach")).to_have_count(0)
    expect(mover("#forecast")).to_be_visible()

    mover.press("#start-plan")
    expect(mover("#plan")).to_be_visible()
    hold(mover, public.held(move.card), move.cells)
    expect(mover(f"{row} .card-note")).to_have_text("That move would unlock this")
    mover.press("#build")
    expect(mover(f"{row} .card-note")).to_have_text("The plan would unlock this")
    mover.press('[data-plan="close"]')
    expect(mover(f"{row} .card-note")).to_be_empty()


def test_a_card_that_is_pointed_at_says_what_it_lacks_and_then_where_it_pays(screen, party):
    card, mover = unlocked_card(party), party.devices[party.public.active_seat]
    laptop = screen().sit(party.devices[1 - party.public.active_seat])
    laptop(f"#card-{card.id}").hover()
    expect(laptop("#prospect")).to_contain_text("Needs ")
    expect(laptop("#lit .paying")).to_have_count(0)
    laptop("h1").hover()
    expect(laptop("#prospect")).to_be_empty()

    laptop.page.keyboard.press("Shift")
    laptop(f"#card-{card.id}").focus()
    party.make(party.good_move())
    numbers = [str(index + 1) for index in prospects(party.public, card).paying]
    expect(laptop("#lit .number.paying")).to_have_text(numbers)
    expect(laptop("#prospect")).to_contain_text("Pays in ")

    party.until(lambda public: public.phase is Phase.TURN)
    phone = screen(**PHONE).sit(mover)
    phone.pick(card)
    expect(phone("#lit .number.paying")).to_have_text(numbers)
    expect(phone("#builder #picked-prospect")).to_contain_text("Pays in ")


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("display", [{}, PHONE, PHONE_ON_ITS_SIDE], ids=["laptop", "phone", "landscape"])
def test_a_tapped_district_has_its_panel_beside_it(screen, party, display):
    card, move = unlocked_card(party), party.good_move()
    party.make(move)
    party.until(lambda public: public.phase is Phase.TURN)
    city, ann = party.public.city, screen(**display).sit(party.devices[party.public.active_seat])
    size = ann.page.viewport_size
    for number, district in enumerate(city.districts, start=1):
        ann.press_cell(city.grid.cells(district.area)[-1])
        expect(ann("#district h2")).to_contain_text(f"District {number} {(district.area & city.free).bit_count()} free")
        box = ann("#district").bounding_box()
        assert not overlap(box, ann("#lit .chosen").bounding_box())
        assert 0 <= box["x"] <= size["width"] - box["width"]
        assert 0 <= box["y"] <= size["height"] - box["height"]
        ann.press("#close-district")
    ann.press_cell(move.cells[0])
    expect(ann("#district .tapped")).to_contain_text(city.tiles[-1].card.name)
    expect(ann("#district .paying")).to_contain_text(card.name)
    expect(ann(f"#card-{card.id} .card-note")).to_contain_text("Pays in District")
    expect(ann("#lit .reach")).to_have_count(1)
    ann(f"#card-{card.id}").dispatch_event("click")
    expect(ann("#district")).to_be_hidden()
    ann.holds(card)
    ann.press_cell(move.cells[0])
    expect(ann("#held.pinned")).to_have_count(1)
    expect(ann("#district")).to_be_hidden()


def test_the_keyboard_steps_through_the_districts_and_the_panel_follows_the_game(screen, party):
    move, city = party.good_move(), party.public.city
    index = city.district_index(city.grid.area(move.cells))
    ann = screen().sit(party.devices[0])
    ann.page.keyboard.press("d")
    expect(ann("#district")).to_be_focused()
    ann.page.keyboard.press("ArrowLeft")
    expect(ann("#district h2")).to_contain_text(f"District {len(city.districts)}")
    for _ in range(index + 1):
        ann.page.keyboard.press("ArrowRight")
    free = (city.districts[index].area & city.free).bit_count()
    expect(ann("#district h2")).to_have_text(f"District {index + 1} {free} free cells")
    party.make(move)
    expect(ann("#district h2")).to_have_text(f"District {index + 1} {free - len(move.cells)} free cells")
    assert ann.accessibility_faults() == []
    ann.page.keyboard.press("Escape")
    expect(ann("#district")).to_be_hidden()
    expect(ann("#map")).to_be_focused()
