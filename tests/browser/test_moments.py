"""A moment's timers are held in these tests, so it goes on only when a test asks for its next beat."""

import re

from playwright.sync_api import expect

from app.rules.moves import EndMilestone
from app.rules.results import Rating
from app.rules.turn import apply
from app.web.wording.names import verdict
from tests.big_screens import screen_link
from tests.browser.screens import PHONE, expect_the_ending

MOVING = {"reduced_motion": "no-preference"}
# All other timers keep running, because htmx and axe need theirs.
HOLD_TIMERS = """
    const usual = setTimeout;
    window.heldTimers = [];
    window.setTimeout = (...all) => (new Error().stack.includes("scenes.js") ? heldTimers.push(all) : usual(...all));
"""
NEXT_BEAT = """async () => {
    for (const [end, , value] of heldTimers.splice(0)) end(value);
    await new Promise((resolve) => setTimeout(resolve));
}"""
WATCH_FOR_A_TURN = """() => new MutationObserver(() => (window.turned ||= map.querySelector(".turning-board")))
    .observe(map, {childList: true})"""


def seated(screen, device, **options):
    page = screen(**options)
    page.context.add_init_script(HOLD_TIMERS)
    return page.sit(device)


def next_beat(screen, times=1):
    for _ in range(times):
        screen.page.evaluate(NEXT_BEAT)


def up_to_the_scoring(party):
    party.until(lambda _: party.good_move() == EndMilestone())


def up_to_the_last_move(party):
    party.until(lambda _: apply(party.states[-1], party.good_move())[0].public.result)


def skyline(screen):
    return int(screen("#figure-skyline .reading b").first.text_content().replace("−", "-"))


def towers(screen, where="#towers"):
    return screen(f"{where} .risen").evaluate_all("all => all.map(each => Math.round(each.getAttribute('y')))")


def test_a_milestone_is_scored_step_by_step_and_one_player_skips_it_alone(screen, party):
    up_to_the_scoring(party)
    before, seat = party.public, party.public.active_seat
    mover, other = (seated(screen, party.devices[each], **MOVING) for each in (seat, 1 - seat))
    low = towers(other)
    party.make(EndMilestone())
    after = party.public
    for each in (mover, other):
        expect(each("#show .scene-title")).to_have_text("Milestone 1 is scored")
    assert (skyline(other), towers(other)) == (before.skyline, low)
    next_beat(other, 2)
    expect(other("#show li:visible")).to_have_text([re.compile("hortage"), re.compile("Happiness is scored")])
    assert skyline(other) == after.skyline > before.skyline
    assert towers(other) == towers(other, "#show") != low

    mover.page.keyboard.press("Escape")
    expect(mover("#show")).to_be_hidden()
    assert (skyline(mover), towers(mover)) == (after.skyline, towers(other))
    party.host.do("/chat", text="Well done")
    expect(mover("#feed")).to_contain_text("Well done")
    expect(mover("#show")).to_be_hidden()
    assert mover("#announcer").text_content().count("Happiness is scored") == 1

    other.page.evaluate(WATCH_FOR_A_TURN)
    mover.make(after, party.good_move())
    other.page.wait_for_function("() => window.turned && !turned.isConnected")
    expect(other("#show li:visible")).to_have_count(2)
    other.page.reload()
    other.gets(".attendance.here")
    assert other("#moment template").count() == 2
    assert other("#show:visible, #map .turning-board").count() == 0


def test_a_scoring_stops_when_it_is_undone_and_holds_up_no_move(screen, party):
    up_to_the_scoring(party)
    before, device = party.public, party.devices[party.public.active_seat]
    phone = seated(screen, device, **PHONE | MOVING)
    phone.make(before, EndMilestone())
    expect(phone("#show")).to_be_visible()
    next_beat(phone, 2)
    device.do("/undo", version=party.version + 1)
    expect(phone("#show")).to_be_hidden()
    assert skyline(phone) == before.skyline

    phone.press('.tabs [data-tab="chat"]')
    phone.hide()
    phone.post(party.version + 2, EndMilestone())
    phone.shows(party.version + 3)
    phone.hide(False)
    assert skyline(phone) > before.skyline
    phone.press('.tabs [data-tab="cards"]')
    expect(phone("#show")).to_be_visible()
    assert skyline(phone) == before.skyline
    party.follow(EndMilestone())
    phone.make(party.public, party.good_move())
    phone.shows(party.version + 3)
    expect(phone("#show")).to_be_hidden()


