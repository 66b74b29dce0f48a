"""Trying a card on the map, by mouse and by finger."""

import re

import pytest
from playwright.sync_api import expect

from app.rules.building import card_refusal
from app.rules.events import Built
from app.rules.moves import Build, Draw, Exchange, Swap
from app.rules.turn import foresee
from app.web.language import figure
from app.web.wording.refusals import why_refused
from tests.browser.screens import LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.servers import Party, deal_that_reaches


def a_zone(public):
    return next((card for card in public.hand if card.reward and not card_refusal(public, card)), None)


@pytest.fixture
def party(server):
    """Ann's turn, early on the first board, with a zone to play."""
    party = Party(server)
    party.until(lambda public: public.phase == "turn" and public.active_seat == 0 and a_zone(public))
    return party


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] - 1 and other[at] < one[at] + one[size] - 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_turning_a_tile_at_the_edge_of_the_city_does_not_move_the_map(screen, party):
    ann = screen().sit(party.host)
    ann.pick(a_zone(party.public))
    ann.press("#shapes button:last-child")
    before = ann("#map").get_attribute("viewBox")
    ann.press_cell((4, 0))
    for _ in range(4):
        ann.press("#rotate")
        assert ann("#map").get_attribute("viewBox") == before


def test_the_tile_follows_the_pointer_without_the_server_and_says_why_not(screen, party):
    ann = screen().sit(party.host)
    ann.pick(a_zone(party.public))
    requests = []
    ann.page.on("request", lambda request: "/placements" in request.url and requests.append(request))
    ann.page.mouse.move(*ann.point_of((1, 0)))
    expect(ann("#outcome")).to_have_text("A tile cannot lie on water See the rule")
    ann.press("#next-fit")
    expect(ann("#build")).to_be_enabled()
    ann.press_cell((1, 0))
    expect(ann("#build")).to_be_disabled()
    assert requests == []
    assert party.view()["version"] == party.version


def test_the_tracks_show_where_they_would_land_and_stars_where_the_reward_is(screen, party):
    def earning(public):
        move = party.good_move() if public.phase == "turn" else None
        return isinstance(move, Build) and any(isinstance(e, Built) and e.rewarded for e in foresee(public, move)[1])

    party.until(earning)
    public, move = party.public, party.good_move()
    player = screen().sit(party.devices[public.active_seat])
    player.position(public, move)
    expect(player("#outcome")).to_contain_text("Earns its reward")
    assert f"M{move.cells[0][0] * 40} {move.cells[0][1] * 40}h" in player("#sites .rewarding").get_attribute("d")
    for name, before, after in zip(public.tracks._fields, public.tracks, foresee(public, move)[0].tracks, strict=True):
        expect(player(f"#track-{name} .reading")).to_have_text(
            figure(before) + (f" → {figure(after)}" if after != before else "")
        )


def test_a_card_that_cannot_be_played_says_why(screen, party):
    party.until(lambda public: public.phase == "turn" and any(card_refusal(public, card) for card in public.hand))
    card = next(card for card in party.public.hand if card_refusal(party.public, card))
    player = screen().sit(party.devices[party.public.active_seat])
    why = why_refused(card_refusal(party.public, card))
    expect(player(f"#card-{card.id}")).to_contain_text(why)
    player.pick(card)
    expect(player("#outcome")).to_have_text(f"{why} See the rule")
    expect(player("#build")).to_be_hidden()


def test_a_hasty_second_press_draws_no_card_from_the_pile_that_takes_the_buttons_place(screen, party):
    ann = screen()
    ann.page.clock.install()
    ann.sit(party.host).press("#start-exchange")
    ann.press(f"#card-{party.public.hand[0].id}")
    box = ann("#confirm").bounding_box()
    spot = box["x"] + 20, box["y"] + 5
    ann.page.clock.pause_at(ann.page.evaluate("() => Date.now() / 1000 + 3"))
    ann.page.mouse.click(*spot)
    ann.shows(party.version + 1)
    ann.page.mouse.click(*spot)
    party.devices[1].do("/chat", text="Steady")
    expect(ann("#feed")).to_contain_text("Steady")
    assert party.view()["phase"] == "draw"
    ann.page.clock.run_for(600)
    ann.page.mouse.click(*spot)
    ann.shows(party.version + 2)


