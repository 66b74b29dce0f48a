"""A card's form: its keys, its grid, and what becomes of typing when the network is slow or down."""

from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.drafts import DraftPages

# The keys after a card's name, as docs/packs.md gives them. A tab stands for Tab, and a line break for Enter.
ZONE_KEYS = "\tw-1e1nhb2\n"
SERVICE_KEYS = "\tvh2h1sxx\n"
OFFLINE = ["ERR_FAILED", "409"]


def opened(screen, draft, path, **options):
    device = screen(**options)
    cookie = {"name": "skyline_device", "value": draft.http.cookies["skyline_device"], "url": device.origin}
    device.context.add_cookies([cookie])
    return device.go(draft.path + path)


def type_keys(device, keys):
    for key in keys:
        device.page.keyboard.press({"\t": "Tab", "\n": "Enter"}.get(key, key))


def lose_the_answer(device, draft):
    """The server gets the request, and the page gets no answer."""

    def handle(route):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        draft.http.post(route.request.url.removeprefix(device.origin), content=route.request.post_data, headers=headers)
        route.abort()

    return handle


def test_a_run_of_cards_is_typed_ahead_of_a_bad_network(screen, server):
    draft = DraftPages(server, start="empty")
    ann, held = opened(screen, draft, "/cards/new", expecting=OFFLINE), []
    expect(ann("#field-name")).to_be_focused()
    ann.page.route("**/cards/new", lambda route: held.append(route), times=1)
    type_keys(ann, f"Lofts{ZONE_KEYS}\nLofts{ZONE_KEYS}Zoo\n2sk3sxx/x\nWard{SERVICE_KEYS}Half")
    expect(ann("#progress li")).to_have_count(4)
    lose_the_answer(ann, draft)(held[0])
    expect(ann("#progress li").first).to_contain_text("That makes 4 cards.")
    expect(ann("#field-name")).to_have_value("Half")
    expect(ann("#card-preview")).to_contain_text("Half")
    zone = {"name": "Lofts", "stage": 1, "kind": "residential", "effects": {"water": -1, "employment": 1}}
    zone |= {"condition": {"services": ["health"]}, "reward": {"money": 2}}
    service = {"stage": 2, "kind": "service"}
    ward = {"service": "health", "shape": "##", "cost": 2, "effects": {"happiness": 1}}
    assert draft.tables["card"] == [
        {"id": "lofts", **zone},
        {"id": "lofts-2", **zone},
        {"id": "zoo", "name": "Zoo", **service, "service": "parks", "shape": "##/#.", "cost": 3},
        {"id": "ward", "name": "Ward", **service, **ward},
    ]
    expect(ann("#field-reward")).to_be_hidden()
    assert ann.accessibility_faults() == []

    ann.page.route("**/cards/new", lambda route: route.abort() if route.request.method == "POST" else route.fallback())
    type_keys(ann, f"{SERVICE_KEYS}Next")
    expect(ann("#progress .failed")).to_contain_text("has not been added yet")
    ann.page.unroute("**/cards/new")
    ann.page.on("dialog", lambda dialog: dialog.accept())
    ann.page.reload()
    expect(ann("#progress li").first).to_contain_text("That makes 5 cards.")
    expect(ann("#field-name")).to_have_value("Next")

    type_keys(ann.go(f"{draft.path}/specials/new"), "Broker\t2oaonce\n2aafter a swap\n\n")
    expect(ann("#progress a")).to_contain_text("A full table is offered 8 roles, and the pack has 1")
    clauses = [{"at": "once", "gain": {"money": 2}}, {"at": "open_exchange"}]
    assert draft.tables["special"] == [{"id": "broker", "name": "Broker", "kind": "role", "clauses": clauses}]


