"""No act fails in silence, and none happens twice."""

import os
import time

import pytest
from playwright.sync_api import expect

from app.packs.reading import standard_text
from app.rules.moves import Draw, Exchange
from tests.servers import Party


def hold_the_request(screen, pattern):
    """Gives a function that lets it go on to the server."""
    held = []
    screen.page.route(pattern, lambda route: held.append(route), times=1)

    def release():
        while not held:
            screen.page.wait_for_timeout(20)
        held[0].continue_()

    return release


@pytest.mark.parametrize(("button", "words"), [("#undo-move", "moved first"), ("#agree", "not counted")])
def test_a_refusal_shows_though_a_push_has_removed_its_button(screen, party, button, words):
    party.make(party.good_move())
    ann = screen(expecting=["409"]).sit(party.host)
    party.devices[1].do("/abandon", version=party.version)
    release = hold_the_request(ann, "**/{undo,vote}")
    ann.press(button)
    party.make(Draw(pile=1))
    expect(ann(button)).to_have_count(0)
    release()
    expect(ann("#notice")).to_contain_text(words)


def test_a_slow_success_does_not_take_away_a_later_refusal(screen, party):
    ann = screen(expecting=["422"]).sit(party.host)
    release = hold_the_request(ann, "**/bots/pause")
    ann.page.evaluate("() => { htmx.ajax('POST', `${location.pathname}/bots/pause`, {values: {paused: false}}) }")
    ann("#chat input").fill(" ")
    ann("#chat input").press("Enter")
    expect(ann("#notice")).to_contain_text("The message is empty")
    release()
    expect(ann("html")).not_to_contain_class("is-waiting")
    assert "The message is empty" in ann("#notice").text_content()


def test_the_list_to_rewind_by_follows_the_game_and_keeps_its_choice(screen, party):
    party.until(lambda public: len(public.city.tiles) == 1 and public.phase == "turn")
    ann = screen().sit(party.host)
    ann.press("#undo-further")
    ann("#sheet select").select_option("1")
    party.make(party.good_move())
    expect(ann("#sheet option")).to_have_count(3)
    expect(ann("#sheet select")).to_have_value("1")
    ann.press("#sheet .primary")
    expect(ann(".vote")).to_contain_text("just before Ann’s move: develop board")


def test_a_plan_stays_open_and_says_what_fell_out_of_it(screen, party):
    bob, planned, other = screen().sit(party.devices[1]), *party.public.hand[:2]
    own = party.public.hands[1][0]
    bob.press("#start-plan")
    for step, card in enumerate((planned, own), start=1):
        expect(bob("#plan .chip")).to_have_count(step - 1)
        bob.pick(card)
        bob.press("#exchange")
    expect(bob("#plan .chip")).to_have_count(2)
    party.make(Exchange(other.id))
    expect(bob("#plan .ask > .chip")).to_have_text([f"1. exchange {own.name}"])
    with bob.page.expect_response("**/plan?*"):
        party.make(Draw(pile=1))
    expect(bob("#plan .dropped")).to_have_text(
        f"{planned.name} is out of the plan: Ann exchanged {other.name} instead."
    )
    expect(bob("#notice")).to_be_empty()


def test_build_shows_that_it_is_on_its_way(screen, party):
    ann = screen().sit(party.host)
    release = hold_the_request(ann, "**/moves")
    ann.make(party.public, party.good_move())
    expect(ann("#build")).to_have_attribute("aria-busy", "true")
    release()
    expect(ann('[aria-busy="true"], .is-waiting')).to_have_count(0)


def test_a_suggestion_that_cannot_be_sent_keeps_its_tile(screen, party):
    ann = screen(expecting=["ERR_INTERNET_DISCONNECTED"]).sit(party.host)
    ann.position(party.public, party.good_move())
    ann.page.route("**/suggest", lambda route: route.abort("internetdisconnected"), times=1)
    ann.press("#suggest")
    expect(ann("#notice")).to_contain_text("did not answer")
    expect(ann("#held .lot").first).to_be_visible()
    ann.press("#suggest")
    expect(ann("#builder")).to_be_hidden()
    expect(ann("#notice")).to_be_empty()


def test_two_quick_presses_on_the_home_page_make_one_game(screen):
    ann = screen().go("/")
    ann.page.get_by_label("Player 1").fill("Ann")
    sent = ann.page.evaluate("""() => {
        const sent = [];
        addEventListener("submit", event => sent.push(!event.defaultPrevented));
        for (const button of ['[value="here"]', '[value="lobby"]', "#learn"]) document.querySelector(button).click();
        return sent;
    }""")
    ann.shows(0)
    assert sent == [True, False, False]


def test_a_pack_that_is_mended_after_a_refusal_is_read_again(screen, server, tmp_path):
    ann = screen(expecting=["422", "ERR_UPLOAD_FILE_CHANGED", "Failed to fetch"]).sit(Party(server, start=False).host)
    (file := tmp_path / "mine.toml").write_text("format = 1", encoding="utf-8")
    # Chromium compares times of change in whole seconds, so the file must be older than the test.
    os.utime(file, (time.time() - 60,) * 2)

    def upload():
        with ann.page.expect_file_chooser() as asked:
            ann.press(ann.button("Upload"))
        asked.value.set_files(file)

    ann.press("#packs")
    upload()
    expect(ann("#notice")).to_contain_text("mine.toml")
    ann("[type=file]").set_input_files(file)
    # The browser holds the file to the time of change that it first saw.
    ann("[type=file]").evaluate("field => field.files[0].lastModified")
    file.write_text(standard_text().replace('"Standard"', '"Mine"'), encoding="utf-8")
    ann.press(ann.button("Upload"))
    expect(ann("#notice")).to_contain_text("has changed since it was chosen")
    upload()
    expect(ann("#packs")).to_contain_text("Own pack: Mine")
