"""What a player is shown when a request fails."""

from dataclasses import dataclass

from app.web.views.inputs import TemplateInput


@dataclass(frozen=True)
class Notice(TemplateInput):
    """A message that htmx puts into the page that is open."""

    template = "notice.html"
    code: str
    message: str


@dataclass(frozen=True)
class ErrorPage(TemplateInput):
    template = "error.html"
    code: str
    message: str
    # An error under a draft's address leads back into the workshop.
    draft_id: str | None = None
