import pytest
from playwright.sync_api import expect

from app.rules.moves import Build
from app.store.moves_json import write_moves
from tests.browser.screens import LAPTOP, PHONE
from tests.servers import Party


# The theme decides colours and the device the layout, so each theme and each device is checked, but not each pair.
@pytest.mark.parametrize(("theme", "device"), [("dark", LAPTOP), ("light", PHONE)], ids=["dark laptop", "light phone"])
def test_axe_finds_nothing_on_the_pages_around_the_table(screen, server, theme, device):
    lobby, running = Party(server, start=False), Party(server)
    running.until(lambda public: public.milestone == 2)
    visitor = screen(color_scheme=theme, expecting=["404"], **device)
    faults = {}
    for path in (
        lobby.host.invite(),
        running.host.invite(),
        lobby.host.link_to(lobby.seat_ids()[1]),
        running.host.path + "/log",
        "/g/nothing",
        *([running.host.path + "/replay?at=9", "/import"] if device is PHONE else ["/rules"]),
        "/commissions/mill-town" if device is PHONE else "/levels/3",
    ):
        faults[path] = visitor.go(path).accessibility_faults()
    for name, member in (("guest", lobby.devices[1]), ("host", lobby.host)):
        faults[name] = visitor.sit(member).accessibility_faults()
    visitor.go("/").press("summary")
    faults["home"] = visitor.accessibility_faults()
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize(("theme", "device"), [("light", LAPTOP), ("dark", PHONE)], ids=["light laptop", "dark phone"])
def test_axe_finds_nothing_at_the_table(screen, server, theme, device):
    party = Party(server)
    player, faults = screen(color_scheme=theme, **device), {}

    def check(moment):
        player.shows(party.version)
        faults[moment] = player.accessibility_faults()

    party.until(lambda public: public.phase == "develop" and public.scorings)
    seat = party.public.active_seat
    player.sit(party.devices[seat])
    check("scored")
    party.until(
        lambda public: public.phase == "turn" and public.active_seat == seat and isinstance(party.good_move(), Build)
    )
    party.devices[1 - seat].do("/suggest", moves=write_moves((party.good_move(),)))
    party.devices[1 - seat].do("/chat", text="Try this")
    player.press(player.button("suggests"))
    expect(player("#build")).to_be_enabled()
    check("placing")
    party.until(lambda public: public.phase == "draw")
    check("drawing")
    # Dialogs are the same on any screen, and tabs are only on a small one.
    for tab in ("Milestone", "Chat", "Cards") if player.touch else ():
        player.press(player(".tabs").get_by_role("button", name=tab))
        check(tab)
    for entry in (
        ()
        if player.touch
        else ("Seats, bots and invite", "How to play", "What is left", "The map in words", "Rewind", "Abandon the game")
    ):
        player.press(player.button("Menu"))
        player.press(player("#menu").get_by_role("button", name=entry))
        expect(player("dialog[open]:not(#menu)")).to_be_visible()
        check(entry)
        player.page.keyboard.press("Escape")
    party.until()
    check("over")
    assert {moment: found for moment, found in faults.items() if found} == {}


def test_the_map_can_be_read_by_district_and_a_tile_placed_from_a_list(screen, server):
    party = Party(server)
    party.until(
        lambda public: len(public.city.tiles) == 2 and public.phase == "turn" and isinstance(party.good_move(), Build)
    )
    player = screen().sit(party.devices[party.public.active_seat])
    player.page.keyboard.press("m")
    expect(player("#sheet h3")).to_have_text([f"District {number}" for number in (1, 2, 3, 4)])
    expect(player("#sheet")).to_contain_text(party.public.city.tiles[0].card.name)
    player.page.keyboard.press("Escape")
    player.pick(party.public.held(party.good_move().card))
    (place,) = player.page.get_by_role("combobox", name="Choose a place from a list").select_option(index=2)
    player.press("#build")
    player.shows(party.version + 1)
    assert place.endswith(", ".join(f"column {x + 1} row {y + 1}" for x, y in party.view()["tiles"][-1]["cells"]))


def test_the_theme_can_be_switched_and_is_remembered(screen):
    visitor = screen(color_scheme="light").go("/")
    visitor.press(visitor.button("Light or dark"))
    expect(visitor.go("/")("html")).to_have_css("color-scheme", "dark")
