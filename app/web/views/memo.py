"""Saves working out again what a push has left as it was."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Answer = TypeVar("Answer")


class Memo:
    """The answers of pure functions at one moment of a table, and at the moment before.

    Arguments are compared rather than hashed. The state is immutable, so whatever has not changed is still the same
    object, and that is quick to see.
    """

    def __init__(self, before: "Memo | None" = None) -> None:
        self._now: dict[Hashable, tuple[object, Any]] = {}
        self._before: dict[Hashable, tuple[object, Any]] = before._now if before else {}

    def of(self, function: Callable[[*Arguments], Answer], *arguments: *Arguments, slot: Hashable = None) -> Answer:
        """Calls of one function with different arguments at the same moment each need their own `slot`."""
        return self.given(arguments, function, *arguments, slot=slot)

    def given(
        self, basis: object, function: Callable[[*Arguments], Answer], *arguments: *Arguments, slot: Hashable = None
    ) -> Answer:
        """For a function that reads only some of its arguments. `basis` must hold all that the answer follows from."""
        key = function, slot
        kept = self._now.get(key) or self._before.get(key)
        if kept is None or kept[0] != basis:
            kept = basis, function(*arguments)
        self._now[key] = kept
        answer: Answer = kept[1]
        return answer
