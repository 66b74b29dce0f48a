"""Dead ends, and what a quoted move shows before it is made."""

from playwright.sync_api import expect

from app.rules.dead_ends import blocking
from app.rules.moves import Policy
from app.rules.options import other_moves
from app.rules.turn import apply, foresee
from tests.browser.screens import PHONE
from tests.servers import Party

# The greedy bot draws the Flood warning in this deal while its island still lacks a tile, with a winning score.
FLOODED = {"names": ("Ann", "Bob", "Cleo", "Dan"), "scenario": "4", "deal": "flood-8"}


def test_a_flood_warning_is_warned_of_before_the_draw_and_then_the_forecast_promises_no_win(screen, server):
    party = Party(server, **FLOODED)
    party.until(
        lambda public: public.phase == "draw" and blocking(apply(party.states[-1], party.good_move())[0].public)
    )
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
