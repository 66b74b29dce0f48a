"""The `skyline games` commands. They work while the server runs, and it notices their changes within a second."""

import json
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from app.cli.common import DataDir, Force, fail, print_link, visiting_store, write_file

if TYPE_CHECKING:
    from app.store.games import Store
    from app.store.records import Stored

games = typer.Typer(no_args_is_help=True, help="List, export and delete games, or give a host a new link.")

GameId = Annotated[str, typer.Argument(metavar="ID", help="Its id, or the start of that, as the log gives it.")]


def _find(store: "Store", start: str) -> "Stored":
    ids = store.maintenance.ids_starting(start.strip().lower()) if start.strip() else []
    if len(ids) > 1:
        fail(f"{len(ids)} games have an id that starts with {start!r}. Give more of it.")
    return (store.load(ids[0]) if ids else None) or fail(f"There is no game {start!r}. See `skyline games list`.")


@games.command("list")
def list_games(data_dir: DataDir = None, as_json: Annotated[bool, typer.Option("--json")] = False) -> None:
    """List all games, the one played last first."""
    with visiting_store(data_dir) as (store, _):
        listings = store.games_of(None)
    rows = [
        {
            "id": game.id,
            "city": game.city,
            "players": game.players,
            "status": ("won" if game.result.won else "lost") if game.result else "playing" if game.started else "lobby",
            "score": game.result and game.result.score,
            "last_played": f"{datetime.fromtimestamp(game.last_played, UTC):%Y-%m-%dT%H:%MZ}",
        }
        for game in listings
    ]
    if as_json:
        return typer.echo(json.dumps(rows))
    table = Table(
        Column("Id", no_wrap=True), "City", "Players", "Status", Column("Last played", no_wrap=True), box=None
    )
    for game, row in zip(listings, rows, strict=True):
        # Names are wrapped in `Text`, so that Rich never reads them as markup.
        table.add_row(
            game.id, Text(game.city), Text(", ".join(game.players)), str(row["status"]), str(row["last_played"])
        )
    console = Console()
    return Console(width=console.width if console.is_terminal else 300).print(table)


@games.command()
def export(game: GameId, file: Path, data_dir: DataDir = None, force: Force = False) -> None:
    """Write a game as one JSON file, which any server can import. The game here is left as it is."""
    from app.tables.errors import TableError
    from app.tables.table import Table
    from app.tables.transfer.exports import export_of

    with visiting_store(data_dir) as (store, _):
        stored = _find(store, game)
    try:
        table = Table.of(stored)
        write_file(file, export_of(table), force)
    except TableError:
        fail("This version cannot read that game." if stored.details.started_at else "That game has not started.")
    typer.echo(f"Wrote {file}" + ", as far as the game replays" * table.started.damaged, err=True)


@games.command()
def delete(
    game: GameId, data_dir: DataDir = None, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete a game, with its moves and its chat. Backups keep it until they are replaced."""
    with visiting_store(data_dir) as (store, _):
        details = _find(store, game).details
        if not yes:
            typer.echo("A deleted win no longer counts in any player's own journey. A group keeps its stars.")
            typer.confirm(f"Delete {details.city} ({details.id}) for good?", abort=True)
        store.maintenance.delete_game(details.id)
    typer.echo(f"Deleted {details.city}")


@games.command()
def link(game: GameId, data_dir: DataDir = None) -> None:
    """Print a new private link to the host's seat, in place of its last one."""
    from app.store.games import Outdated
    from app.tables.tokens import digest, new_key

    secret = new_key()
    with visiting_store(data_dir) as (store, settings):
        while True:
            data_version, stored = store.data_version(), _find(store, game)
            host = next((seat for seat in stored.seats if seat.host), stored.seats[0])
            seats = tuple(replace(seat, secret_hash=digest(secret)) if seat is host else seat for seat in stored.seats)
            # If the server has written since the game was read, read it again, so that the server's change is kept.
            with suppress(Outdated):
                store.save(stored, replace(stored, seats=seats), data_version)
                break
    print_link(settings, "/seat/", secret, f"It gives {host.name}'s seat to whoever opens it.")
