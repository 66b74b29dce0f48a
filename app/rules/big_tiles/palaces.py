"""Palaces (3): each offers another promise, and with them no promise costs anything."""

from app.rules.big_tiles.box import BigTiles, Module, Pledge
from app.rules.state import Phase, Step, Topic


def promise_step(seat: int) -> Step:
    """Its offer is turned up when it falls due."""
    return Step(seat, Phase.CHOOSE, topic=Topic.PROMISE)


def stakes(big: BigTiles, pledge: Pledge) -> tuple[int, int]:
    """The votes for keeping a promise, and for breaking it."""
    if Module.PALACES in big.modules:
        return big.figures.promise_with_palaces, 0
    return pledge.votes, -int(pledge.votes * big.figures.broken_promise)
