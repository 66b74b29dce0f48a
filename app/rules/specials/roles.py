"""Choosing a role (3.4)."""

from dataclasses import replace

from app.rules.cards import Cards, find
from app.rules.events import RoleChosen
from app.rules.moves import Choose
from app.rules.refusals import IllegalMove, Refusal
from app.rules.specials.gains import collect, once
from app.rules.state import Change, Phase, Public, Step, Topic

ROLES_OFFERED = 2


def offers(roles: Cards, seats: int) -> list[Step]:
    """Each seat's choice of a role. The roles on offer lie open, like the hands."""
    return [
        Step(seat, Phase.CHOOSE, offer=roles[ROLES_OFFERED * seat : ROLES_OFFERED * (seat + 1)], topic=Topic.ROLE)
        for seat in range(seats)
    ]


def choose_role(public: Public, move: Choose) -> Change:
    seat, role = public.active_seat, find(public.pending[0].offer, move.option)
    if role is None:
        raise IllegalMove(Refusal.NOT_ON_OFFER, option=move.option)
    in_force = replace(public.in_force, roles=(*public.in_force.roles, role))
    after, gained = collect(public._replace(in_force=in_force, pending=public.pending[1:]), seat, once(role))
    return after, (RoleChosen(seat, role), *gained)
