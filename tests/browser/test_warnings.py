"""Dead ends, and what a quoted move shows before it is made."""

from playwright.sync_api import expect

from app.rules.dead_ends import blocking
from app.rules.milestone import score_milestone
from app.rules.moves import Draw, Policy
from app.rules.options import other_moves
from app.rules.turn import apply, foresee
from tests.browser.screens import PHONE
from tests.servers import Party, deal_that_reaches


def is_about_to_be_flooded(game):
    """The city would win, but the next draw is the Flood warning, and the island still lacks a tile."""
    public = game.public
    if public.phase != "draw" or public.milestone < 4 or not public.piles[2] or blocking(public):
        return False
    result = score_milestone(public)[0].result
    return result.won and len(blocking(apply(game.states[-1], Draw(pile=3))[0].public)) == 1


def test_a_flood_warning_is_warned_of_before_the_draw_and_then_the_forecast_promises_no_win(screen, server):
    deal = deal_that_reaches(is_about_to_be_flooded, 4, "4")
    party = Party(server, ("Ann", "Bob", "Cleo", "Dan"), scenario="4", deal=deal)
    party.until(lambda _: is_about_to_be_flooded(party))
    player = screen().sit(party.devices[party.public.active_seat])
    expect(player("#forecast")).to_contain_text("That would win")
    expect(player("#dead-end")).to_be_hidden()
    player.press("#draw-3")
    expect(player("#quote .alarm")).to_contain_text("This may draw Flood warning")
    player.press("#confirm")
    expect(player("#dead-end")).to_contain_text("Flood warning: District 10 has no room left")
    expect(player("#dead-end")).to_be_in_viewport(ratio=1)
    expect(player("#announcer")).to_contain_text("Dead end.")
    expect(player("#forecast")).to_contain_text("It cannot end: District 10 cannot get its tiles.")
    expect(player("#forecast")).not_to_contain_text("That would win")
    assert player.accessibility_faults() == []


def test_a_policy_previews_its_tracks_until_it_is_put_back(screen, server):
    def policies(public):
        return [move for move in other_moves(public) if isinstance(move, Policy) and public.held(move.card).cost]

    party = Party(server, scenario="3", deal="a")
    party.until(policies)
    move = policies(party.public)[0]
    player = screen(**PHONE).sit(party.devices[party.public.active_seat])
    player.press(f"#card-{move.card}")
    landing = player('#glance [data-figure="money"] .landing')
    expect(landing).to_have_text(f"→ {foresee(party.public, move)[0].treasury}")
    expect(player('#glance [data-figure="money"]')).to_be_in_viewport(ratio=1)
    expect(player("#confirm")).to_be_in_viewport(ratio=1)
    player.press("#quote [data-cancel]")
    expect(landing).to_be_empty()
