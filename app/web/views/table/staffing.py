"""The prompt that asks for a milestone's staff."""

from dataclasses import dataclass

from app.rules.state import Public
from app.web.views.inputs import TemplateInput
from app.web.views.table.modules import StaffChoice, staffing
from app.web.views.table.mover import Mover
from app.web.wording.hazards import warning_about


@dataclass(frozen=True)
class StaffPrompt(TemplateInput):
    template = "prompts/staff.html"
    mover: Mover
    name: str
    choice: StaffChoice
    warning: str | None


def staff_prompt(public: Public, names: tuple[str, ...], mover: Mover) -> StaffPrompt:
    choice = staffing(public)
    return StaffPrompt(mover, names[public.active_seat], choice, warning_about(public, choice.move, names))
