"""The words for a dead end, and for a tile that no place suits."""

import pytest

from app.rules.big_tiles.building import tile_refusal
from app.rules.building import card_refusal
from app.rules.dead_ends import dead_ends
from app.rules.moves import Draw, Exchange
from app.rules.refusals import Refusal
from app.web.wording.hazards import dead_end_words, warning_about
from app.web.wording.refusals import why_refused
from tests.rules.big_tiles.trials import playing
from tests.rules.specials.trials import factory
from tests.rules.test_dead_ends import FLOOD, HEATWAVE, ISLAND, KIOSK, last
from tests.tabletop import CARDS, after, building, zone


def words(state):
    return dead_end_words(dead_ends(state.public), has_come=True)


def test_a_dead_end_names_its_cause_and_what_could_still_help():
    closed = "Flood warning: District 2 has no room left for the two tiles that it needs by the end."
    assert words(last(ISLAND, "flood-warning")) == [f"{closed} The game can now end only when the piles run out."]
    assert words(last(ISLAND, "flood-warning", pile=[HEATWAVE])) == [f"{closed} What could still help: other news."]


def test_like_dead_ends_share_a_sentence():
    (sentence,) = words(last("r . | r c | r ."))
    assert sentence.startswith("Districts 1 and 3 have no room left")
    (sentence,) = words(last("r . | r c | r .", "", [KIOSK], [zone()]))
    assert sentence.startswith("Too few tiles that fit are left for Districts 1 and 3.")


def test_the_warning_before_a_draw_gives_the_odds():
    public = after(last(ISLAND, pile=[FLOOD]), Exchange("homes")).public
    assert warning_about(public, Draw(pile=3), ("Ann", "Ben")) == (
        "This may draw Flood warning, 1 of the pile’s 3 cards: District 2 would have no room left for the two tiles "
        "that it needs by the end. The game could then end only when the piles run out."
    )


@pytest.mark.parametrize(
    ("modules", "tile", "drawing", "reason"),
    [
        ("leisure", "pool", "r c . .", "No free place has this: A cell by homes, shops and a park"),
        ("airport", "bank", "h r | . .\nc c | . .", "No free place has this: By the city hall"),
        (
            "leisure",
            "pool",
            "r c i c . .\nK . i c . .",
            "No free place has these together: A cell by homes, shops and a park; Away from industry",
        ),
    ],
)
def test_a_tile_that_no_place_suits_says_what_is_missing(modules, tile, drawing, reason):
    assert why_refused(tile_refusal(playing(modules, drawing).public, CARDS[tile])) == reason


def test_a_card_that_a_big_tile_keeps_away_says_so():
    public = playing("leisure", "L . .\nr r r").public
    assert why_refused(card_refusal(public, factory())) == "No free place has this: Away from leisure"


def test_a_utility_that_finds_every_district_taken_is_not_said_to_lack_a_need():
    public = playing("leisure", "L U . .").public
    assert card_refusal(public, building()).code is Refusal.NO_DISTRICT_FOR_UTILITY