def test_a_card_is_taken_from_the_exchange_pile(screen, party):
    card = party.public.hand[0]
    screens = [screen(**PHONE).sit(party.host), screen().sit(party.devices[1])]

    def make(move):
        screens[party.public.active_seat].shows(party.version)
        screens[party.public.active_seat].make(party.public, move)
        party.follow(move)

    for move in (Exchange(card.id), Draw(pile=1), Exchange(party.public.hands[1][0].id), Draw(card=card.id)):
        make(move)
    expect(screens[1](f"#hand-1 #card-{card.id}")).to_be_attached()


def test_two_cards_are_swapped(screen, server):
    def can_swap(public):
        return public.phase == "swap" and public.treasury >= 2

    party = Party(server, deal=deal_that_reaches(lambda game: can_swap(game.public), 2, "intro"))
    party.until(can_swap)
    phone = screen(**PHONE).sit(party.devices[party.public.active_seat])
    phone.make(party.public, Swap(tuple(each.id for each in party.public.hand[:2])))
    expect(phone("#prompt")).to_contain_text("draw 2 cards, one at a time")


def test_a_card_can_be_tried_while_a_board_is_chosen(screen, server):
    party = Party(server)
    bob = screen().sit(party.devices[1])
    bob.pick(party.public.hands[1][0])
    expect(bob("#outcome")).to_have_text("A board has to be chosen first See the rule")
    party.until(lambda public: public.phase == "develop" and public.scorings)
    bob.shows(party.version)
    bob.pick(next(card for card in party.public.hands[1] if not card_refusal(party.public, card)))
    bob.press("#next-fit")
    expect(bob("#suggest")).to_be_enabled()


def test_anothers_card_says_whose_it_is_and_opens_the_builder_under_itself(screen, party):
    bob, card = screen().sit(party.devices[1]), a_zone(party.public)
    bob.pick(card)
    expect(bob("#builder-note")).to_have_text("Ann’s card")
    row, builder = bob(f"#card-{card.id}").bounding_box(), bob("#builder").bounding_box()
    assert builder["y"] == pytest.approx(row["y"] + row["height"], abs=1)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_trying_a_card_while_a_draw_is_due_hides_no_pile_and_the_numbers_stay_on_the_piles(screen, party, device):
    party.make(Exchange(party.public.hand[-1].id))
    ann = screen(**device).sit(party.host)
    ann.pick(a_zone(party.public))
    expect(ann("#draw-2")).to_be_in_viewport(ratio=1)
    ann.page.keyboard.press("2")
    expect(ann('#draw-2[data-key="2"]')).to_be_focused()
    expect(ann(".card[data-key]")).to_have_count(0)


def test_the_numbers_move_from_hand_to_hand_and_to_the_exchange_pile_when_it_opens(screen, party):
    exchanged = party.public.hand[0]
    party.make(Exchange(exchanged.id))
    party.make(Draw(pile=1))
    bob = screen().sit(party.devices[1])
    bob.page.keyboard.press("h")
    bob.page.keyboard.press("2")
    bob.holds(party.public.hands[0][1])
    bob.press("#show-exchange")
    expect(bob(f"#card-{exchanged.id}")).to_be_in_viewport(ratio=1)
    bob.page.keyboard.press("1")
    bob.holds(exchanged)


def test_a_held_tile_the_zoom_the_focus_and_half_a_line_outlast_chat_and_moves(screen, party):
    bob = screen().sit(party.devices[1])
    card = next(
        card for card in party.public.hands[1] if not card_refusal(party.public, card) and len(card.shape or "..") > 1
    )
    bob.pick(card)
    for control in ("#next-fit", "#rotate", "#zoom-in"):
        bob.press(control)
    bob.page.get_by_label("Message").press_sequentially("Half a li")

    def held():
        return bob("#held").evaluate("g => g.getAttribute('transform') + g.innerHTML"), bob("#map").get_attribute(
            "viewBox"
        )

    before = held()
    party.host.do("/chat", text="Thinking…")
    expect(bob("#feed")).to_contain_text("Thinking…")
    party.make(Exchange(party.public.hand[0].id))
    party.make(Draw(pile=1))
    expect(bob("#build")).to_be_visible()
    bob.page.keyboard.type("ne")
    assert held() == before
    expect(bob(f"#card-{card.id}")).to_have_attribute("aria-pressed", "true")
    expect(bob.page.get_by_label("Message")).to_have_value("Half a line")


