"""The workshop's frame, its list of cards and its spreadsheet, as far as they need a browser."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.drafts import DraftPages, with_replaced

SHEET = b"id;name;stage;kind;reward_money;notes\ncottages;Huts;1;residential;9;\nbarn;Barn;2;industrial;1;new\n"


def at_draft(screen, draft, path=""):
    cookie = {"name": "skyline_device", "value": draft.http.cookies["skyline_device"], "url": screen.origin}
    screen.context.add_cookies([cookie])
    return screen.go(draft.path + path)


def test_a_new_player_fills_an_empty_deck_from_a_spreadsheet_on_a_phone(screen):
    phone, faults = screen(color_scheme="dark", **PHONE), {}

    def check(name):
        faults[name] = phone.accessibility_faults()
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= phone.page.viewport_size["width"], name

    phone.go("/").press('.footer a[href="/workshop"]')
    phone.page.get_by_label("An empty deck").check()
    check("list")
    phone.press(phone.button("Begin"))
    phone.press('.empty-deck a[href$="/spreadsheet"]')
    phone("[name=file]").set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": SHEET})
    check("spreadsheet")
    phone.press(phone.button("Show the changes"))
    expect(phone("#added .card")).to_have_count(2)
    check("preview")
    phone.press(phone.button("Make these changes"))
    expect(phone("#undo")).to_contain_text("mine.csv")
    phone.press("#play")
    expect(phone("#faults li").last).to_be_visible()
    check("cards")
    phone.press("#undo")
    expect(phone(".empty-deck")).to_be_visible()
    assert {where: found for where, found in faults.items() if found} == {}


def test_filters_outlast_an_undo_and_changes_from_a_script_and_another_tab_keep_the_page_up_to_date(screen, server):
    draft = DraftPages(server, with_replaced(('name = "Standard"', 'name = ""'), ("stage = 2", "stage = 5")))
    laptop = at_draft(screen(), draft)
    shown = laptop(".card:not([hidden]) .card-name")
    laptop("[name=service]").select_option("health")
    laptop("[name=words]").fill("COTTAGES")
    expect(shown).to_have_count(1)

    laptop.press("#faults summary")
    laptop.press('#faults a[href$="#rename"]')
    laptop.page.get_by_label("The pack’s name").fill("Named")
    laptop.page.keyboard.press("Enter")
    expect(laptop("h1")).to_have_text("Named")
    laptop.go(draft.path + "?fault=on")
    laptop.page.evaluate(
        """async () => {
            const frame = document.querySelector('[src$="/workshop.js"]').src;
            const { save } = await import(new URL("../workshop/saving.js", frame));
            for (const name of ["One", "Two", "Three"]) save("/rename", { name });
            document.querySelector("#undo").click();
        }"""
    )
    expect(laptop("#redo")).to_contain_text("Three")
    expect(laptop("h1")).to_have_text("Two")
    laptop.page.wait_for_load_state()
    expect(shown).to_have_text(["Family homes"])

    draft.change("/rename", name="Elsewhere")
    laptop.hide(False)
    expect(laptop("h1")).to_have_text("Elsewhere")
    laptop.page.wait_for_load_state()
    laptop.page.keyboard.press("Control+z")
    expect(laptop("h1")).to_have_text("Two")
