"""A television that nobody touches."""

import pytest
from playwright.sync_api import expect

from app.rules.moves import Build
from tests.big_screens import screen_link
from tests.browser.screens import PHONE
from tests.browser.test_connection import NETWORK_ERRORS
from tests.servers import Party, deal_that_reaches

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}

# Browsers give a wake lock only over HTTPS, so this stands in for theirs.
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock = {request: async () => locks[locks.push(new EventTarget()) - 1]};
"""
CONTROLS = """() => [...document.querySelectorAll("a, button, input, select, summary, [tabindex]")]
    .filter(each => { each.focus(); return document.activeElement === each }).map(each => each.outerHTML)"""
# Each piece of text beside the map, with its size as a share of the screen's height, and whether all of it is in view.
# Only a player's name may be cut short.
TEXTS = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (walker.nextNode()) {
        const node = walker.currentNode, parent = node.parentElement, range = new Range();
        if (!node.data.trim() || parent.closest("svg, .unseen, .member h2") || !parent.checkVisibility()) continue;
        range.selectNode(node);
        const box = range.getBoundingClientRect();
        const room = parent.closest(".card, .column, .middle, .top").getBoundingClientRect();
        const slack = box.height / 4;
        found.push({
            text: node.data.trim(),
            size: parseFloat(getComputedStyle(parent).fontSize) * parent.currentCSSZoom / innerHeight,
            fits: box.left >= room.left && box.right <= Math.min(room.right, innerWidth)
                && box.top + slack >= room.top && box.bottom - slack <= Math.min(room.bottom, innerHeight),
        });
    }
    return found;
}"""


def test_a_television_follows_the_group_through_a_restart_and_a_rematch_until_it_is_revoked(screen, own_server):
    party = Party(own_server, start=False)
    tv, phone = screen(own_server, expecting=[*NETWORK_ERRORS, "404"], **TELEVISION), screen(own_server, **PHONE)
    phone.sit(party.host).press("#big-screen")
    phone.press(phone.button("Make a link"))
    expect(phone("#sheet .qr svg")).to_be_visible()
    tv.context.add_init_script(WAKE_LOCK)
    tv.page.goto(phone.page.get_by_label("Big screen link").input_value())
    expect(tv("#waiting li")).to_contain_text(["online", "offline"])

    party.host.do("/start")
    party.until(lambda public: public.active_seat == 0 and isinstance(party.good_move(), Build))
    move = party.good_move()
    phone.shows(party.version)
    phone.pick(party.public.held(move.card))
    phone.press("#next-fit")
    expect(tv("#drag")).to_contain_text("Ann")
    expect(tv(".card.in-hand")).to_have_id(f"card-{move.card}")
    expect(phone("#management .moving").first).to_be_attached()
    expect(tv("#management .reading")).to_have_text(phone("#management .reading").all_text_contents())
    assert (tv.page.evaluate(CONTROLS), tv.accessibility_faults(), tv.context.cookies()) == ([], [], [])
    phone.page.close()

    tv.page.evaluate("() => locks[0].dispatchEvent(new Event('release'))")
    tv.hide(False)
    tv.page.wait_for_function("() => locks.length === 2")

    own_server.kill()
    expect(tv("#offline")).to_be_visible()
    own_server.start()
    party.make(move)
    tv.shows(party.version)
    expect(tv("#offline")).to_be_hidden()

    party.abandon()
    expect(tv("#status")).to_contain_text("Game lost")
    party.host.path = party.host.do("/rematch").headers["location"]
    expect(tv("#waiting li")).to_contain_text(["Ann", "Bob"])
    party.host.do("/start")
    expect(tv("#status")).to_contain_text("choose a board")
    party.host.do("/big-screen/revoke")
    expect(tv("h1")).to_have_text("This screen shows no table")
    assert tv.page.evaluate(CONTROLS) == []


def is_crowded(game):
    public = game.public
    return public.milestone > 1 and public.phase == "turn" and sum(map(len, public.hands)) == 13


@pytest.fixture(scope="module")
def crowded(server):
    """Four players with thirteen cards, roles, news and Big Tiles."""
    names = ("Annemarie-Charlotte", "Benedikt", "Cleo", "Dmitri")
    deal = deal_that_reaches(is_crowded, 4, "4", modules=("airport",))
    party = Party(server, names, deal=deal, scenario="4", modules=("airport",))
    party.until(lambda _: is_crowded(party))
    return party


@pytest.mark.parametrize(
    ("locale", "sizes"), [("de", [(1920, 1080), (1280, 720), (3840, 2160), (960, 540)]), ("zh-TW", [(1920, 1080)])]
)
def test_all_hands_and_tracks_are_in_view_in_large_type_at_any_resolution(screen, crowded, locale, sizes):
    tv = screen(locale=locale, **TELEVISION).go(screen_link(crowded.host))
    expect(tv("[id^='seat-'] .card:visible")).to_have_count(13)
    expect(tv(".track:visible")).to_have_count(8)
    for width, height in sizes:
        tv.page.set_viewport_size({"width": width, "height": height})
        tv.page.evaluate("() => document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
        texts = tv.page.evaluate(TEXTS)
        assert len(texts) > 100
        assert [each for each in texts if not each["fits"] or each["size"] < 16.5 / 1080] == []
        assert tv("#map").bounding_box()["height"] > 0.75 * height
