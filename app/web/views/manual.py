"""The pages of the manual."""

from dataclasses import dataclass
from typing import Literal

from app.rules.pack import Pack
from app.web.manual.chapters import Chapter
from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class ChapterPage(TemplateInput):
    template = "manual/chapter.html"
    chapter: Chapter
    tab: Literal["rules", "big-tiles"]


@dataclass(frozen=True)
class CardsPage(TemplateInput):
    template = "manual/cards.html"
    pack: Pack
    tab: Literal["cards"] = "cards"