def test_a_finger_pans_and_two_zoom_and_nothing_is_placed(screen, party):
    phone = screen(**PHONE).sit(party.host)
    phone.pick(a_zone(party.public))

    def view():
        return [float(each) for each in phone("#map").get_attribute("viewBox").split()]

    (x, y), before = phone.point_of((4, 4)), view()
    phone.drag_fingers([(x, y), (x - 60, y)])
    assert view()[0] > before[0]
    assert view()[2] == before[2]
    phone.drag_fingers([(x - 20, y), (x - 60, y)], [(x + 20, y), (x + 60, y)])
    assert view()[2] < before[2] / 2
    expect(phone("#held *")).to_have_count(0)
    assert party.view()["version"] == party.version


def test_a_tap_is_not_lost_after_a_flick_on_the_map(screen, party):
    phone = screen(**PHONE).sit(party.host)
    phone.pick(a_zone(party.public))
    x, y = phone.point_of((4, 4))
    assert phone.taps_heard_after_flicks([(x + 60, y), (x - 60, y)], "#rotate", times=5) == 5


@pytest.mark.parametrize("device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_at_the_maps_edge_a_tap_snaps_and_all_controls_are_on_screen_and_off_the_tile(screen, party, device):
    phone = screen(**device).sit(party.host)
    phone.press(phone.button("No more tips"))
    phone.pick(a_zone(party.public))
    size = device["viewport"]
    for corner in ((0, 0), (7, 0), (0, 7), (7, 7)):
        phone.press_cell(corner)
        expect(phone("#build")).to_be_enabled()
        tile = phone("#held").bounding_box()
        for control in phone("#builder :is(.round, .button):visible, .map-tools button:visible").all():
            box = control.bounding_box()
            assert 0 <= box["x"] <= size["width"] - box["width"]
            assert 0 <= box["y"] <= size["height"] - box["height"]
            assert min(box["width"], box["height"]) >= 44
            assert not overlap(box, tile)


def test_next_fit_goes_through_the_places_rewarded_ones_first(screen, party):
    ann = screen().sit(party.host)
    ann.pick(a_zone(party.public))
    places = ann("#places option").all_text_contents()
    rewarded = ["earns the reward" in place for place in places]
    assert rewarded == sorted(rewarded, reverse=True)
    for place in places[:3]:
        ann.press("#next-fit")
        expect(ann("#places")).to_have_value(place)


def test_all_can_be_done_with_no_right_click_wheel_or_hover(screen, party):
    phone = screen(**PHONE).sit(party.host)
    whole = phone("#map").get_attribute("viewBox")
    phone.press("#show-map-tools")
    for control in ("#zoom-in", "#zoom-out", "#zoom-in", "#zoom-fit"):
        phone.press(control)
        assert (phone("#map").get_attribute("viewBox") == whole) is (control == "#zoom-fit") or control == "#zoom-out"
    phone.press(phone.button("Milestone 1/"))
    phone.press("#track-employment")
    expect(phone("#explanation")).to_contain_text("0 is best")
    phone.press(phone.button("Cards"))
    phone.pick(a_zone(party.public))
    phone.press('#shapes button:enabled:has(path[d*="M42 2"]) >> nth=-1')
    phone.press("#next-fit")
    turned = {phone("#held").inner_html()}
    for control in ("#rotate", "#flip"):
        phone.press(control)
        turned.add(phone("#held").inner_html())
    assert len(turned) > 1


def test_without_colour_kinds_differ_by_icon_and_places_by_pattern(screen, party):
    party.until(lambda public: public.milestone == 3 and public.phase == "turn" and a_zone(public))
    player = screen().sit(party.devices[party.public.active_seat])
    marks = player("#tiles .tile").evaluate_all(
        """all => all.map(tile => {
            const marker = tile.querySelector(".badge").getAttribute("marker-start").slice(4, -1);
            return [tile.dataset.explain, document.querySelector(`${marker} use`).getAttribute("href")];
        })"""
    )
    assert len(dict(marks)) == len({icon for _, icon in marks}) > 6
    player.pick(a_zone(party.public))
    player.press_cell((0, 0))
    for selector, pattern in (("#sites .legal", "dots"), ("#sites .rewarding", "stars"), ("#held .edge", "hatching")):
        expect(player(selector)).to_have_css("fill", re.compile(pattern))
    player.press("#next-fit")
    expect(player("#held .edge")).to_have_css("fill", "none")
