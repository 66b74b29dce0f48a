"""The moments that are shown on the map: a milestone's scoring, a new board, and the ending.

The part holds a moment until play goes on, and names it by its line of the log. The script plays it when that line is
new to the page.
"""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.events import Built, Developed, Ended, Exchanged, PolicyPlayed, Scored
from app.rules.results import Result
from app.tables.play.history import Game
from app.web.views.inputs import TemplateInput
from app.web.views.memo import Memo
from app.web.views.table.beats import Beat, Chapter, chapters_of, growth_beats, scoring_beats, verdict_beats
from app.web.views.table.ending import Rank, facts_of, rank_of
from app.web.views.table_view import TableView
from app.web.wording.facts import WordedFact, fact_words

# Once one of these has happened, a scoring or a new board is no longer news.
_PLAY_GOES_ON = (Built, Exchanged, PolicyPlayed)


class Scoring(NamedTuple):
    scored: Scored
    beats: list[Beat]


class NewBoard(NamedTuple):
    line: int
    developed: Developed


class Finale(NamedTuple):
    city: str
    chapters: list[Chapter]
    growth: list[Beat]
    result: Result
    rank: Rank | None
    facts: list[WordedFact]
    verdict: list[Beat]


@dataclass(frozen=True)
class Moment(TemplateInput):
    template = "parts/moment.html"
    # The line that brought the latest scoring or the ending, or 0. It falls only when that move is taken back.
    line: int
    scoring: Scoring | None
    board: NewBoard | None
    finale: Finale | None


def _finale(view: TableView) -> Finale:
    game, result, facts = view.table.started, view.table.finished, facts_of(view)
    return Finale(
        city=view.details.city,
        chapters=chapters_of(game),
        growth=growth_beats(game),
        result=result,
        rank=rank_of(result),
        facts=[fact_words(fact, view.names) for fact in facts],
        verdict=verdict_beats(facts, game),
    )


class Latest(NamedTuple):
    line: int
    scoring: Scoring | None = None
    board: NewBoard | None = None


def latest_moments(game: Game) -> Latest:
    """Looks back as far as the latest scoring. An ending hides whatever came before its own move."""
    board, is_news = None, True
    for index in reversed(range(len(game.in_force))):
        line, events = game.in_force[index]
        for event in events:
            if isinstance(event, Scored):
                before, after = game.totals[index : index + 2]
                scoring = Scoring(event, scoring_beats(event, before, after, game.public)) if is_news else None
                return Latest(line.version, scoring, board)
            if isinstance(event, Developed) and is_news:
                board = NewBoard(line.version, event)
        if events and isinstance(events[-1], Ended):
            return Latest(line.version)
        is_news = is_news and not any(isinstance(event, _PLAY_GOES_ON) for event in events)
    return Latest(0, board=board)


def moment_of(view: TableView, memo: Memo) -> Moment:
    game = view.table.started
    return Moment(*memo.given(game.head, latest_moments, game), _finale(view) if view.is_over else None)
