from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.servers import Party


def test_the_host_picks_new_land_and_the_table_gets_what_the_lobby_showed(screen, server):
    party = Party(server, start=False, deal="")
    host, guest = screen().sit(party.host), screen(**PHONE).sit(party.devices[1])
    host.page.get_by_label("New land").check()
    first = guest("#new-land .water").first.get_attribute("d")
    expect(guest("#other-land")).to_have_count(0)
    host.press("#other-land")
    expect(guest(f'#new-land .water[d="{first}"]')).to_have_count(0)
    shown = guest("#new-land li").all_inner_texts()
    host.press(host.button("Start"))
    expect(guest("#boards .sign")).to_have_count(3)
    signs = guest("#boards .sign text:first-of-type").all_text_contents()
    assert sorted(sign.replace(" ·", "") for sign in signs) == sorted(shown)
