"""Palaces (3): each offers another promise, and with them no promise costs anything."""

from app.rules.big_tiles.box import BigTiles, Module, Pledge, Sort, sort_of
from app.rules.big_tiles.module_rules import ModuleRules
from app.rules.cards import Card
from app.rules.state import Phase, Public, Step, Topic


def promise_step(seat: int) -> Step:
    """Its offer is turned up when it falls due."""
    return Step(seat, Phase.CHOOSE, topic=Topic.PROMISE)


def stakes(big: BigTiles, pledge: Pledge) -> tuple[int, int]:
    """The votes for keeping a promise, and for breaking it."""
    if Module.PALACES in big.modules:
        return big.figures.promise_with_palaces, 0
    return pledge.votes, -int(pledge.votes * big.figures.broken_promise)


class PalaceRules(ModuleRules):
    def steps_after(self, public: Public, card: Card) -> list[Step]:
        return [promise_step(public.active_seat)] if sort_of(card) is Sort.PALACE else []