def test_a_special_card_is_saved_as_it_changes_and_outlasts_a_refusal(screen, server):
    draft = DraftPages(server, start="empty")
    clause = {"clauses.0.at": "score", "clauses.0.by": 1}
    draft.change("/specials/new", name="Tower", kind="unique", stage=2, shape="#", **clause)
    ann = opened(screen, draft, "/specials/0", expecting=OFFLINE, **PHONE)
    ann.press("#add-clause")
    type_keys(ann, "cost less\n2")
    ann.press('[name="clauses.1.of"][value="commercial"]')
    ann.press("#field-clauses-0 [data-removes-clause]")
    expect(ann(".sentence")).to_contain_text("Residential and industrial zones cost")
    expect(ann("#card-preview")).to_contain_text("Residential and industrial zones cost 2 less.")
    expect(ann("#card-preview")).to_be_in_viewport(ratio=1)

    ann(".shape-cells").evaluate("grid => grid.scrollIntoView({block: 'center'})")
    ends = [ann(f'[data-at="{x},0"]').bounding_box() for x in (1, 2)]
    ann.drag_fingers([(box["x"] + 22, box["y"] + 22) for box in ends])
    ann.press('.section-cost [data-step="1"]')
    ann("#field-effects-power").fill("x")
    expect(ann("#field-effects .field-faults")).to_contain_text("Power: A whole number belongs here")
    assert ann.accessibility_faults() == []
    ann("#field-effects-power").fill("−2")
    ann.page.keyboard.press("Enter")
    expect(ann("#progress")).to_have_text("Saved")
    [card] = draft.tables["special"]
    assert (card["shape"], card["cost"], card["effects"]) == ("###", 1, {"power": -2})
    assert card["clauses"] == [{"at": "price", "of": ["residential", "industrial"], "by": -2}]

    ann.page.route("**/specials/0", lose_the_answer(ann, draft), times=1)
    ann("#field-name").fill("Spire")
    expect(ann("#progress")).to_contain_text("not saved yet")
    ann("#field-name").fill("Steeple")
    expect(ann("#progress")).to_have_text("Saved")

    draft.change("/specials/0", id="tower", name="Changed elsewhere", kind="unique", stage=2, shape="#", **clause)
    ann("#field-name").fill("Belfry")
    expect(ann("#progress")).to_contain_text("not saved yet")
    ann.page.on("dialog", lambda dialog: dialog.accept())
    ann.page.reload()
    expect(ann("#field-name")).to_have_value("Belfry")
    ann.press(ann.button("Try again"))
    expect(ann("#progress")).to_have_text("Saved")
    assert draft.tables["special"] == [card | {"name": "Belfry"}]

    draft.change("/rename", name="Changed elsewhere")
    ann("#field-name").fill("Mast")
    ann.press(ann.button("Duplicate"))
    ann.page.wait_for_url("**/specials/1#field-name")
    assert [each["name"] for each in draft.tables["special"]] == ["Mast", "Mast"]

    ann.page.wait_for_load_state()
    ann.press("#add-clause")
    type_keys(ann, "traffic")
    ann.press('#sentences li:not([hidden]) > button:not(:has-text("traffic")) >> nth=0')
    expect(ann(".clause").last.locator(".sentence select")).to_have_value("traffic")


def test_a_double_tap_adds_one_card_and_its_fault_leads_to_the_selected_value(screen, server):
    draft = DraftPages(server, start="empty")
    ann = opened(screen, draft, "/cards/new", **PHONE)
    ann("#field-name").fill("Lofts")
    ann("#field-reward-money").fill("1D")
    ann("#field-id").scroll_into_view_if_needed()
    # The timer that ends the guard is held back, so that the second tap comes in time on a busy machine.
    ann.page.evaluate("() => { const set = setTimeout; setTimeout = (act, ms) => ms === 500 || set(act, ms) }")
    box = ann('[form="card-form"]').bounding_box()
    x, y = box["x"] + 30, box["y"] + 22
    ann.page.touchscreen.tap(x, y)
    expect(ann("#undo")).to_contain_text("Lofts")
    assert ann.page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", [x + 15, y + 15]) == "shield"
    ann.page.touchscreen.tap(x, y)
    expect(ann("#field-name")).to_be_focused()
    ann.go(draft.path)
    expect(ann("#card-0")).to_be_in_viewport()
    ann.press("#faults summary")
    ann.press('#faults a[href$="#field-reward-money"]')
    ann.page.wait_for_function("() => document.activeElement.selectionEnd - document.activeElement.selectionStart")
    type_keys(ann, "1")
    expect(ann("#field-reward-money")).to_have_value("1")
