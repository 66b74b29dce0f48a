from itertools import accumulate
from operator import or_

import pytest

from app.rules.events import Scored
from app.rules.moves import Build, Develop, EndMilestone
from app.rules.specials.clauses import Clause, Gain, Point
from app.rules.specials.in_force import InForce
from app.store.records import Line, LineKind
from app.tables.facts.cards import BestPaid
from app.tables.facts.city import FullestDistrict
from app.web.views.table.beats import chapters_of, growth_beats, scoring_beats, verdict_beats
from app.web.views.table.management import figures_of
from app.web.views.table.moments import latest_moments
from tests.games.histories import abandoned, history, played
from tests.games.test_recorded_games import GAMES
from tests.tabletop import building, position, steps


def shown_by(beats):
    """The figures that stand on the page at each beat."""
    return list(accumulate((beat["figures"] for beat in beats), or_))


def moves_up_to(name, kind, number=1):
    return [index for index, entry in enumerate(history(name).in_force, 1) if isinstance(entry.line.move, kind)][
        number - 1
    ]


@pytest.mark.parametrize("name", GAMES)
def test_a_scoring_leads_from_the_figures_before_its_move_to_those_after(name):
    game = history(name)
    scorings = [
        (index, event)
        for index, entry in enumerate(game.in_force)
        for event in entry.events
        if isinstance(event, Scored)
    ]
    assert len(scorings) == len(game.public.scorings)
    for index, scored in scorings:
        before, after = game.totals[index : index + 2]
        beats = scoring_beats(scored, before, after, game.public)
        assert len(beats) == len(scored.steps) + 1
        assert shown_by(beats)[-1] == figures_of(*after)
        # The last turn after the grand residence brings the final scoring with it.
        if game.in_force[index].events[0] is scored:
            assert shown_by(beats)[0] == figures_of(*before)


def test_each_step_changes_its_own_figure_and_points_at_its_causes():
    game = played(position("c . r .", happiness=6, water=-2, employment=3, skyline=5), EndMilestone())
    assert latest_moments(game).scoring.beats[1:] == [
        {"figures": {"happiness": 4}, "row": True, "lit": ["happiness", "water"], "tiles": []},
        {"figures": {"skyline": 9}, "row": True, "lit": ["happiness", "skyline"], "tiles": [1]},
        {"figures": {"money": 7}, "row": True, "lit": ["employment", "money"], "tiles": [0]},
        {"figures": {}, "row": True, "lit": ["money"], "tiles": []},
    ]


@pytest.mark.parametrize(("pollution", "happiness"), [(0, 25), (1, 24), (2, 23), (5, 3)])
def test_a_gain_that_stops_at_the_end_of_a_track_starts_where_the_marker_stood(pollution, happiness):
    gain = Gain(effects=steps(pollution=-2, happiness=2))
    park = building(clauses=(Clause(Point.ON_MILESTONE, gain=gain),))
    start = position("r . . .", pollution=pollution, happiness=happiness)
    start = start._replace(public=start.public._replace(in_force=InForce(buildings=(park,))))
    first, gained, *_ = shown_by(latest_moments(played(start, EndMilestone())).scoring.beats)
    assert (first["pollution"], first["happiness"], first["skyline"]) == (pollution, happiness, 0)
    assert gained["pollution"] == max(0, pollution - 2)


@pytest.mark.parametrize("name", GAMES)
def test_the_city_grows_by_each_of_its_boards_and_tiles(name):
    game = history(name)
    city, beats, chapters = game.public.city, growth_beats(game), chapters_of(game)
    assert sum("builds" in beat for beat in beats) == sum(each.tiles for each in chapters) == len(city.tiles)
    assert {each.developed.plot.id for each in chapters} == {plot.id for plot in city.plots if plot.developed}
    assert sum("turns" in beat for beat in beats) == len(chapters)
    last_tile = next(state.public for state in game.states() if len(state.public.city.tiles) == len(city.tiles))
    at_the_tiles = [figures for beat, figures in zip(beats, shown_by(beats), strict=True) if "builds" in beat]
    assert at_the_tiles[-1] == figures_of(last_tile.tracks, last_tile.treasury, last_tile.skyline)


def test_a_fact_points_at_its_tiles():
    game = played(position("r . | c . i"))
    facts = (BestPaid(0, game.public.city.tiles[1].card, 3), FullestDistrict(2, 2, is_full=False))
    assert [beat["tiles"] for beat in verdict_beats(facts, game)[1:]] == [[1], [1, 2]]


def test_a_scoring_and_its_new_board_are_held_until_a_card_is_played():
    scored, developed = moves_up_to("won", EndMilestone), moves_up_to("won", Develop, 2)
    built = next(n for n in range(developed, 99) if isinstance(history("won", n).in_force[-1].line.move, Build))
    held = [latest_moments(history("won", moves)) for moves in (scored - 1, scored, developed, built - 1, built)]
    assert [(line, bool(scoring), board and board.line) for line, scoring, board in held] == [
        (0, False, None),
        (scored, True, None),
        (scored, True, developed),
        (scored, True, developed),
        (scored, False, None),
    ]


def test_taking_a_scoring_back_returns_to_the_line_of_the_one_before():
    first, second = (moves_up_to("won", EndMilestone, number) for number in (1, 2))
    game = history("won", second).after(Line(second + 1, second - 1, LineKind.UNDO, 0, 0, 0))
    assert latest_moments(game) == (first, None, None)


def test_a_game_given_up_after_a_scoring_does_not_score_it_again():
    scored = moves_up_to("won", EndMilestone)
    assert latest_moments(abandoned("won", scored)) == (scored + 1, None, None)
