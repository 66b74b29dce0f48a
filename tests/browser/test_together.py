"""The conversation across screens."""

import re

from playwright.sync_api import expect

from app.rules.moves import Draw, EndMilestone, Exchange
from app.rules.options import builds
from app.rules.plans import follow, trying
from tests.browser.screens import PHONE
from tests.servers import Party


def a_build(public, seat):
    return next(move for card in public.hands[seat] for move in builds(*trying(public, card.id)))


def test_a_try_is_private_until_suggested_and_one_tap_then_positions_it(screen, party):
    ann, bob = screen(**PHONE).sit(party.host), screen().sit(party.devices[1])
    idea = a_build(party.public, 0)
    bob.position(party.public, idea)
    expect(bob("#build")).to_be_hidden()
    bob.page.get_by_label("Message").fill("One moment")
    bob.press(bob.button("Send"))
    expect(ann("#last-move")).to_contain_text("One moment")
    expect(ann("#map .ghost")).to_have_count(0)
    bob.press("#suggest")
    expect(ann("#suggested .tag")).to_have_text("Bob")
    ann.press(ann.button("Bob suggests: build"))
    expect(ann("#build")).to_be_enabled()
    assert party.view()["version"] == party.version
    ann.press("#build")
    ann.shows(party.version + 1)
    assert party.view()["tiles"][0]["cells"] == [list(cell) for cell in idea.cells]


def test_a_draw_and_an_exchange_can_be_suggested(screen, party):
    ann, bob = screen().sit(party.host), screen().sit(party.devices[1])
    card = party.public.hand[0]
    for control in ("#start-exchange", f"#card-{card.id}", "#quote [data-settles]"):
        bob.press(control)
    ann.press(ann.button(f"Bob suggests: exchange {card.name}"))
    ann.press("#confirm")
    bob.press("#draw-2")
    bob.press("#quote [data-settles]")
    ann.press(ann.button("Bob suggests: draw from pile II"))
    ann.press("#confirm")
    bob.shows(party.version + 2)
    assert party.view()["hands"][0][-1]["stage"] == 2


def test_the_others_see_the_active_players_tile_move(screen, party):
    ann, bob = screen().sit(party.host), screen().sit(party.devices[1])
    ann.position(party.public, a_build(party.public, 0))
    for cell in ((5, 5), (2, 6)):
        ann.press_cell(cell)
        corner = ann("#held").get_attribute("transform").replace(",", " ")
        expect(bob("#drag .ghost > g")).to_have_attribute("transform", corner)
    ann.press(ann.button("Cancel"))
    expect(bob("#drag")).to_have_count(0)


def test_a_plan_is_made_shared_and_played(screen, party):
    ann, bob = screen().sit(party.host), screen().sit(party.devices[1])
    first = a_build(party.public, 0)
    between = follow(party.public, [first])
    second = a_build(between, 1)
    bob.press("#start-plan")
    for public, move in ((party.public, first), (between, second)):
        bob.position(public, move)
        bob.press(bob.button("Add to plan"))
        expect(bob(f"#card-{move.card}")).to_contain_class("planned")
    expect(bob("#planned .tag")).to_have_text(["1", "2"])
    expect(bob("#outlook")).to_contain_text("If the milestone ended after the plan")
    expect(bob("#management .moving").first).to_be_visible()
    bob.press(bob.button("Share"))
    expect(ann("#suggested .tag")).to_have_text(["Bob 1", "Bob 2"])
    assert party.view()["version"] == party.version
    for control in (ann.button("a plan of 2 turns"), ann.button("Play step 1"), "#build"):
        ann.press(control)
    expect(ann("#suggestions")).to_contain_text("Bob suggests: build")


def test_a_ping_off_screen_gets_a_marker_that_pans_there(screen, party):
    ann, bob = screen().sit(party.host), screen(**PHONE).sit(party.devices[1])
    for control in ("#show-map-tools", "#zoom-in", "#zoom-in", "#zoom-in"):
        bob.press(control)
    ann.press("#ping")
    ann.press_cell((7, 0))
    bob.press(bob("#edge-marks button").filter(has_text="Ann"))
    x, y = bob.point_of((7, 0))
    view = bob("#map").bounding_box()
    assert view["x"] < x < view["x"] + view["width"]
    assert view["y"] < y < view["y"] + view["height"]