def test_the_ending_regrows_the_city_and_tells_its_rating_and_facts(screen, party):
    up_to_the_last_move(party)
    laptop = seated(screen, party.host, **MOVING)
    party.make(party.good_move())
    tiles = party.public.city.tiles
    laptop.gets('#show [data-scene="growth"]')
    expect_the_ending(laptop, party.public.result)
    assert (laptop("#map .tile:visible").count(), skyline(laptop)) == (0, 0)
    next_beat(laptop, 2)
    expect(laptop("#map .tile:visible")).to_have_id(f"tile-{tiles[0].card.id}")
    while not laptop('#show [data-scene="verdict"]').count():
        next_beat(laptop)
    assert (laptop("#map .tile:visible").count(), skyline(laptop)) == (len(tiles), party.public.result.score)
    expect(laptop("#show .scene-title")).to_have_text(laptop(".ending h2").text_content())
    assert laptop(".ending .ladder .reached").count() == list(Rating).index(party.public.result.rating) + 1
    facts = laptop("#facts li > span").all_text_contents()
    assert len(facts) == 3
    for fact in facts:
        next_beat(laptop)
        expect(laptop("#show li:visible")).to_contain_text(fact)
        assert laptop("#announcer").text_content().count(fact.rstrip(".")) == 1
    next_beat(laptop, 2)
    expect(laptop("#show")).to_be_hidden()


def test_the_big_screen_plays_the_ending_and_keeps_its_facts(screen, party):
    up_to_the_last_move(party)
    television = screen()
    television.context.add_init_script(HOLD_TIMERS)
    television.go(screen_link(party.host))
    party.make(party.good_move())
    result = party.public.result
    television.gets('#show [data-scene="growth"]')
    assert television("button:visible#skip-moment").count() == 0
    next_beat(television, 3)
    for arrive in (lambda: None, television.page.reload):
        arrive()
        expect(television("#show .scene-title")).to_have_text(verdict(result.rating, result.reason))
        expect(television("#show .facts li:visible")).to_have_count(3)


def test_under_reduced_motion_each_scene_is_shown_whole_and_still(screen, party):
    up_to_the_last_move(party)
    phone = seated(screen, party.host, **PHONE)
    party.make(party.good_move())
    public = party.public
    for scene, rows in (("growth", public.milestone), ("scoring", len(public.scorings[-1].steps)), ("verdict", 3)):
        next_beat(phone, scene != "growth")
        expect(phone(f'#show [data-scene="{scene}"] li:visible')).to_have_count(rows)
        assert (phone("#map .tile:visible").count(), skyline(phone)) == (len(public.city.tiles), public.result.score)
        assert phone.page.evaluate("() => document.getAnimations().length") == 0
    assert phone.accessibility_faults() == []
    phone.press("#skip-moment")
    expect(phone("#show")).to_be_hidden()


def test_a_moment_that_is_skipped_before_its_script_arrives_does_not_begin(screen, party):
    up_to_the_scoring(party)
    laptop, held = seated(screen, party.host, **MOVING), []
    laptop.page.route("**/scenes.js", lambda route: held.append(route))
    with laptop.page.expect_request("**/scenes.js") as asked:
        party.make(EndMilestone())
    laptop.page.keyboard.press("Escape")
    assert skyline(laptop) == party.public.skyline
    held[0].continue_()
    laptop.page.evaluate("async (address) => { await import(address) }", asked.value.url)
    expect(laptop("#show")).to_be_hidden()
