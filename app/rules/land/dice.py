"""Random-looking choices that follow from a text."""

from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Each roll is a hash of the seed and the roll's number, because `random` may change between versions of Python.

    So no roll tells anything about another, or about the rolls of dice with a different purpose.
    """

    def __init__(self, deal: str, *purpose: str | int) -> None:
        self._seed = "\n".join([deal, "land", *map(str, purpose), ""])
        self._rolls = 0

    def between(self, low: int, high: int) -> int:
        """Both ends are included. If `high` is the lower, this gives `low`."""
        self._rolls += 1
        rolled = sha256(f"{self._seed}{self._rolls}".encode()).digest()
        return low + int.from_bytes(rolled[:8]) % max(1, high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.between(1, 100) <= percent

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        return self.pick([choice for choice, weight in weights.items() for _ in range(weight)])
