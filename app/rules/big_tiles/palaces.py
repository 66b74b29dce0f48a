"""Palaces (3). Each offers another promise, and with this module a broken promise costs nothing."""

from typing import NamedTuple

from app.rules.big_tiles.box import BigTiles, Module, Pledge, Sort, sort_of
from app.rules.big_tiles.module_rules import ModuleRules
from app.rules.cards import Card
from app.rules.state import Phase, Public, Step, Topic


def promise_step(seat: int) -> Step:
    """The choice of a promise. The cards on offer are turned up only when this step falls due."""
    return Step(seat, Phase.CHOOSE, topic=Topic.PROMISE)


class Stakes(NamedTuple):
    """The votes for keeping a promise, and for breaking it."""

    if_kept: int
    if_broken: int


def stakes(big: BigTiles, pledge: Pledge) -> Stakes:
    if Module.PALACES in big.modules:
        return Stakes(big.figures.promise_with_palaces, 0)
    return Stakes(pledge.votes, -int(pledge.votes * big.figures.broken_promise))


class PalaceRules(ModuleRules):
    def steps_after(self, public: Public, card: Card) -> list[Step]:
        return [promise_step(public.active_seat)] if sort_of(card) is Sort.PALACE else []
