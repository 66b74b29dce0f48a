from playwright.sync_api import expect

from app.rules.cards import ZONES
from app.rules.placement import placements
from app.rules.specials.as_played import as_played
from app.tables.transfer.exports import export_of
from benchmarks.large_games import large_game
from tests.servers import Device


def test_all_of_a_large_maps_places_can_be_chosen_from_the_list(screen, server):
    table, device = large_game("open"), Device(server)
    device.path = device.http.post("/import", files={"file": export_of(table)}).headers["location"]
    public = table.started.public
    card = next(card for card in public.hand if card.kind in ZONES)
    areas = next(iter(placements(public.city, public.supply, as_played(public, card)).values()))
    ann = screen().sit(device)
    ann.pick(card)
    ann("#places").focus()
    expect(ann("#places option")).to_have_count(len(areas))
    ann("#places").select_option(index=len(areas) - 1)
    expect(ann("#build")).to_be_enabled()
    assert ann("#places").evaluate("(list) => list.selectedIndex") == len(areas) - 1
