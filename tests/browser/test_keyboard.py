import pytest
from playwright.sync_api import expect

from app.rules.moves import Build
from tests.browser.screens import PHONE
from tests.servers import Party

ALT_GRAPH = {"modifierAltGraph": True}


@pytest.fixture
def about_to_build(server):
    party = Party(server)
    party.until(lambda public: public.phase == "turn" and isinstance(party.good_move(), Build))
    return party


def sit_to_move(screen, party, **options):
    return screen(**options).sit(party.devices[party.public.active_seat])


def strike(player, **event):
    """Playwright's own keyboard has only the US layout, and no input method."""
    player(":focus").dispatch_event("keydown", event)


def test_escape_that_belongs_to_an_input_method_or_is_held_leaves_the_tile(screen, about_to_build):
    player = sit_to_move(screen, about_to_build)
    player.position(about_to_build.public, about_to_build.good_move())
    player.page.keyboard.press("c")
    chrome = player.context.new_cdp_session(player.page)
    chrome.send("Input.imeSetComposition", {"text": "ㄋㄧ", "selectionStart": 2, "selectionEnd": 2})
    player.page.keyboard.press("Escape")
    expect(player("#chat input")).to_be_focused()
    chrome.send("Input.insertText", {"text": "你"})
    # Safari reports the key after the composition has ended.
    strike(player, key="Escape", keyCode=229)
    expect(player("#chat input")).to_be_focused()
    for _ in range(3):
        player.page.keyboard.down("Escape")
    player.page.keyboard.up("Escape")
    expect(player("#bar")).to_be_focused()
    expect(player("#build")).to_be_visible()
    player.page.keyboard.press("Escape")
    expect(player("#build")).to_be_hidden()


@pytest.mark.parametrize("sent_by", ["click", "Enter", "Tab Enter"])
def test_typing_on_after_a_chat_line_goes_into_the_next_line(screen, about_to_build, sent_by):
    player = sit_to_move(screen, about_to_build)
    about_to_build.make(about_to_build.good_move())
    expect(player("#undo-move")).to_be_visible()
    player.page.get_by_label("Message").fill("Built it")
    if sent_by == "click":
        player.press(player.button("Send"))
    else:
        for key in sent_by.split():
            player.page.keyboard.press(key)
    player.page.keyboard.type("ups, sure?")
    expect(player("#feed")).to_contain_text("Built it")
    expect(player("#chat input")).to_have_value("ups, sure?")
    assert about_to_build.view()["version"] == about_to_build.version


def test_shortcuts_follow_the_letter_on_latin_layouts_and_the_place_on_others(screen, party):
    player = screen().sit(party.host)
    presses = {
        "Russian": ({"key": "с", "code": "KeyC"}, True),  # noqa: RUF001
        "Russian with Shift": ({"key": "С", "code": "KeyC", "shiftKey": True}, True),  # noqa: RUF001
        "Greek": ({"key": "ψ", "code": "KeyC"}, True),
        "Hebrew": ({"key": "ב", "code": "KeyC"}, True),
        "Thai": ({"key": "แ", "code": "KeyC"}, True),
        "Dvorak's C": ({"key": "c", "code": "KeyI"}, True),
        "Dvorak's J": ({"key": "j", "code": "KeyC"}, False),
        "Turkish F": ({"key": "ç", "code": "KeyC"}, False),
        "Polish AltGr": ({"key": "ć", "code": "KeyC"} | ALT_GRAPH, False),
        "a Greek letter by AltGr": ({"key": "ψ", "code": "KeyC"} | ALT_GRAPH, False),
        "Russian copy": ({"key": "с", "code": "KeyC", "ctrlKey": True}, False),  # noqa: RUF001
    }
    opened = {}
    for layout, (event, _) in presses.items():
        player("#map").focus()
        strike(player, **event)
        opened[layout] = player("#chat input:focus").count() == 1
    assert opened == {layout: opens for layout, (_, opens) in presses.items()}
    player("#map").focus()
    strike(player, key=",", code="KeyM")  # AZERTY
    strike(player, key="۲", code="Digit2")  # Persian
    expect(player("#hand-0 .card").nth(1)).to_have_attribute("aria-pressed", "true")
    expect(player("dialog[open]")).to_have_count(0)


def test_the_focus_outlasts_every_control_that_goes_when_it_is_used(screen, about_to_build):
    player = sit_to_move(screen, about_to_build)

    def use(control):
        control.press("Enter")
        expect(control).to_be_hidden()
        expect(player("#bar")).to_be_focused()

    use(player("#tips [data-hide]"))
    use(player("#start-plan"))
    use(player('[data-plan="close"]'))
    player.position(about_to_build.public, about_to_build.good_move())
    use(player("#build"))
    use(player("#draw-1"))
    player.page.keyboard.press("Tab")
    expect(player("#prompt button").first).to_be_focused()


def test_the_focus_goes_to_the_tab_where_the_bar_is_not_shown(screen, about_to_build):
    player = sit_to_move(screen, about_to_build, **PHONE)
    about_to_build.make(about_to_build.good_move())
    player.press('.tabs [data-tab="board"]')
    player("#undo-move").press("Enter")
    expect(player('.tabs [data-tab="board"]')).to_be_focused()
