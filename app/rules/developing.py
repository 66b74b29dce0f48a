"""Turning a board face up (3.5, 7.4)."""

from app.rules.boards import Plot
from app.rules.city import City
from app.rules.events import Developed, Events
from app.rules.moves import Develop
from app.rules.refusals import IllegalMove, Refusal, cannot_afford
from app.rules.state import Public, State


def frontier(city: City) -> list[Plot]:
    """Any board at first; from then on, those that share an edge with a developed one."""
    developed = [plot for plot in city.plots if plot.developed]
    return [plot for plot in city.plots if not plot.developed and (not developed or any(map(plot.touches, developed)))]


def develop_refusal(public: Public, plot: Plot) -> IllegalMove | None:
    if plot.developed:
        return IllegalMove(Refusal.ALREADY_DEVELOPED, board=plot.id)
    if plot not in frontier(public.city):
        return IllegalMove(Refusal.BOARD_NOT_ADJACENT, board=plot.id)
    return cannot_afford(plot.cost, public.treasury)


def pay_for_board(public: Public, move: Develop) -> tuple[Public, Plot]:
    """As much of the move as can be known before the board is turned."""
    plot = next((plot for plot in public.city.plots if plot.id == move.board), None)
    if plot is None:
        raise IllegalMove(Refusal.NO_SUCH_BOARD, board=move.board)
    if refusal := develop_refusal(public, plot):
        raise refusal
    return public._replace(treasury=public.treasury - plot.cost, pending=public.pending[1:]), plot


def develop(state: State, move: Develop) -> tuple[State, Events]:
    paid, plot = pay_for_board(state.public, move)
    faces = dict(state.hidden.faces)
    after = paid._replace(city=paid.city.with_board(plot, faces.pop(plot.id)))
    return State(after, state.hidden._replace(faces=faces)), (Developed(state.public.active_seat, plot),)
