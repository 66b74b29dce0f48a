from playwright.sync_api import expect

from tests.browser.screens import PHONE

ASKED_FOR = {"board": "#develop-A", "build": ".card.named", "draw": "#draw-1", "milestone": "#end-milestone"}


def test_the_tutorial_is_finished_on_a_phone_and_the_game_goes_on(screen):
    phone, lessons = screen(**PHONE).go("/"), []
    phone.press("#learn")
    phone.page.wait_for_url("**/g/*")
    while (lesson := phone("#coach").get_attribute("data-lesson")) != "done":
        lessons.append(lesson)
        if asked := ASKED_FOR.get(lesson):
            expect(phone(asked)).to_be_in_viewport(ratio=0.95)
        expect(phone("#glance")).to_be_in_viewport(ratio=0.95)
        expect(phone("#map")).to_be_in_viewport(ratio=0.7)
        if lesson == "build":
            assert phone.accessibility_faults() == []
        phone.press("#show-me")
        phone.press(phone("#build:enabled, #confirm").filter(visible=True).first)
        phone.shows(len(lessons))
    assert {"build", "reward", "tracks", "exchange", "milestone"} < set(lessons)
    phone.press(phone.button("Play on"))
    expect(phone("#coach")).to_be_hidden()
    expect(phone("#status")).to_contain_text("Your turn")


def test_the_tutorial_can_be_left_and_a_track_leads_to_its_rule_and_on_to_the_cards(screen):
    laptop = screen().go("/")
    laptop.press("#learn")
    laptop.page.wait_for_url("**/g/*")
    laptop.press("#leave-tutorial")
    expect(laptop("#coach")).to_be_hidden()
    laptop.press("#track-water")
    with laptop.context.expect_page() as opened:
        laptop.press("#explanation a")
    rules = opened.value
    expect(rules.locator("h2:target")).to_have_text("2. The management board")
    rules.get_by_role("link", name="Every card").click()
    rules.wait_for_url("**/cards")
    rules.get_by_label("Kind").select_option("utility")
    expect(rules.locator("#found")).to_have_text("Cards shown: 9")
    rules.get_by_label("Search").fill("WATER tow")
    rules.reload()
    expect(rules.locator(".card:visible")).to_contain_text(["Water tower"])


def test_the_apis_documentation_works_offline(screen):
    expect(screen().go("/docs")(".opblock-summary-path").filter(has_text="/api/games/import")).to_be_visible()
