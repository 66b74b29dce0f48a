"""The choice of a milestone's staff, and the prompt that asks for it."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.big_tiles.box import Staff, Yield
from app.rules.big_tiles.gardens import tram_may_run
from app.rules.big_tiles.staffing import (
    CITIZEN,
    TOURIST,
    best_staff,
    option_for,
    score_with_staff,
    with_picks,
    workplaces,
)
from app.rules.city import Tile
from app.rules.events import EmploymentCharged
from app.rules.moves import Choose
from app.rules.state import Public
from app.web.views.inputs import TemplateInput
from app.web.views.table.management import figures_of
from app.web.views.table.mover import Mover
from app.web.views.table.outlook import Outlook, outlook_of
from app.web.wording.hazards import warning_about


class Post(NamedTuple):
    """One way to staff a building. `move` is the whole choice with it, or None if the rules bar it."""

    worker: str | None
    brings: Yield | None
    chosen: bool
    move: Choose | None


class StaffRow(NamedTuple):
    # Buildings are counted from 1, in the order of the workplaces.
    number: int
    tile: Tile
    posts: list[Post]


class Bill(NamedTuple):
    """The price of employment, and what the whole scoring does to the treasury and the skyline."""

    price: int
    treasury: tuple[int, int]
    skyline: tuple[int, int]


class StaffChoice(NamedTuple):
    rows: list[StaffRow]
    tram: Post | None
    move: Choose
    is_best: bool
    # What the scoring brings with this staff, and where it leaves the markers.
    outlook: Outlook
    figures: dict[str, int]
    bill: Bill


def staffing(public: Public, move: Choose | None = None) -> StaffChoice:
    """The staff after this move, or the best staff if there is no move. A worker who has been sent already stays."""
    sent, best = public.big.staff, best_staff(public)
    staff = with_picks(public, move.option)[0].big.staff if move else best

    def move_for(changed: Staff) -> Choose | None:
        keeps = set(sent.citizens) <= set(changed.citizens) and sent.tourist in (None, changed.tourist)
        return Choose(option_for(changed, sent)) if keeps and changed.tram >= sent.tram else None

    rows = []
    for number, (tile, citizen, tourist) in enumerate(workplaces(public), start=1):
        citizens = tuple(each for each in staff.citizens if each != tile)
        empty = staff._replace(citizens=citizens, tourist=None if staff.tourist == tile else staff.tourist)
        posts = [Post(None, None, empty == staff, move_for(empty))]
        for worker, brings, changed in (
            (CITIZEN, citizen, empty._replace(citizens=tuple(sorted((*citizens, tile))))),
            (TOURIST, tourist, empty._replace(tourist=tile)),
        ):
            posts.append(Post(worker, brings, changed == staff, move_for(changed) if brings else None))
        rows.append(StaffRow(number, public.city.tiles[tile], posts))
    runs = tram_may_run(public.city, public.tracks)
    tram = Post(None, None, staff.tram, move_for(staff._replace(tram=not staff.tram))) if runs else None
    after, _ = score_with_staff(public, staff)
    price = sum(step.price for step in after.scorings[-1].steps if isinstance(step, EmploymentCharged))
    return StaffChoice(
        rows,
        tram,
        Choose(option_for(staff, sent)),
        staff == best,
        outlook_of(public, after, ()),
        figures_of(after.tracks, after.treasury, after.skyline),
        Bill(price, (public.treasury, after.treasury), (public.skyline, after.skyline)),
    )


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
