"""Forced colours, automatic dark mode, notches, old browsers, midnight and sound."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.screens import PHONE
from tests.servers import eventually

TOO_OLD = "This browser is too old"


def emulate(visitor, what, **settings):
    visitor.context.new_cdp_session(visitor.page).send(f"Emulation.{what}", settings)


def unaware_of(visitor, server, feature):
    """The browser gets style sheets in which the feature has a name that it does not know."""

    def garble(route):
        sheet = server.http.get(route.request.url.removeprefix(visitor.origin)).text
        route.fulfill(content_type="text/css", body=sheet.replace(feature, f"{feature[:-1]}-unknown{feature[-1]}"))

    visitor.page.route("**/*.css", garble)
    return visitor


def test_with_forced_colours_each_state_looks_different(screen, party):
    player = screen(forced_colors="active", **PHONE).sit(party.host)

    def shows_its_state(selector, attribute):
        control, looks = player(selector).first, set()
        for state in ("true", "false"):
            control.evaluate("(it, [name, state]) => it.setAttribute(name, state)", [attribute, state])
            looks.add(control.screenshot())
        return len(looks) == 2

    player.press("#show-map-tools")
    shown = {each: shows_its_state(each, "aria-pressed") for each in (".card", "#start-exchange", "#ping")}
    shown["pile"] = shows_its_state("#show-exchange", "aria-expanded")
    player.press(player.button("Menu"))
    shown["switch"] = shows_its_state("#sound", "aria-checked")
    assert [control for control, differs in shown.items() if not differs] == []


def test_with_forced_colours_the_pictures_follow_the_system_and_not_the_chosen_theme(screen, party):
    player = screen(forced_colors="active", color_scheme="light").sit(party.host)
    player("html").evaluate("root => { root.dataset.theme = 'dark' }")
    expect(player(".track .marker").first).to_have_css("fill", "rgb(22, 40, 58)")


def test_the_light_theme_stays_light_under_automatic_dark_mode(screen):
    visitor = screen(color_scheme="dark").go("/")
    visitor.press(visitor.button("Light or dark"))
    corner = {"x": 0, "y": 100, "width": 20, "height": 20}
    light = visitor.page.screenshot(clip=corner)
    emulate(visitor, "setAutoDarkModeOverride", enabled=True)
    assert visitor.page.screenshot(clip=corner) == light


@pytest.mark.parametrize(("theme", "land"), [("light", "rgb(207, 228, 177)"), ("dark", "rgb(43, 66, 56)")])
def test_the_map_has_its_colours_in_a_browser_without_light_dark(screen, server, party, theme, land):
    player = unaware_of(screen(color_scheme=theme), server, "light-dark(").sit(party.host)
    expect(player("#map .face-up .land").first).to_have_css("fill", land)
    expect(player(".too-old")).to_be_hidden()


def words_of_the_warning(visitor):
    return visitor(".too-old").evaluate("it => it.textContent + getComputedStyle(it, '::before').content")


def test_a_browser_that_is_too_old_is_told_so(screen, server, party):
    visitor = unaware_of(screen(), server, ":has(")
    for path in ("/", party.host.path):
        expect(visitor.go(path)(".too-old")).to_be_in_viewport(ratio=1)
        assert TOO_OLD in words_of_the_warning(visitor)


def test_a_page_whose_styles_did_not_arrive_does_not_blame_the_browser(screen):
    visitor = screen(expecting=["ERR_FAILED"])
    visitor.page.route("**/*.css", lambda route: route.abort())
    assert TOO_OLD not in words_of_the_warning(visitor.go("/"))


def test_nothing_lies_under_the_notch_of_a_phone_on_its_side(screen, party):
    width, height, side, bottom = 844, 390, 47, 21
    phone = screen(**PHONE | {"viewport": {"width": width, "height": height}})
    emulate(phone, "setSafeAreaInsetsOverride", insets={"left": side, "right": side, "bottom": bottom})

    def is_clear(selector):
        box = phone(selector).bounding_box()
        return side <= box["x"] <= width - side - box["width"] and box["y"] + box["height"] <= height - bottom

    phone.sit(party.host)
    clear = {each: is_clear(each) for each in (".brand", ".top-tools", "#viewport", "#bar", ".tabs")}
    phone.press("#glance")
    phone.press("#track-crime")
    clear["explanation"] = is_clear("#explanation")
    phone.press(phone.button("Menu"))
    clear["menu"] = is_clear("#menu")
    phone.go("/").press(phone.button("Language"))
    clear["languages"] = is_clear("#language-menu")
    assert [part for part, is_so in clear.items() if not is_so] == []


@pytest.mark.parametrize("locale", ["en", "de", "zh-TW"])
def test_the_tables_of_the_rules_fit_a_phone(screen, locale):
    phone = screen(**PHONE | {"locale": locale, "viewport": {"width": 320, "height": 568}})
    for path in ("/rules", "/rules/big-tiles"):
        cut_off = phone.go(path)("table").evaluate_all("all => all.map(each => each.scrollWidth - each.clientWidth)")
        assert set(cut_off) == {0}
    heading = phone("table").last.locator("th").last.text_content()
    label = phone("td").last.evaluate("cell => getComputedStyle(cell, '::before').content")
    assert label == f'"{heading}"'


def test_the_times_of_a_table_left_open_gain_their_date_at_midnight(screen, party):
    party.host.do("/chat", text="Good night")
    player = screen(timezone_id="UTC")
    player.sit(party.host)
    said = datetime.fromtimestamp(int(player(".chat time").get_attribute("data-at")), UTC)
    player.page.clock.install(time=said.replace(hour=23, minute=0))
    player.sit(party.host)
    expect(player(".chat time")).to_have_text(f"{said.hour}:{said:%M}")
    player.page.clock.fast_forward("02:00:00")
    expect(player(".chat time")).to_contain_text(f"{said.day} {said:%b}")


def test_sound_is_resumed_after_each_interruption(screen, party):
    bob = screen()
    bob.page.add_init_script("AudioContext = class extends AudioContext { constructor() { window.audio = super() } }")
    bob.sit(party.devices[1]).press("#zoom-in")

    def is_running():
        return bob.page.evaluate("() => audio.state") == "running"

    for wake in (lambda: bob.press("#zoom-in"), lambda: party.until(lambda public: public.active_seat == 1)):
        assert eventually(is_running)
        bob.page.evaluate("() => audio.suspend()")
        wake()
    assert eventually(is_running)
