"""Painting a board, arranging a scenario and counting tiles in the workshop."""

import pytest
from playwright.sync_api import expect

from app.packs.drawings import marks_of
from tests.browser.screens import PHONE
from tests.drafts import DraftPages


@pytest.fixture
def draft(server):
    """An empty deck whose first board is blank."""
    draft = DraftPages(server, start="empty")
    draft.change("/boards/0/clear")
    return draft


def opened(screen, draft, path):
    cookie = {"name": "skyline_device", "value": draft.http.cookies["skyline_device"], "url": screen.origin}
    screen.context.add_cookies([cookie])
    return screen.go(draft.path + path)


def middle(screen, selector):
    box = screen(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(screen, start, end):
    screen(end).scroll_into_view_if_needed()
    screen.page.mouse.move(*middle(screen, start))
    screen.page.mouse.down()
    screen.page.mouse.move(*middle(screen, end), steps=2)
    screen.page.mouse.up()


def saved(screen, version):
    expect(screen("#draft-actions")).to_have_attribute("data-version", str(version))


def face(draft):
    return marks_of(draft.tables["board"][0]["face"])


def test_strokes_show_at_once_and_keep_their_order_when_the_network_fails(screen, draft):
    laptop = opened(
        screen(expecting=["ERR_FAILED", "409"], viewport={"width": 1280, "height": 1100}), draft, "/boards/0"
    )
    held = []
    laptop.page.route("**/paint", lambda route: held.append(route))
    place = laptop("#easel").bounding_box()
    laptop.press("#tool-box")
    with laptop.page.expect_request("**/paint"):
        drag(laptop, "#cell0_0", "#cell3_1")
    laptop.press("#tool-brush")
    laptop.press("#brush-water")
    drag(laptop, "#cell3_0", "#cell7_0")
    expect(laptop("#pending span")).to_have_count(12)
    [first] = held
    first.abort()
    expect(laptop("#unsaved")).to_be_visible()
    laptop.page.unroute("**/paint")
    laptop.press("#send-again")
    saved(laptop, 3)
    expect(laptop("#pending span")).to_have_count(0)
    assert laptop("#easel").bounding_box() == place
    assert face(draft)[1:3] == [".bbb~~~~~.", ".bbbbaaaa."]
    assert laptop.accessibility_faults() == []
    laptop.press("#undo-stroke")
    saved(laptop, 4)
    expect(laptop("#brush-water")).to_have_attribute("aria-pressed", "true")
    assert face(draft)[1] == ".bbbbaaaa."

    draft.change("/boards", start="blank")
    laptop.press("#cell0_7")
    saved(laptop, 6)
    draft.change("/boards/0/paint", stroke="7,7=c")
    laptop("#field-name").fill("Quay")
    laptop("#field-name").blur()
    laptop.press("#cell1_7")
    laptop.press("#send-again")
    saved(laptop, 9)
    assert (draft.tables["board"][0]["name"], face(draft)[8]) == ("Quay", ".~~aaaaac.")


def test_a_board_is_typed_row_by_row(screen, draft):
    laptop = opened(screen(), draft, "/boards/0")
    laptop("#cell0_0").focus()
    laptop.page.keyboard.type("00aabbbbcc")
    for key in ("Shift+ArrowDown", "Home", "ArrowLeft", "Enter", "Space"):
        laptop.page.keyboard.press(key)
    expect(laptop("#cell-1_7")).to_have_attribute("aria-label", "Left edge, cell 8: street")
    expect(laptop("#cell-1_2")).to_have_attribute("aria-label", "Left edge, cell 3: no street")
    expect(laptop("#cell-1_2")).to_be_focused()
    assert face(draft)[1:5] == [".~~aabbbb.", "#cccaaaaa.", ".aacaaaaa.", "#aaaaaaaa."]
    laptop.page.keyboard.press("Control+z")
    expect(laptop("#cell-1_2")).to_have_attribute("aria-label", "Left edge, cell 3: street")
    expect(laptop("#cell-1_2")).to_be_focused()


def test_a_finger_paints_on_the_board_and_scrolls_beside_it(screen, draft):
    phone = opened(screen(**PHONE), draft, "/boards/0")
    assert middle(phone, "#brush-water")[1] < phone("#easel").bounding_box()["y"]
    phone("#easel").scroll_into_view_if_needed()
    top = phone.page.evaluate("() => scrollY")
    phone.drag_fingers((middle(phone, "#cell1_6"), middle(phone, "#cell1_1")))
    saved(phone, 2)
    assert ("".join(row[2] for row in face(draft)), phone.page.evaluate("() => scrollY")) == (".abbbbbba.", top)
    y = middle(phone, "#cell0_3")[1]
    phone.drag_fingers(((4, y), (4, y - 100)))
    phone.page.wait_for_function("top => scrollY > top", arg=top)


def test_a_tap_is_not_lost_after_a_quick_stroke(screen, draft):
    phone = opened(screen(**PHONE), draft, "/boards/0")
    phone("#brush-water").evaluate("brush => brush.scrollIntoView({block: 'start'})")
    stroke = middle(phone, "#cell1_1"), middle(phone, "#cell6_1")
    assert phone.taps_heard_after_flicks(stroke, "#brush-water", times=5) == 5


def test_scenarios_and_tiles_are_saved_as_they_are_changed(screen, draft):
    laptop = opened(screen(), draft, "/boards")
    assert laptop.accessibility_faults() == []
    assert laptop.go(f"{draft.path}/scenarios").accessibility_faults() == []
    laptop.press("#field-scenario-0 a")
    laptop("#field-name").fill("Mine")
    laptop.press("#laid-E")
    laptop.press("#place-1-1")
    saved(laptop, 3)
    [scenario] = draft.tables["scenario"]
    assert (scenario["name"], scenario["layout"][2]) == ("Mine", {"board": "E", "x": 1, "y": 1})
    assert laptop.accessibility_faults() == []
    laptop.go(f"{draft.path}/tiles")
    laptop("#residential-0_0-1_0").fill("9")
    laptop('#drawn-shape [tabindex="0"]').press("x")
    laptop('#new-shape [name="industrial"]').fill("4")
    laptop.page.keyboard.press("Enter")
    expect(laptop("#industrial-0_0")).to_have_value("4")
    assert draft.tables["tiles"]["residential"]["##"] == 9
    assert laptop.accessibility_faults() == []
