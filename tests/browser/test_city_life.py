"""The city on the map: how it is built, how it moves and rests, and how a push changes it."""

import pytest
from playwright.sync_api import expect

from app.rules.moves import Build
from app.web.views.table.flags import flags_of
from tests.browser.screens import PHONE
from tests.servers import Party

# Keeps what the script animates, with the text of each figure and the point at which it arrives.
WATCH_ANIMATIONS = """() => {
  window.animated = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const end = this.matches(".travelling-figure") && new DOMMatrix(frames.transform.at(-1));
    const track = end && document.elementFromPoint(end.e, end.f).closest("[data-figure]").dataset.figure;
    animated.push({ marker: this.getAttribute("marker-start"), track, text: this.textContent });
    return animate.call(this, frames, timing);
  };
}"""
# For each flag, the size of its text in pixels and whether it lies on a tile.
FLAGS = """() => [...document.querySelectorAll(".flag")].map((flag) => {
  const rect = [...flag.children].find((form) => getComputedStyle(form).display !== "none").firstChild;
  const { x, y, width, height } = rect.getBBox();
  const corners = [x, x + width].flatMap((across) => [y, y + height].map((down) => new DOMPoint(across, down)));
  const lots = [...document.querySelectorAll(".tile .lot")];
  return {
    size: Number.parseFloat(getComputedStyle(rect.nextElementSibling).fontSize) * map.getScreenCTM().a,
    isOnTile: lots.some((lot) => corners.some((corner) => lot.isPointInFill(corner))),
  };
})"""
PICTURE = "() => streetlife.toDataURL()"


def until_a_build_changes_a_track(party):
    def is_due(public):
        move = party.good_move()
        return isinstance(move, Build) and public.held(move.card).effects

    party.until(is_due)


@pytest.mark.parametrize("device", [{}, PHONE], ids=["laptop", "phone"])
def test_a_new_tile_rises_and_its_figures_travel_to_their_tracks(screen, party, device):
    until_a_build_changes_a_track(party)
    player, before = screen(**device, reduced_motion="no-preference").sit(party.host), party.public
    player.page.evaluate(WATCH_ANIMATIONS)
    party.make(party.good_move())
    player.page.wait_for_function("() => animated.some((each) => each.track)")
    animated, after = player.page.evaluate("() => animated"), party.public
    steps = {name: now - was for name, now, was in zip(after.tracks._fields, after.tracks, before.tracks, strict=True)}
    steps["money"] = after.treasury - before.treasury
    assert {each["track"]: each["text"] for each in animated if each["track"]} == {
        name: f"{count:+}".replace("-", "−") for name, count in steps.items() if count
    }
    risen = [each["marker"] for each in animated if each["marker"]]
    assert len(risen) == after.city.tiles[-1].area.bit_count() + 1
    expect(player('.travelling-figure, [marker-start="url(#on-crane)"]')).to_have_count(0)


@pytest.mark.parametrize("reason", ["reduced motion", "hidden tab"])
def test_nothing_is_animated_for_a_player_who_would_not_see_it(screen, party, reason):
    until_a_build_changes_a_track(party)
    player = screen(reduced_motion="reduce" if reason == "reduced motion" else "no-preference").sit(party.host)
    player.hide(reason == "hidden tab")
    player.page.evaluate(WATCH_ANIMATIONS)
    party.make(party.good_move())
    player.shows(party.version)
    assert [each for each in player.page.evaluate("() => animated") if each["marker"]] == []


def test_cars_drive_until_the_city_rests_or_is_hidden_or_motion_is_reduced(screen, party):
    player = screen(reduced_motion="no-preference")
    player.page.clock.install()
    page = player.sit(party.host).page

    def is_moving():
        before = page.evaluate(PICTURE)
        page.clock.run_for(500)
        return page.evaluate(PICTURE) != before

    assert is_moving()
    page.clock.fast_forward(13_000)
    assert not is_moving()
    player("#map").hover()
    assert is_moving()
    player.hide()
    assert not is_moving()
    player.hide(False)
    assert is_moving()
    page.emulate_media(reduced_motion="reduce")
    assert not is_moving()


def test_a_power_shortage_darkens_windows_on_the_map_and_not_on_the_cards(screen, party):
    party.until(lambda public: public.tracks.power < 0)
    player = screen(color_scheme="dark").sit(party.host)
    strokes = player("marker .panes").evaluate_all("all => all.map((each) => getComputedStyle(each).stroke)")
    assert "rgb(16, 22, 31)" in strokes
    light = player(".card").first.evaluate("card => getComputedStyle(card).getPropertyValue('--window').trim()")
    assert light == "#ffab1f"


def test_the_flags_of_a_full_city_can_be_read_and_lie_on_no_tile(screen, server):
    party = Party(server, scenario="4")
    party.until(lambda public: public.city.fully_developed and public.phase == "turn")
    for device in ({}, PHONE):
        flags = screen(**device).sit(party.host).page.evaluate(FLAGS)
        assert len(flags) == len(flags_of(party.public.city)) > 0
        assert [flag for flag in flags if flag["size"] < 11 or flag["isOnTile"]] == []
