"""What the tab says about given results."""

import re
import tomllib
from types import SimpleNamespace

import pytest

from app.packs.diagnosis import Diagnosis
from app.packs.drafting import Contents
from app.packs.reading import standard_pack, standard_text
from app.rules.results import Reason, Result, rating_of
from app.simulate.playing import Record
from app.tables.tokens import digest
from app.tables.workshop.batches import Conditions, Status, new_batch
from app.tables.workshop.drafts import Draft
from app.tables.workshop.trials import Trial
from app.web.views.workshop.frame import frame_for
from app.web.views.workshop.trial_results import MOST_BARS, Finding, bars_of, card_uses, compared
from app.web.views.workshop.trials import TrialParts, trial_state
from app.web.wording.amounts import percent
from tests.drafts import plain

TABLES = tomllib.loads(standard_text())
IDS = [card["id"] for card in TABLES["card"]]
BANKRUPT = Result(0, None, Reason.BANKRUPT)


def finished(score):
    return Result(score, rating_of(score), Reason.FINISHED)


def games(letters):
    return [{"w": finished(40), "W": finished(50), "l": finished(30), "b": BANKRUPT}[letter] for letter in letters]


def batch_of(own, standard, players=2, scenario="intro"):
    batch = new_batch(standard_pack(), digest(standard_text()), Conditions(scenario, players, "greedy"))
    for result in games(own):
        batch.tally.add(Record((), result, 1 if result is BANKRUPT else 3, frozenset(IDS[:2]), frozenset(IDS[:1])))
    batch.games, batch.status, batch.standard = len(own), Status.FINISHED, games(standard)
    return batch


def page_of(*batches):
    draft = Draft("d", 0, standard_text(), Contents(TABLES), Diagnosis(()), True, None, None, None)
    state = trial_state(SimpleNamespace(batches_of=lambda _: batches, running=None), Trial("d", "ann"), draft)
    return str(TrialParts(frame_for(draft, "trial", is_locked=False, has_name=True), state).html())


@pytest.mark.parametrize(
    ("own", "other", "finding"),
    [
        ("w" * 19, "l" * 200, Finding.TOO_FEW),
        ("w" * 20, "l" * 200, Finding.EASIER),
        ("l" * 20, "w" * 20, Finding.HARDER),
        ("wl" * 10, "wl" * 10, Finding.IDENTICAL),
        ("w" * 20, "W" * 20, Finding.UNCLEAR),
        ("w" * 40, "W" * 40, Finding.ALIKE),
        ("wwwll" * 10, "llwwl" * 10, Finding.UNCLEAR),
        ("wwwll" * 40, "llwwl" * 40, Finding.EASIER),
    ],
)
def test_a_difference_is_claimed_only_when_chance_does_not_explain_it(own, other, finding):
    assert compared(games(own), games(other)).finding is finding


@pytest.mark.parametrize("scores", [[31], [30, 31], [-10, 30, 31, 49], [-10, 30, 31, 900]])
def test_every_score_is_in_one_bar_and_no_bar_spans_the_winning_score(scores):
    bars = bars_of([finished(score) for score in scores], [])
    assert len(bars) <= MOST_BARS
    assert [bar.own for bar in bars] == [sum(bar.low <= score <= bar.high for score in scores) for bar in bars]
    assert sum(bar.own for bar in bars) == len(scores)
    assert not any(bar.low < 31 <= bar.high for bar in bars)


def test_a_card_is_judged_from_twenty_games_and_found_where_it_is_now():
    batch = batch_of("", "", scenario="4")
    policy, news = (next(card for card in TABLES["special"] if card["kind"] == kind) for kind in ("policy", "news"))
    for id, held, played in zip(
        [*IDS[:5], policy["id"], news["id"]], [50, 19, 20, 20, 20, 30, 30], [0, 0, 2, 3, 19, 30, 30], strict=True
    ):
        batch.tally.held[id], batch.tally.played[id] = held, played
    now = Contents({"card": [{"id": ["broken"]}, *TABLES["card"][1:6]], "special": [news, policy]})
    seldom, mostly, between, unknown = (
        [card.path for card in each] for each in card_uses(batch.tally, batch.cards, now)
    )
    assert (seldom, mostly, between) == (["/cards/2"], ["/specials/1", "/cards/4"], ["/cards/3"])
    assert unknown == ["/cards/5", "/cards/1"]


def test_the_figures_are_all_there_in_words():
    page = page_of(batch_of("wwlb" * 10, "w" * 40))
    for words in (
        "This draft 20 of 40 games 50% 35% to 65%",
        "The standard pack 40 of 40 games 100% 91% to 100%",
        "This draft is harder to win, by more than chance explains.",
        "Median 35, from 0 to 40",
        "36 to 40 20 50% 40 100%",
        "Finished with too few points 10 25% 0 0% The city is bankrupt 10 25% 0 0%",
        "10 games were lost in the first milestone",
    ):
        assert words in plain(page)
    assert re.search(r'id="cards-seldom".*?href="([^"]+)"', page, re.DOTALL)[1] == "/workshop/d/cards/1"
    assert re.search(r'id="cards-mostly".*?href="([^"]+)"', page, re.DOTALL)[1] == "/workshop/d/cards/0"


def test_a_cause_that_loses_most_games_gets_advice_and_another_scenario_is_named():
    assert 'id="advice"' not in page_of(batch_of("wb" * 10, "w" * 20)) + page_of(batch_of("b" * 19, "w" * 19))
    batch = batch_of("wbb" * 7, "w" * 21, scenario="1")
    batch.differs_from_standard = True
    assert "What to change Most games ended in bankruptcy" in (text := plain(page_of(batch)))
    assert "The standard pack played its scenario “Landmarks”" in text


def test_cards_of_one_name_are_told_apart_by_their_ids():
    now = Contents({"card": [{"id": id, "name": name} for id, name in zip(IDS, "AAB", strict=False)]})
    assert [card.shown_id for card in card_uses(batch_of("", "").tally, IDS, now).unknown] == [*IDS[:2], ""]


def test_the_previous_batch_is_the_last_under_the_same_conditions():
    latest, for_three, before = batch_of("w" * 20, "w" * 20), batch_of("ww", "ww", 3), batch_of("l" * 30, "w" * 30)
    text = plain(page_of(latest, for_three, before))
    assert "Previous batch 0 of 30 games" in text
    assert "Against the previous batch This draft is easier to win" in text
    text = plain(page_of(latest, for_three))
    assert "Previous batch 2 of 2 games · Introduction · 3 players" in text
    assert "Against the previous batch" not in text


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (Status.HUNG, "In game 3, a bot thought about one move for over 30 seconds"),
        (Status.ENDLESS, "Game 3 had not ended after 2,000 moves"),
        (Status.CRASHED, "A bot broke down in game 3"),
        (Status.OUT_OF_TIME, "The batch has used its 10 minutes"),
    ],
)
def test_a_batch_that_ended_early_says_why_and_keeps_its_games(status, words):
    batch = batch_of("wl", "ww")
    batch.status = status
    assert words in (text := plain(page_of(batch)))
    assert "This draft 1 of 2 games" in text


def test_only_none_and_all_are_0_and_100_per_cent():
    assert [percent(games / 500) for games in (0, 1, 499, 500)] == ["0%", "1%", "99%", "100%"]
