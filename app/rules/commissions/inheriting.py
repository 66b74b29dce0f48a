"""What a commission starts with: its inherited city and markers, its open cards and its news."""

from dataclasses import replace

from app.rules.boards import lay_out
from app.rules.city import City, Tile
from app.rules.commissions.printed import Commission
from app.rules.state import Phase, State


def inherited_city(commission: Commission, city: City | None = None) -> City:
    """Develops the inherited boards of a city that lies face down, and puts their tiles on them."""
    laid = lay_out(commission.boards, commission.layout)
    city = city or City.face_down([plot for plot, _ in laid])
    for plot, face in laid:
        if plot.id in commission.inherited:
            city, (left, top) = city.with_board(plot, face), plot.origin
            for card, cells in commission.inherited[plot.id]:
                city = city.with_tile(Tile(card, city.grid.area((left + x, top + y) for x, y in cells)))
    return city


def inherit(state: State, commission: Commission) -> State:
    """With an inherited city, no first board is bought."""
    public, hidden = state
    public = public._replace(
        city=inherited_city(commission, public.city),
        tracks=commission.markers,
        exchange=commission.exchange,
        in_force=replace(public.in_force, news=commission.news),
        pending=tuple([step for step in public.pending if step.phase is not Phase.DEVELOP or not commission.inherited]),
    )
    faces = {board: face for board, face in hidden.faces.items() if board not in commission.inherited}
    return State(public, hidden._replace(faces=faces))
