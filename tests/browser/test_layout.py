"""The table's layout, measured on a game of four players and four boards."""

import re

import pytest
from playwright.sync_api import expect

from app.rules.dead_ends import blocking
from app.rules.moves import Build
from app.rules.payoffs import pays_now
from app.web.wording.cards import cost_chips, reward_chips
from tests.browser.measuring import misfits, out_of_view, page_scroll, set_font_size
from tests.browser.screens import LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.servers import Party, deal_that_reaches

NAMES = ("Ann", "Benedikt", "C" * 40, "陳美玲")


def is_late(party):
    """The warning of a dead end takes the room of a card, so that the column scrolls."""
    public = party.public
    is_due = public.phase == "turn" and public.milestone == 4 and sum(map(len, public.hands)) == 13
    move = party.good_move() if is_due and not blocking(public) else None
    return isinstance(move, Build) and bool(public.held(move.card).reward)


@pytest.fixture(scope="module")
def late(server):
    """No test makes a move in this game. A zone is about to be built on the fourth board."""
    party = Party(server, NAMES, deal=deal_that_reaches(is_late, 4, "4"), scenario="4")
    party.until(lambda _: is_late(party))
    return party


def sit_to_move(screen, party):
    screen.context.add_init_script("localStorage.setItem('tips seen', 'true')")
    screen.sit(party.devices[party.public.active_seat])
    if screen("#headline").is_visible():
        screen.press("#headline [data-hide]")
    return screen


def hold_a_tile(screen, party):
    screen.press(f"#card-{party.good_move().card}")
    # A click that has to be tried again scrolls the column, so the builder must have its places first.
    expect(screen("#sites .legal")).to_have_attribute("d", re.compile("M"))
    screen.press("#next-fit")
    expect(screen("#build")).to_be_enabled()


@pytest.mark.parametrize(("locale", "theme"), [("en", "light"), ("de", "dark"), ("zh-TW", "light")])
def test_a_laptop_shows_a_full_height_map_and_every_cards_figures(screen, late, locale, theme):
    laptop, public = sit_to_move(screen(locale=locale, color_scheme=theme), late), late.public
    city = laptop("#map").bounding_box()
    assert min(city["width"], city["height"]) >= 650
    in_turn = [card for seat in range(4) for card in public.hands[(public.active_seat + seat) % 4]]
    assert len(in_turn) == 13
    rows = laptop(".card:visible").evaluate_all("all => all.map(each => [each.getBoundingClientRect().y, each.id])")
    assert [id for _, id in sorted(rows)] == [f"card-{card.id}" for card in in_turn]
    assert out_of_view(laptop, '[id^="seat-"] :is(.card-line > b, .card-words, .chip)') == []
    for selector in ("#track-crime", "#piles", "#chat"):
        expect(laptop(selector)).to_be_in_viewport(ratio=1)
    expect(laptop("#hands .has-more")).to_have_count(0)
    assert (page_scroll(laptop), misfits(laptop), laptop.accessibility_faults()) == ([0, 0], {}, [])
    hold_a_tile(laptop, late)
    expect(laptop("#builder")).to_be_in_viewport(ratio=1)
    expect(laptop("#hands .has-more > span")).to_be_visible()
    assert laptop("#map").bounding_box() == city
    assert (page_scroll(laptop), misfits(laptop), laptop.accessibility_faults()) == ([0, 0], {}, [])


def test_a_row_has_the_cards_figures_and_a_filled_star_if_it_can_earn_its_reward(screen, party):
    party.until(lambda public: public.milestone == 2 and public.phase == "turn")
    laptop, public, stars = screen().sit(party.host), party.public, set()
    for seat, hand in enumerate(public.hands):
        for card in hand:
            chips = cost_chips(card) + (reward_chips(card.reward) if card.reward else [])
            shown = laptop(f"#card-{card.id} .chip").all_text_contents()
            assert [int(text.split()[-1].replace("−", "-")) for text in shown] == [chip.steps for chip in chips]
            stars.add(pays := pays_now(public, card, seat))
            assert laptop(f"#card-{card.id} .pays").count() == pays
    assert stars == {True, False}


@pytest.mark.parametrize(
    ("device", "locale", "theme"),
    [(PHONE, "de", "light"), (PHONE, "zh-TW", "dark"), (PHONE_ON_ITS_SIDE, "de", "dark")],
    ids=["upright in German", "upright in Chinese", "on its side"],
)
def test_a_phone_gives_the_map_its_room_and_cuts_nothing_off(screen, late, device, locale, theme):
    phone, found = sit_to_move(screen(locale=locale, color_scheme=theme, **device), late), {}
    city, header = phone("#map").bounding_box(), phone(".top").bounding_box()
    if device is PHONE:
        assert min(city["width"], city["height"]) >= 340
    else:
        assert (city["y"], city["height"]) == (header["height"], 360 - header["height"])
    expect(phone(".table > .has-more > span")).to_be_visible()
    for tab in ("board", "chat", "cards"):
        phone.press(f'.tabs [data-tab="{tab}"]')
        found[tab] = misfits(phone)
    hold_a_tile(phone, late)
    found["placing"] = misfits(phone)
    assert {where: each for where, each in found.items() if each} == {}
    for each in ("#map", "#build"):
        expect(phone(each)).to_be_in_viewport(ratio=1)
    assert out_of_view(phone, "#glance small") == []
    assert (page_scroll(phone), phone.accessibility_faults()) == ([0, 0], [])


def test_a_phone_shows_all_shapes_of_a_zone_at_once(screen, party):
    phone = sit_to_move(screen(**PHONE), party)
    phone.pick(next(card for card in party.public.open_cards if card.kind == "residential"))
    expect(phone("#shapes button")).to_have_count(10)
    assert out_of_view(phone, "#shapes .swatch") == []


@pytest.mark.parametrize(("device", "pixels"), [(LAPTOP, 24), (LAPTOP, 32), (PHONE, 24)], ids=["24", "32", "phone"])
def test_the_layout_gives_way_to_large_type(screen, late, device, pixels):
    reader, found = screen(locale="de", **device), {}
    set_font_size(reader, pixels)
    sit_to_move(reader, late)
    expect(reader("html")).to_have_css("font-size", f"{pixels}px")
    for tab in ("board", "chat", "cards"):
        reader.press(f'.tabs [data-tab="{tab}"]')
        found[tab] = misfits(reader)
    reader(".card:visible").last.scroll_into_view_if_needed()
    expect(reader(".card:visible").last).to_be_in_viewport(ratio=0.99)
    hold_a_tile(reader, late)
    found["placing"] = misfits(reader)
    assert {where: each for where, each in found.items() if each} == {}
    assert page_scroll(reader) == [0, 0]


def test_every_step_of_a_game_with_modules_fits_in_german(screen, server):
    party, found, seen = Party(server, ("Ann",), scenario="2", modules=("leisure",)), {}, set()
    screens = [screen(locale="de", **device).sit(party.host) for device in (PHONE, LAPTOP)]

    def step(public):
        return public.pending[0].topic or public.phase

    while "over" not in seen:
        # A page that followed every move would take most of the test's time.
        for each in screens:
            each.page.goto("about:blank")
        party.until(lambda public: step(public) not in seen)
        seen.add(step(party.public))
        for each in screens:
            each.go(party.host.path)
            if step(party.public) == "turn":
                each.press("#show-tray")
            found[step(party.public), each.touch] = misfits(each)
    assert {"role", "promise", "develop", "turn", "draw", "staff", "swap"} < seen
    assert {where: each for where, each in found.items() if each} == {}
