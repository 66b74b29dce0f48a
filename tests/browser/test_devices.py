"""A player adds a phone and removes it again, as far as that needs a browser."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.servers import Party


def test_a_phone_is_added_by_a_pasted_link_and_its_table_closes_when_it_is_removed(screen, server):
    party, faults = Party(server), {}
    laptop = screen().sit(party.host)
    phone = screen(color_scheme="dark", **PHONE | {"viewport": {"width": 320, "height": 640}})
    phone.sit(Party(server, ("Cy", "Di")).host)

    def check(name, on):
        faults[name] = on.accessibility_faults()
        assert on.page.evaluate("document.documentElement.scrollWidth") <= on.page.viewport_size["width"], name

    laptop.go("/").press('.top a[href="/me"]')
    laptop.page.get_by_label("Green").check()
    laptop.press(laptop.button("Save"))
    expect(laptop(".portrait .colour-green")).to_be_visible()
    check("own page", laptop)
    laptop.press("#add-device")
    link = laptop(".share input").input_value()
    check("link", laptop)

    phone.go("/me")("[name=link]").fill(link)
    phone.press(phone.button("Open link"))
    expect(phone(".consequences")).to_contain_text("Cy plays on this device")
    check("question", phone)
    phone.press(phone.button("Add this device"))
    expect(phone("h1")).to_have_text("Ann")
    check("own page on a phone", phone)
    # The page with the link notices that it has been used.
    expect(laptop(".devices li")).to_have_count(2)

    phone.go(party.host.path).gets('#stage[data-mine="0"]')
    phone.gets("#member-0 .colour-green")
    phone.gets(".attendance.here")
    laptop.press(laptop(".devices a").last)
    expect(laptop("h1")).to_have_text("Remove this device?")
    check("removal", laptop)
    laptop.press(laptop.button("Remove"))
    phone.gets('#stage[data-mine=""]')
    assert {where: found for where, found in faults.items() if found} == {}
