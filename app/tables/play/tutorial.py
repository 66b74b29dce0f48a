"""The guided first game. Its lesson follows from what has been done, so a player may stray, undo or reload."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto
from typing import NamedTuple

from app.bots.evaluation.position import Evaluator
from app.bots.evaluation.tracks import happiness_after_shortages
from app.bots.evaluation.weights import FITTED
from app.bots.search.candidates import Candidate, Candidates, keeping_room
from app.bots.search.choices import new_card
from app.bots.search.greedy import greedy_move
from app.rules.cards import Kind
from app.rules.drawing import open_piles
from app.rules.events import Built, Drew, Exchanged
from app.rules.milestone import districts_short, milestone_refusal
from app.rules.moves import Draw, EndMilestone, Exchange, Move, Swap
from app.rules.previews import hazard_of
from app.rules.state import Phase, Public
from app.rules.turn import foresee
from app.store.records import TUTORIAL_DEAL
from app.tables.play.history import Game
from app.tables.seats.permissions import Actor
from app.tables.setup.create import begin, new_table
from app.tables.table import Table


class LessonName(StrEnum):
    BOARD = auto()
    BUILD = auto()
    DRAW = auto()
    DRAW_AGAIN = auto()
    REWARD = auto()
    TRACKS = auto()
    HAPPINESS = auto()
    EXCHANGE = auto()
    FILL = auto()
    SAVE_UP = auto()
    MILESTONE = auto()
    NEXT_BOARD = auto()
    SWAP = auto()
    DONE = auto()
    WON = auto()
    LOST = auto()


class Lesson(NamedTuple):
    topic: LessonName
    # A move that completes the lesson.
    move: Move | None = None


def tutorial_for(player_id: str, name: str, city: str) -> Table:
    """The first hand of its deal has a card for each lesson. A test checks that."""
    table = new_table([name], city, player_id=player_id, deal=TUTORIAL_DEAL)
    return begin(table.with_details(replace(table.details, tutorial=True, practice=True)))


def leave_tutorial(actor: Actor) -> Table:
    return actor.table.with_details(replace(actor.table.details, tutorial=False))


def lesson_in(game: Game) -> Lesson:
    public, events = game.public, [event for entry in game.in_force for event in entry.events]
    if public.result:
        return Lesson(LessonName.WON if public.result.won else LessonName.LOST)
    if public.scorings and public.phase not in (Phase.DEVELOP, Phase.SWAP):
        return Lesson(LessonName.DONE)
    if public.phase is Phase.DEVELOP:
        return Lesson(LessonName.NEXT_BOARD if public.scorings else LessonName.BOARD, greedy_move(public))
    if public.phase is Phase.SWAP:
        return Lesson(LessonName.SWAP, Swap(()))
    if public.phase is Phase.DRAW:
        move = Draw(pile=piles[0]) if (piles := open_piles(public)) else None
        return Lesson(
            LessonName.DRAW_AGAIN if any(isinstance(event, Drew) for event in events) else LessonName.DRAW, move
        )
    built = [event for event in events if isinstance(event, Built)]
    return _turn_lesson(public, built, exchanged=any(isinstance(event, Exchanged) for event in events))


def _turn_lesson(public: Public, built: list[Built], exchanged: bool) -> Lesson:
    evaluator = Evaluator(public, FITTED)
    turns = list(
        keeping_room(
            public, Candidates(evaluator, new_card(evaluator, public)).every(public, len(public.city.districts))
        )
    )
    # Tiles that bring the milestone nearer come first.
    turns.sort(key=lambda turn: len(districts_short(turn.after.city)))

    def best(suits: Callable[[Candidate], object]) -> Move | None:
        return next((turn.move for turn in turns if suits(turn) and not hazard_of(public, turn.move)), None)

    def earns(turn: Candidate) -> bool:
        return any(isinstance(event, Built) and event.rewarded for event in foresee(public, turn.move)[1])

    def builds(kind: Kind) -> Callable[[Candidate], object]:
        return lambda turn: turn.area and turn.card and turn.card.kind is kind

    if not built and (move := best(builds(Kind.RESIDENTIAL))):
        return Lesson(LessonName.BUILD, move)
    if not any(each.rewarded for each in built[1:]) and (move := best(earns)):
        return Lesson(LessonName.REWARD, move)
    if all(each.card.kind is not Kind.UTILITY for each in built) and (move := best(builds(Kind.UTILITY))):
        return Lesson(LessonName.TRACKS, move)
    if happiness_after_shortages(public.tracks) <= 0 and (
        move := best(lambda turn: builds(Kind.SERVICE)(turn) and turn.after.tracks.happiness > public.tracks.happiness)
    ):
        return Lesson(LessonName.HAPPINESS, move)
    if not exchanged and (move := best(lambda turn: isinstance(turn.move, Exchange))):
        return Lesson(LessonName.EXCHANGE, move)
    if milestone_refusal(public):
        return Lesson(LessonName.FILL, best(lambda turn: turn.area))
    if hazard_of(public, EndMilestone()):
        return Lesson(LessonName.SAVE_UP, greedy_move(public))
    return Lesson(LessonName.MILESTONE, EndMilestone())