def test_swaps_are_marked_at_once(screen, party):
    party.until(lambda public: public.phase == "swap")
    first = party.public.active_seat
    due, later = screen().sit(party.devices[first]), screen().sit(party.devices[1 - first])
    expect(later("#status")).to_contain_text("Your turn")
    later.press(later.button("Keep this hand"))
    expect(later("#prompt")).to_contain_text("You will keep your hand")
    expect(later("#status")).not_to_contain_text("Your turn")
    expect(due("#hands")).to_contain_text("has chosen")
    due.press(due.button("Keep this hand"))
    later.shows(party.version + 2)


def test_a_rewind_is_asked_for_and_agreed_to(screen, party):
    party.make(Exchange(party.public.hand[0].id))
    party.make(Draw(pile=1))
    ann, bob = screen().sit(party.host), screen(**PHONE).sit(party.devices[1])
    expect(ann("#member-1")).to_contain_text("online")
    ann.press("#undo-further")
    ann.press(ann("#sheet").get_by_role("button", name="Rewind"))
    expect(bob("#vote")).to_contain_text("Ann asks to go back to just before Ann’s move: exchange")
    bob.press(bob.button("Agree"))
    expect(ann("#feed .taken-back")).to_have_count(2)
    expect(ann("#prompt")).to_contain_text("Ann, pick a card")


def test_a_seat_link_is_made_on_the_page_and_opened_on_a_phone(screen, party):
    ann, phone = screen().sit(party.host), screen(**PHONE)
    ann.press(ann.button("Invite"))
    ann.press(ann.button("Share by link"))
    phone.page.goto(ann.page.get_by_label("Seat link").input_value())
    phone.press(phone.button("Play this seat here"))
    expect(phone("#status")).to_contain_text("Your turn")


def test_another_seats_move_is_announced_once(screen, party):
    bob = screen().sit(party.devices[1])
    card = party.public.hand[0]
    party.make(Exchange(card.id))
    bob.shows(party.version)
    # The same parts arrive a second time, as after waking.
    with bob.page.expect_response("**/parts*"):
        bob.hide(False)
    party.make(Draw(pile=1))
    expect(bob("#announcer p")).to_have_text(
        [
            f"Ann put {card.name} on the exchange pile Treasury −2. Ann’s turn: draw a card",
            re.compile("^Ann drew .* from pile I. Your turn: play a card$"),
        ]
    )


def test_title_icon_and_sound_tell_the_turn_and_copying_works_on_plain_http(screen, party):
    bob = screen()
    bob.page.add_init_script(
        "window.tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => { tones += 0.5 }"
    )
    bob.sit(party.devices[1])
    assert bob.page.evaluate("() => isSecureContext") is False
    bob.press(bob.button("Invite"))
    bob.press(bob.button("Copy link"))
    bob.page.keyboard.press("Escape")
    bob.page.get_by_label("Message").press("ControlOrMeta+v")
    expect(bob.page.get_by_label("Message")).to_have_value(bob.origin + party.host.invite())

    def round_to_bob():
        party.until(lambda public: public.active_seat == 0)
        expect(bob.page).not_to_have_title(re.compile("Your turn"))
        party.until(lambda public: public.active_seat == 1)
        expect(bob.page).to_have_title(re.compile("Your turn"))
        return bob.page.evaluate("() => tones")

    bob.hide()
    assert round_to_bob() == 2
    expect(bob('link[rel="icon"]')).to_have_attribute("href", re.compile("icon-turn"))
    bob.press(bob.button("Menu"))
    bob.press("#sound")
    assert round_to_bob() == 2


def test_times_are_the_readers_own_with_the_day_where_it_differs(screen, own_server):
    party = Party(own_server)
    party.until(lambda public: public.phase == "draw")
    own_server.kill()
    # 14 March 2031, at 10:00 and at 20:00 UTC.
    own_server.sql("update log set at = 1931248800 + (version - 1) * 36000")
    own_server.start()
    reader = screen(own_server, timezone_id="Asia/Tokyo")
    reader.page.clock.set_fixed_time("2031-03-15T03:00:00Z")
    expect(reader.go(party.host.path)("#feed time")).to_have_text(["14 Mar, 19:00", re.compile("^0?5:00$")])


