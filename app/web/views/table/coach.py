"""The tutorial's coach."""

from dataclasses import dataclass

from app.rules.cards import Card
from app.tables.play.history import Game
from app.tables.play.tutorial import Lesson, lesson_in
from app.web.views.inputs import TemplateInput
from app.web.views.table.hands import open_card


@dataclass(frozen=True)
class Coach(TemplateInput):
    template = "parts/coach.html"
    game_url: str = ""
    lesson: Lesson | None = None
    # The card that the lesson's move names.
    card: Card | None = None


def coach(game_url: str, game: Game) -> Coach:
    lesson = lesson_in(game)
    return Coach(game_url, lesson, open_card(game.public, lesson.move) if lesson and lesson.move else None)
