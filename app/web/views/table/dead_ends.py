"""The warning that the city has come to a dead end, and the warning before a draw that could bring one."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.rules.hazards import NoRoom
from app.rules.moves import Draw
from app.rules.state import Public
from app.web.views.inputs import TemplateInput
from app.web.wording.hazards import dead_end_words, warning_about


@dataclass(frozen=True)
class DeadEndNotice(TemplateInput):
    template = "parts/dead_end.html"
    warnings: tuple[str, ...]


def dead_end_notice(dead_ends: Sequence[NoRoom]) -> DeadEndNotice:
    return DeadEndNotice(tuple(dead_end_words(dead_ends, has_come=True)))


def draw_warning(public: Public, pile: int, names: Sequence[str]) -> str | None:
    return warning_about(public, Draw(pile=pile), names)
