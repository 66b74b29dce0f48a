"""A plan, worked out on a scratch copy of the city and put into words."""

from collections.abc import Sequence
from typing import TypedDict

from app.rules.moves import Move
from app.rules.plans import follow
from app.web.scenes import figures
from app.web.scenes.placing import figures_of
from app.web.scenes.scene import Scene
from app.web.templating import macro, render


class PlanView(TypedDict):
    version: int
    # Whose turn the plan has come to.
    seat: int
    html: str
    svg: str
    figures: dict[str, int]


def plan_view(scene: Scene, plan: Sequence[Move]) -> PlanView:
    now = scene.public
    after = follow(now, plan)
    steps = [(move, figures.open_card(now, move)) for move in plan]
    return PlanView(
        version=scene.version,
        seat=after.active_seat,
        html=render("plan.html", scene=scene, figures=figures, steps=steps, after=after),
        svg=macro("pieces/tiles.html", "ghosts")(now.city.grid, after.city.tiles[len(now.city.tiles) :], True),
        figures=figures_of(after.tracks, after.treasury, after.skyline),
    )
