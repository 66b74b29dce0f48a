"""The bot that makes random legal moves."""

from collections import defaultdict
from random import Random

from app.rules.moves import Move
from app.rules.options import options
from app.rules.state import Public


def random_move(public: Public, dice: Random) -> Move:
    """Picks a kind of move first, so that the many builds do not drown out the rest."""
    by_kind: dict[str, list[Move]] = defaultdict(list)
    for move in options(public):
        by_kind[move.type].append(move)
    return dice.choice(dice.choice(list(by_kind.values())))
