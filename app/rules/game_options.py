"""What a group chooses before a game (3, 9).

A new option is a field here, with a default under which stored games play as before. The API, the export and the
database take their fields from this class, the lobby sets any of them, and a rule reads it as `public.options`.
"""

from dataclasses import dataclass, field
from typing import TypeVar

from app.rules.layouts import Layout

T = TypeVar("T")

BOXED_LAND, NEW_LAND = LANDS = ("boxed", "new")


def _option(default: T, description: str) -> T:
    """The description is shown in the API's documentation."""
    return field(default=default, metadata={"description": description})


@dataclass(frozen=True, slots=True)
class GameOptions:
    """Every player may know these. The deal is a secret, so it is not among them."""

    scenario: str = _option("intro", "The id of one of the pack's scenarios")
    money: int | None = _option(None, "12, 10 or 8. The scenario's, if left out")
    modules: tuple[str, ...] = _option((), "The Big Tiles modules, by name")
    specials: tuple[str, ...] | None = _option(None, "For free play: any of unique, roles, policies and news")
    layout: Layout | None = _option(None, "For scenario 5 and free play. The deal picks one, if left out")
    mild_news: bool = _option(False, "News ends at each milestone")
    level: int = _option(0, "One of the pack's levels, which includes those below it. 0 is the boxed game")
    land: str = _option(BOXED_LAND, "boxed, or new for boards that the deal generates")
    commission: str | None = _option(None, "The id of one of the pack's commissions")