def test_tips_come_on_the_first_turn_only(screen, party):
    ann = screen().sit(party.host)
    expect(ann("#tips")).to_contain_text("Pick a card")
    for move in (a_build(party.public, 0), Draw(pile=1)):
        expect(ann("#tips")).to_be_visible()
        ann.make(party.public, move)
        party.follow(move)
        ann.shows(party.version)
    party.until(lambda public: public.active_seat == 0)
    ann.page.reload()
    ann.pick(party.public.hand[0])
    expect(ann("#tips")).to_be_hidden()


def test_a_refusal_in_a_dialog_shows_there_and_the_form_stays(screen, party):
    bob = screen(expecting=["422"]).sit(party.devices[1])
    bob.press(bob.button("Invite"))
    for name, shown_in, words in (
        ("Ann", "#people #notice", "called Ann already"),
        ("Rob", "#feed", "Bob is now called Rob"),
    ):
        bob.page.get_by_label("Name of seat 2").fill(name)
        bob.press(bob.button("Rename"))
        expect(bob(shown_in)).to_contain_text(words)


def test_a_browser_without_a_push_service_is_told_its_turn_by_the_open_tab(screen, party, server):
    bob = screen()
    # The loopback address counts as secure, as HTTPS does.
    bob.origin = server.url
    bob.page.add_init_script("""
        window.told = [];
        window.Notification = class extends EventTarget {
            static permission = "default";
            static requestPermission = async () => (Notification.permission = "granted");
            constructor(title, { body }) { super(); told.push(body); }
        };
        document.hasFocus = () => false;
        PushManager.prototype.subscribe = () => Promise.reject(new DOMException('No service', 'AbortError'));
    """)
    bob.sit(party.devices[1]).press(bob.button("Menu"))
    bob.press("#notify")
    expect(bob("#alerts")).to_contain_text("only while the game’s tab is open")
    party.until(lambda public: public.active_seat == 1)
    bob.shows(party.version)
    assert bob.page.evaluate("() => told") == ["Your turn: play a card"]


def test_ending_the_milestone_is_suggested_and_the_game_abandoned(screen, party):
    party.until(lambda public: public.phase == "turn" and party.good_move() == EndMilestone())
    seat = party.public.active_seat
    active, other = screen().sit(party.devices[seat]), screen().sit(party.devices[1 - seat])
    for control in ("#end-milestone", "#quote [data-settles]"):
        other.press(control)
    for control in (active.button("suggests: end the milestone"), "#confirm"):
        active.press(control)
    expect(other("#prompt")).to_contain_text("Milestone 1 is scored")
    other.press(other.button("Menu"))
    other.press(other.button("Abandon the game"))
    other.press("#sheet .danger")
    active.press(active.button("Agree"))
    expect(other(".ending h2")).to_have_text("The city was abandoned")


def test_a_phone_says_that_the_player_to_move_is_offline_and_their_turn_is_played_there(screen, party):
    bob = screen(**PHONE).sit(party.devices[1])
    expect(bob("#absence")).to_contain_text("Ann is offline")
    expect(bob("#absence")).to_be_in_viewport(ratio=1)
    bob.press(bob.button("Play for them"))
    expect(bob("#prompt")).to_contain_text("Ann is not here")
    expect(bob("#absence")).to_be_hidden()
    bob.make(party.public, a_build(party.public, 0))
    expect(bob("#feed")).to_contain_text("Bob, for Ann, built")


def test_an_absent_players_seat_is_handed_to_a_bot_and_taken_back(screen, party):
    bob = screen().sit(party.devices[1])
    bob.press("#hand-to-bot")
    expect(bob("#status")).to_contain_text("Your turn")
    ann = screen().sit(party.host)
    ann.press("#take-seat")
    expect(ann("#absence")).to_be_hidden()
    expect(bob("#member-0")).to_contain_text("online")


def test_a_phone_counts_the_messages_that_it_has_not_shown(screen, party):
    phone = screen(**PHONE).sit(party.host)
    for text in ("One", "Two"):
        party.devices[1].do("/chat", text=text)
    expect(phone("#unread b")).to_have_text("2")
    phone.press(phone.button("Chat"))
    expect(phone("#unread")).to_be_hidden()
