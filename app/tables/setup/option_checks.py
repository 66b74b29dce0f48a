"""Checking a game's options, whether they come from the lobby, the API or an export."""

from collections.abc import Callable
from dataclasses import fields, replace
from typing import Any

from app.rules.big_tiles.box import Module
from app.rules.cards import SPECIALS
from app.rules.commissions.printed import COMMISSION
from app.rules.game_options import LANDS, NEW_LAND, GameOptions
from app.rules.layouts import FEWEST_BOARDS, MOST_BOARDS_LAID, Layout
from app.rules.pack import Pack, Scenario
from app.rules.setup import STARTING_MONEY, options_in_effect
from app.tables.errors import Problem, TableError
from app.tables.setup.new_land import new_land_problem
from app.tables.table import Table

# The commission and the scenario come first, because the checks of the others depend on them.
OPTION_NAMES = tuple(dict.fromkeys(["commission", *(each.name for each in fields(GameOptions))]))


def board_counts(pack: Pack, scenario: Scenario) -> range:
    most = min(len(pack.boards), MOST_BOARDS_LAID)
    low, high = (FEWEST_BOARDS, most) if scenario.free else (scenario.boards, scenario.boards)
    return range(low, high + 1)


def check_arrangeable(pack: Pack, scenario: Scenario, count: int | None = None) -> None:
    if not scenario.is_arranged:
        raise TableError(Problem.SCENARIO_IS_FIXED, option="layout")
    if count is not None and count not in (counts := board_counts(pack, scenario)):
        allowed = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0])
        raise TableError(Problem.BOARD_COUNT, allowed=allowed, count=count)


def _scenario(table: Table, scenario: str) -> str:
    if scenario not in table.pack.scenarios:
        raise TableError(Problem.UNKNOWN_SCENARIO, scenario=scenario, known=", ".join(table.pack.scenarios))
    return scenario


def _money(_table: Table, money: int) -> int:
    if money not in STARTING_MONEY:
        raise TableError(Problem.WRONG_MONEY, money=money)
    return money


def _level(table: Table, level: int) -> int:
    highest = len(table.pack.levels)
    if not 0 <= level <= highest:
        raise TableError(Problem.UNKNOWN_LEVEL if highest else Problem.NO_LEVELS, level=level, highest=highest)
    return level


def _modules(table: Table, names: tuple[str, ...]) -> tuple[str, ...]:
    if unknown := [name for name in names if name not in list(Module)]:
        raise TableError(Problem.UNKNOWN_MODULE, name=unknown[0], known=", ".join(Module))
    if names and not table.pack.box.tiles:
        raise TableError(Problem.NO_MODULES)
    return tuple(module.value for module in Module if module in names)


def _specials(table: Table, names: tuple[str, ...]) -> tuple[str, ...]:
    if not table.scenario.free:
        raise TableError(Problem.SCENARIO_IS_FIXED, option="specials")
    if unknown := [name for name in names if name not in SPECIALS]:
        raise TableError(Problem.UNKNOWN_SPECIALS, name=unknown[0], known=", ".join(SPECIALS))
    return tuple(name for name in SPECIALS if name in names)


def _land(table: Table, land: str) -> str:
    if land not in LANDS:
        raise TableError(Problem.UNKNOWN_LAND, name=land, known=", ".join(LANDS))
    boards = len(table.options.layout or ()) or table.scenario.boards
    if land == NEW_LAND and (problem := new_land_problem(table.pack, boards)):
        raise problem
    return land


def _layout(table: Table, layout: Layout) -> Layout:
    """A layout passes through illegal states while it is arranged, so its edges are checked only at the start."""
    check_arrangeable(table.pack, table.scenario, len(layout))
    return tuple(replace(at, turns=at.turns % 4) for at in layout)


def with_commission(table: Table, commission: str | None) -> Table:
    """A commission replaces all other options. None gives it up for the pack's first scenario."""
    known = table.waiting.pack.commissions
    if commission is None:
        return table.with_options(GameOptions(next(iter(table.pack.scenarios)))) if table.commission else table
    if commission not in known:
        problem = Problem.UNKNOWN_COMMISSION if known else Problem.NO_COMMISSIONS
        raise TableError(problem, name=commission, known=", ".join(known))
    return table.with_options(GameOptions(COMMISSION, commission=commission))


def _check_agrees(table: Table, name: str, value: object) -> None:
    """Beside a commission, an option can only be left as it is, or repeat what the commission says."""
    if value not in (getattr(table.options, name), getattr(options_in_effect(table.pack, table.setup), name)):
        raise TableError(Problem.COMMISSION_IS_FIXED, option=name)


# Each check returns the value in its normal form, or raises. An option needs no check if every value of its type is
# valid.
_CHECKS: dict[str, Callable[[Table, Any], object]] = {
    "scenario": _scenario,
    "money": _money,
    "modules": _modules,
    "specials": _specials,
    "layout": _layout,
    "level": _level,
    "land": _land,
}


def with_option(table: Table, name: str, value: Any) -> Table:  # noqa: ANN401 (each option has its own type)
    """Checks and sets one option of a lobby. None means that the scenario decides."""
    if name == "commission":
        return with_commission(table, value)
    if table.waiting.commission:
        _check_agrees(table, name, value)
        return table
    if value is not None and name in _CHECKS:
        value = _CHECKS[name](table, value)
    return table.with_options(replace(table.options, **{name: value}))


def with_all_options(table: Table, options: GameOptions) -> Table:
    if options.commission and options.scenario == GameOptions().scenario:
        options = replace(options, scenario=COMMISSION)
    for name in OPTION_NAMES:
        table = with_option(table, name, getattr(options, name))
    return table
