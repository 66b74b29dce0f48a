"""The commands for running a server: `serve`, `backup` and `restore`.

Each imports the store and the web stack only when it runs, so that a simulation's processes start without them.
"""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import DataDir, Force, fail, using, using_store


def serve(
    host: Annotated[str | None, typer.Option(help="0.0.0.0 lets other devices in.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free one.", show_default="8000")] = None,
    data_dir: DataDir = None,
    base_url: Annotated[str | None, typer.Option(help="The address that players use, behind a proxy.")] = None,
) -> None:
    """Serve the game. Each option can also be set as SKYLINE_HOST, SKYLINE_DATA_DIR and so on."""
    from app.web import server

    try:
        with using_store(host=host, port=port, data_dir=data_dir, base_url=base_url) as settings:
            server.serve(settings, typer.echo)
    except server.CannotListen as error:
        fail(str(error))


def backup(file: Path, data_dir: DataDir = None, force: Force = False) -> None:
    """Copy all games into one file. It is safe while serving, and replaces an earlier backup of that name."""
    from app.store.backups import back_up, is_backup
    from app.store.database import existing_database
    from app.store.files import files_of

    with using_store(data_dir=data_dir) as settings, using(file):
        database = existing_database(settings.data_dir)
        if file.resolve() in files_of(database.resolve()):
            fail(f"{file} is part of the database itself. Choose another name.")
        if file.exists() and not file.is_file():
            fail(f"{file} is not a file. Give the name that the backup should have.")
        if file.exists() and file.stat().st_size and not (force or is_backup(file)):
            raise FileExistsError
        back_up(database, file)
    typer.echo(f"Backed up {settings.data_dir} to {file}")


def restore(file: Path, data_dir: DataDir = None) -> None:
    """Replace all games by those of a backup. Stop the server first. What was there is kept aside."""
    from app.store import backups
    from app.store.database import alone_in

    with using_store(data_dir=data_dir) as settings, using(file), alone_in(settings.data_dir):
        aside = backups.restore(file, settings.data_dir)
    typer.echo(f"Restored {file} to {settings.data_dir}")
    if aside:
        typer.echo(f"To go back to the database from before, restore {aside}")
