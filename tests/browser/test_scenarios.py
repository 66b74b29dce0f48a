from playwright.sync_api import expect

from app.rules.cards import Kind
from app.rules.layouts import dealt_layout
from app.web.wording.specials import rule_lines
from tests.browser.screens import PHONE, expect_the_ending, is_plain, play_out
from tests.servers import Party, first_deal
from tests.tabletop import PACK


def test_scenario_4_to_its_end_and_on_to_the_next(screen, server):
    game, announced = Party(server, ("Ann",), scenario="4"), []
    laptop = screen().sit(game.host)

    def watch_and_choose(public):
        in_force = public.in_force
        if len(game.states) > 1 and in_force != (before := game.states[-2].public.in_force):
            laptop.shows(game.version)
            cards = (*in_force.news, *in_force.policies, *in_force.buildings, *in_force.roles)
            expect(laptop("#in-force b")).to_have_text([card.name for card in cards])
            for news in set(in_force.news) - set(before.news):
                expect(laptop("#headline:visible")).to_contain_text(rule_lines(news)[0])
                laptop.press("#headline [data-hide]")
                announced.append(news)
        return game.good_move()

    play_out(game, [laptop], watch_and_choose, is_plain)
    assert announced
    assert any(state.public.in_force.policies for state in game.states)
    assert any(tile.card.kind is Kind.UNIQUE for tile in game.public.city.tiles)
    expect_the_ending(laptop, game.public.result)
    laptop.press("#onward")
    expect(laptop("#lobby-boards")).to_contain_text("Arrange the boards")


def test_the_home_page_starts_the_scenario_that_is_picked(screen):
    expect(screen(**PHONE).start(["Ann"], None, scenario="2")("#prompt")).to_contain_text("Ann, choose your role")


def test_a_group_arranges_scenario_5_by_drag_tap_and_turn_and_starts_it(screen, server):
    deal = first_deal(lambda deal: {at.board for at in dealt_layout(PACK.boards, 4, deal)} == set("BCDF"))
    party = Party(server, start=False, deal=deal)
    host, guest = screen(expecting=["422"]).sit(party.host), screen(color_scheme="dark", **PHONE).sit(party.devices[1])
    host.page.get_by_label("Uncharted land").check()
    start = {at.board: (at.x, at.y) for at in dealt_layout(PACK.boards, 4, deal)}

    def lies(board, x, y):
        for each in (host, guest):
            expect(each(f'#laid-{board}[data-x="{x}"][data-y="{y}"]')).to_be_visible()

    lies("C", *start["C"])
    host("#laid-C").drag_to(host("#laid-D"))
    lies("C", *start["D"])
    lies("D", *start["C"])
    guest.press("#laid-D")
    guest.press("#laid-C")
    lies("D", *start["D"])
    boxes = [guest(f"#laid-{board}").bounding_box() for board in "CD"]
    stroke = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    for board in "CD":
        guest.drag_fingers(stroke)
        lies(board, *start["D"])

    # The river leaves board B by two opposite edges, so a quarter turn leads it into a neighbour's land.
    guest.press("#turn-B")
    expect(host("#layout-verdict")).to_contain_text("edge of board B")
    assert host.accessibility_faults() == guest.accessibility_faults() == []
    host.press(host.button("Start with 2 players"))
    expect(host("#notice")).to_contain_text("edge of board B")

    guest.press("#shuffle-boards")
    expect(host("#layout-verdict")).to_contain_text("All edges match")
    laid = {board: [int(host(f"#laid-{board}").get_attribute(f"data-{axis}")) for axis in "xy"] for board in start}
    host.press(host.button("Start with 2 players"))
    expect(guest("#prompt")).to_contain_text("Ann is choosing a role")
    left, top = map(min, zip(*laid.values(), strict=True))
    origins = {board["id"]: board["origin"] for board in party.view()["boards"]}
    assert origins == {board: [8 * (x - left), 8 * (y - top)] for board, (x, y) in laid.items()}


def test_news_reaches_every_screen_once_and_a_tap_explains_what_is_in_force(screen, server):
    party = Party(server, scenario="4")
    laptop, phone = screen(color_scheme="dark").sit(party.host), screen(**PHONE).sit(party.devices[1])
    for role in party.public.pending[1].offer:
        expect(laptop("#prompt")).to_contain_text(role.name)
    assert laptop.accessibility_faults() == phone.accessibility_faults() == []
    party.until(lambda public: public.in_force.news)
    (news,), role = party.public.in_force.news, party.public.in_force.roles[0]
    for each in (laptop, phone):
        expect(each("#headline:visible")).to_contain_text(news.name)
        assert each.accessibility_faults() == []
    expect(laptop("#prompt") if party.public.active_seat == 0 else phone("#prompt")).to_contain_text("draw again")
    phone.press("#headline [data-hide]")
    phone.sit(party.devices[1]).press(f"#force-{role.id} button")
    expect(phone("#explanation")).to_contain_text(rule_lines(role)[0])
    expect(phone("#headline")).to_be_hidden()
    expect(laptop("#headline")).to_be_visible()
