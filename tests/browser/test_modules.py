from playwright.sync_api import expect

from app.bots import BOTS
from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.moves import BigTile
from app.rules.options import options
from app.rules.setup import Setup
from app.rules.state import Topic
from app.simulate.playing import play
from tests.browser.screens import PHONE, expect_the_ending, is_plain, play_out
from tests.servers import Party, first_deal


def test_the_lobby_offers_the_modules(screen):
    host = screen().start(["Ann"], None, "Play with variants")
    host.press("#module-gardens")
    expect(host("#module-gardens")).to_be_checked()
    expect(host("#module-promises")).to_be_checked()
    assert host.accessibility_faults() == []
    host.press(host.button("Start"))
    expect(host("#prompt")).to_contain_text("make a promise")


def test_a_game_with_leisure_and_the_airport_to_its_end(screen, server):
    modules, tiles = ("leisure", "airport"), {"city-hall", "bank", "pool"}

    def builds_them(deal):
        record = play(standard_pack(), BOTS["greedy"], Setup(GameOptions(modules=modules), 1, deal))
        return record.result.won and tiles <= record.played

    game = Party(server, ("Ann",), deal=first_deal(builds_them), modules=modules)
    laptop = screen().sit(game.host)
    play_out(game, [laptop], is_routine=is_plain)
    assert tiles <= {card.id for card, _ in game.public.city.big_tiles}
    expect_the_ending(laptop, game.public.result)
    expect(laptop(".sum")).to_contain_text(f"Votes: {game.public.big.votes}")
    expect(laptop("#tiles .tile")).to_have_count(len(game.public.city.tiles))


def test_a_game_is_won_by_the_expansion_victory(screen, server):
    party = Party(server, modules=("expansion_victory",))
    party.until(lambda public: public.phase == "turn" and getattr(party.good_move(), "tile", "") == "grand-residence")
    screens = [screen().sit(party.devices[0]), screen(**PHONE).sit(party.devices[1])]
    play_out(party, screens)
    for each in screens:
        expect(each("#status")).to_contain_text("You won")
        expect(each(".ending")).to_contain_text("The grand residence is built")


def test_the_tray_ticks_requirements_the_map_shows_influence_and_a_big_tile_can_be_suggested_and_undone(screen, server):
    party = Party(server, modules=("airport",))
    party.until(lambda public: public.phase == "turn")
    mover, friend = screen(color_scheme="dark").sit(party.host), screen(**PHONE).sit(party.devices[1])
    friend.press("#show-tray")
    expect(friend("#show-tray")).to_contain_text("3")
    expect(friend("#card-bank .met")).to_contain_text("By the city hall")
    expect(friend("#card-airport .unmet")).to_contain_text("By an industrial zone")
    assert friend.accessibility_faults() == []
    friend.press("#card-bank")
    expect(friend("#influence .wanted")).to_be_attached()
    friend.press("#next-fit")
    friend.press("#suggest")
    mover.press(mover.button("suggests: build Bank"))
    expect(mover("#build")).to_be_enabled()
    assert mover.accessibility_faults() == []
    mover.press("#build")
    expect(friend("#works .pin")).to_have_count(1)
    mover.press("#undo button")
    expect(friend("#works .pin")).to_have_count(0)


def test_a_big_tile_can_be_part_of_a_plan(screen, server):
    party = Party(server, modules=("gardens",))
    party.until(lambda public: public.phase == "turn")
    planner = screen().sit(party.host)
    planner.press("#start-plan")
    expect(planner("#plan")).to_be_visible()
    planner.position(party.public, next(move for move in options(party.public) if isinstance(move, BigTile)))
    planner.press("#build")
    expect(planner("#plan")).to_contain_text("1. build Green plot")
    expect(planner("#planned .ghost")).to_have_count(1)


def test_staffing_starts_with_the_best_choice_and_shows_what_another_would_bring(screen, server):
    party = Party(server, modules=("airport",))
    party.until(lambda public: public.pending[0].topic is Topic.STAFF)
    player = screen(**PHONE).sit(party.devices[party.public.active_seat])
    expect(player('#prompt [data-post="1-nobody"]')).to_have_attribute("aria-pressed", "false")
    expect(player("#prompt .scored")).to_contain_text("Staff")
    for shown in ("#prompt .bill", "#send-staff", '#prompt [data-post="1-nobody"]'):
        expect(player(shown)).to_be_in_viewport(ratio=1)
    post = player('#prompt [data-post="1-nobody"]').bounding_box()
    assert post["y"] + post["height"] <= player("#prompt .bill").bounding_box()["y"]
    assert player.accessibility_faults() == []
    forecast = player("#outlook > .panel:not([hidden])").last
    expect(forecast).to_contain_text("Staff")
    player.press('#prompt [data-post="1-nobody"]')
    expect(player('#quote [data-post="1-nobody"]')).to_be_focused()
    expect(player("#quote .scored")).not_to_contain_text("Staff")
    expect(player("#quote .bill")).to_be_in_viewport(ratio=1)
    expect(forecast).to_contain_text("With this staff")
    expect(forecast.locator(".steps")).not_to_contain_text("Staff")
    player.press('#quote [data-post="1-citizen"]')
    expect(player("#quote .scored")).to_contain_text("Staff")
    player.press("#confirm")
    expect(player("#works .pin.citizen")).to_have_count(1)
    assert len(party.view()["resting"]) == 1
    expect(player("#outlook")).not_to_contain_text("With this staff")
