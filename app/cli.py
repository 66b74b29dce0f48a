"""The `skyline` command."""

import json
import os
import time
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer
from pydantic import ValidationError
from rich.console import Console
from rich.progress import track

from app.bots import BOTS
from app.packs.reading import PackError, read_pack, standard_pack
from app.rules.big_tiles.box import Module, implied_by, unpacked
from app.rules.big_tiles.promises import promise_piles
from app.rules.cards import SPECIALS
from app.rules.pack import Pack, Scenario
from app.rules.setup import HAND_SIZE, STARTING_MONEY, Setup, cards_of
from app.settings import Settings
from app.simulate.playing import play_all
from app.simulate.report import report
from app.simulate.summary import summarise

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)

BotName = StrEnum("BotName", list(BOTS))  # type: ignore[misc]


@cli.callback()
def skyline() -> None:
    """Skyline Table: a cooperative city-building board game, played in the browser."""


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@cli.command()
def serve(
    host: Annotated[str | None, typer.Option(help="0.0.0.0 lets other devices in.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free one.", show_default="8000")] = None,
    data_dir: Annotated[Path | None, typer.Option(help="Where games are kept.", show_default="yours")] = None,
    base_url: Annotated[str | None, typer.Option(help="The address that players use, behind a proxy.")] = None,
) -> None:
    """Serve the game. Each option can also be set as SKYLINE_HOST, SKYLINE_DATA_DIR and so on."""
    # Imported here, so that a simulation and each of its processes start without the web stack.
    from app.store.database import CannotOpen
    from app.web import serving

    flags = {"host": host, "port": port, "data_dir": data_dir, "base_url": base_url}
    try:
        settings = Settings(**{name: value for name, value in flags.items() if value is not None})  # type: ignore[arg-type]
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        _fail(f"--{name.replace('_', '-')} (SKYLINE_{name.upper()}): {first['msg'].removeprefix('Value error, ')}")
    try:
        serving.serve(settings, typer.echo)
    except (CannotOpen, serving.CannotListen) as error:
        _fail(str(error))


def _pack_at(path: Path | None) -> Pack:
    if path is None:
        return standard_pack()
    try:
        return read_pack(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        _fail(f"{path}: {error.strerror}")
    except UnicodeError:
        _fail(f"{path}: not UTF-8 text. Save it as UTF-8.")
    except PackError as error:
        _fail(f"{path}: {error}")


def _specials(listed: str, scenario: Scenario) -> tuple[str, ...]:
    if not scenario.free:
        _fail(f"Only free play takes --specials. {scenario.name} has its own.")
    names = () if listed == "none" else tuple(name.strip() for name in listed.split(","))
    if unknown := [name for name in names if name not in SPECIALS]:
        _fail(f"There are no specials called {unknown[0]!r}. Give none, or some of: {', '.join(SPECIALS)}.")
    return names


@cli.command()
def simulate(
    bot: Annotated[BotName, typer.Option(help="It plays every seat.")] = BotName("greedy"),  # noqa: B008
    scenario: str = "intro",
    players: Annotated[int, typer.Option(min=min(HAND_SIZE), max=max(HAND_SIZE))] = 2,
    games: Annotated[int, typer.Option(min=1)] = 100,
    deal: Annotated[str, typer.Option(metavar="PREFIX", help="Plays the deals PREFIX-1, PREFIX-2, …")] = "deal",
    money: Annotated[int | None, typer.Option(help="12, 10 or 8.", show_default="the scenario's")] = None,
    specials: Annotated[
        str | None,
        typer.Option(help=f"For free play: none, or some of {','.join(SPECIALS)}.", show_default="the scenario's"),
    ] = None,
    module: Annotated[list[Module] | None, typer.Option(help="A Big Tiles module. It may be given again.")] = None,
    pack: Annotated[Path | None, typer.Option(help="A pack file.", show_default="the standard pack")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes.", show_default="all cores")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Let a bot play whole games, and sum them up."""
    content = _pack_at(pack)
    if scenario not in content.scenarios:
        _fail(f"There is no scenario {scenario!r}. The pack has: {', '.join(content.scenarios)}.")
    if money not in (None, *STARTING_MONEY):
        _fail(f"A game starts with 12, 10 or 8 money, not {money}.")
    kinds = None if specials is None else _specials(specials, content.scenarios[scenario])
    modules = tuple(module or ())
    if modules and not content.box.tiles:
        _fail("The pack has no [big_tiles], so it takes no --module.")
    first = Setup(scenario, players, deal, money, specials=kinds, modules=modules)
    setups = [replace(first, deal=f"{deal}-{number}") for number in range(1, games + 1)]
    on = implied_by(modules)
    in_use = sum(promise_piles(content.box, on), cards_of(content, first) + unpacked(content.box, on).tiles)
    began = time.perf_counter()
    playing = play_all(content, bot, setups, min(games, jobs or os.cpu_count() or 1))
    progress = Console(stderr=True)
    records = list(track(playing, "Playing", games, console=progress, transient=True, disable=not progress.is_terminal))
    summary = summarise(in_use, records, time.perf_counter() - began)
    if as_json:
        typer.echo(json.dumps(asdict(summary)))
    else:
        Console().print(report(in_use, summary, f"{content.scenarios[scenario].name}, {bot}, {players} at the table"))


def main() -> None:
    cli(prog_name="skyline")
