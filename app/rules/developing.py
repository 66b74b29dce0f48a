"""Turning a board face up (3.5, 7.4)."""

from typing import NamedTuple

from app.rules.boards import Plot
from app.rules.city import City
from app.rules.events import Developed, Events
from app.rules.moves import Develop
from app.rules.refusals import IllegalMove, Refusal, cannot_afford
from app.rules.specials.clauses import Point
from app.rules.specials.gains import collect
from app.rules.specials.in_force import Figure
from app.rules.state import Public, State


def frontier(city: City) -> list[Plot]:
    """The boards that may be developed next. The first can be any, and later ones must touch a developed one."""
    developed = [plot for plot in city.plots if plot.developed]
    return [plot for plot in city.plots if not plot.developed and (not developed or any(map(plot.touches, developed)))]


def board_price(public: Public, plot: Plot) -> Figure:
    return public.figure(Point.BOARD_PRICE, plot.cost)


def develop_refusal(public: Public, plot: Plot) -> IllegalMove | None:
    if plot.developed:
        return IllegalMove(Refusal.ALREADY_DEVELOPED, board=plot.id)
    if plot not in frontier(public.city):
        return IllegalMove(Refusal.BOARD_NOT_ADJACENT, board=plot.id)
    price = board_price(public, plot)
    return cannot_afford(price.value, public.treasury, price.adjustments)


class Payment(NamedTuple):
    paid: Public
    plot: Plot
    events: Events


def pay_for_board(public: Public, move: Develop) -> Payment:
    """As much of the move as can be known before the board is turned."""
    plot = next((plot for plot in public.city.plots if plot.id == move.board), None)
    if plot is None:
        raise IllegalMove(Refusal.NO_SUCH_BOARD, board=move.board)
    if refusal := develop_refusal(public, plot):
        raise refusal
    seat, price = public.active_seat, board_price(public, plot)
    paid = public._replace(treasury=public.treasury - price.value, pending=public.pending[1:])
    paid, gained = collect(paid, seat, public.in_force.at(Point.ON_DEVELOP, seat))
    return Payment(paid, plot, (Developed(seat, plot, *price), *gained))


def develop(state: State, move: Develop) -> tuple[State, Events]:
    paid, plot, events = pay_for_board(state.public, move)
    faces = dict(state.hidden.faces)
    after = paid._replace(city=paid.city.with_board(plot, faces.pop(plot.id)))
    return State(after, state.hidden._replace(faces=faces)), events
