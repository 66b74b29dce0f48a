"""`skyline simulate`."""

import json
import os
import time
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from app.bots import BOTS
from app.cli.common import fail
from app.cli.packs import checked_file
from app.packs.reading import standard_pack
from app.rules.big_tiles.box import Module, implied_by, unpacked
from app.rules.big_tiles.promises import promise_piles
from app.rules.cards import SPECIALS
from app.rules.game_options import LANDS, NEW_LAND, GameOptions
from app.rules.pack import Pack, Scenario
from app.rules.setup import HAND_SIZE, STARTING_MONEY, Setup, cards_of, options_in_effect
from app.simulate.playing import play_all
from app.simulate.report import report
from app.simulate.summary import summarise

BotName = StrEnum("BotName", list(BOTS))  # type: ignore[misc]
Land = StrEnum("Land", list(LANDS))  # type: ignore[misc]
_DEFAULT = GameOptions()


def _specials(listed: str, scenario: Scenario) -> tuple[str, ...]:
    if not scenario.free:
        fail(f"Only free play takes --specials. {scenario.name} has its own.")
    names = () if listed == "none" else tuple(name.strip() for name in listed.split(","))
    if unknown := [name for name in names if name not in SPECIALS]:
        fail(f"There are no specials called {unknown[0]!r}. Give none, or some of: {', '.join(SPECIALS)}.")
    return names


def _check_commission(pack: Pack, commission: str, **others: object) -> None:
    if commission not in pack.commissions:
        fail(f"There is no commission {commission!r}. The pack has: {', '.join(pack.commissions) or 'none'}.")
    if given := [name for name, value in others.items() if value is not None]:
        fail(f"A commission fixes the set-up, so it takes no --{given[0]}.")


def _check_new_land(pack: Pack, scenario: Scenario) -> None:
    # These bring the store and the web stack with them, which a simulation's processes should start without.
    from app.tables.setup.new_land import new_land_problem
    from app.web.wording.errors import what_is_wrong

    if problem := new_land_problem(pack, scenario.boards):
        fail(what_is_wrong(problem))


def simulate(
    bot: Annotated[BotName, typer.Option(help="It plays every seat.")] = BotName("greedy"),  # noqa: B008
    scenario: Annotated[str | None, typer.Option(show_default=_DEFAULT.scenario)] = None,
    players: Annotated[int, typer.Option(min=min(HAND_SIZE), max=max(HAND_SIZE))] = 2,
    games: Annotated[int, typer.Option(min=1)] = 100,
    deal: Annotated[str, typer.Option(metavar="PREFIX", help="Plays the deals PREFIX-1, PREFIX-2, …")] = "deal",
    money: Annotated[int | None, typer.Option(help="12, 10 or 8.", show_default="the scenario's")] = None,
    specials: Annotated[
        str | None,
        typer.Option(help=f"For free play: none, or some of {','.join(SPECIALS)}.", show_default="the scenario's"),
    ] = None,
    module: Annotated[list[Module] | None, typer.Option(help="A Big Tiles module. It may be given again.")] = None,
    commission: Annotated[str | None, typer.Option(metavar="ID", help="It fixes the whole set-up.")] = None,
    level: Annotated[int, typer.Option(min=0, help="One of the pack's levels. 0 is the boxed game.")] = 0,
    land: Annotated[
        Land | None, typer.Option(help="With new, each deal generates its boards.", show_default="boxed")
    ] = None,
    pack: Annotated[Path | None, typer.Option(help="A pack file.", show_default="the standard pack")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="all cores")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Let a bot play whole games, and sum them up."""
    content = checked_file(pack) if pack else standard_pack()
    if commission is not None:
        _check_commission(
            content,
            commission,
            scenario=scenario,
            money=money,
            specials=specials,
            module=module,
            level=level or None,
            land=land,
        )
    scenario = _DEFAULT.scenario if scenario is None else scenario
    if commission is None and scenario not in content.scenarios:
        fail(f"There is no scenario {scenario!r}. The pack has: {', '.join(content.scenarios)}.")
    if money not in (None, *STARTING_MONEY):
        fail(f"A game starts with 12, 10 or 8 money, not {money}.")
    kinds = None if specials is None else _specials(specials, content.scenarios[scenario])
    modules = tuple(module or ())
    if modules and not content.box.tiles:
        fail("The pack has no [big_tiles], so it takes no --module.")
    if level > (highest := len(content.levels)):
        fail(f"There is no level {level}. The pack has {f'the levels 0 to {highest}' if highest else 'no [[level]]'}.")
    options = GameOptions(scenario, money, specials=kinds, modules=modules, level=level, commission=commission)
    if land == NEW_LAND:
        _check_new_land(content, content.scenario_of(options))
        options = replace(options, land=NEW_LAND)
    first = Setup(options, players, deal)
    setups = [replace(first, deal=f"{deal}-{number}") for number in range(1, games + 1)]
    on = implied_by(options_in_effect(content, first).modules)
    in_use = sum(promise_piles(content.box, on), cards_of(content, first) + unpacked(content.box, on).tiles)
    began = time.perf_counter()
    playing = play_all(content, bot, setups, min(games, jobs or os.cpu_count() or 1))
    progress = Console(stderr=True)
    records = list(track(playing, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal))
    summary = summarise(in_use, records, time.perf_counter() - began)
    if as_json:
        typer.echo(json.dumps({name: value for name, value in asdict(summary).items() if value is not None}))
    else:
        name = content.scenario_of(options).name + (f", level {level}" if level else "")
        name += ", new land" if land == NEW_LAND else ""
        Console().print(report(in_use, summary, f"{name}, {bot}, {players} at the table"))
