"""The `skyline operator` commands, which open and close the operator's page. They work while the server runs."""

import time

import typer

from app.cli.common import DataDir, print_link, visiting_store

operator = typer.Typer(no_args_is_help=True, help="Open or close the operator's page: games, storage and backups.")


@operator.command()
def link(data_dir: DataDir = None) -> None:
    """Print a link to the operator's page. It works once, for ten minutes, and starts a session of an hour."""
    from app.tables.tokens import digest, new_key

    key = new_key()
    with visiting_store(data_dir) as (store, settings):
        store.operator_keys.add_link(digest(key), time.time())
    print_link(
        settings,
        "/operator/link/",
        key,
        "It works once, for ten minutes. Whoever uses it can download and delete every game for an hour.",
    )


@operator.command()
def off(data_dir: DataDir = None) -> None:
    """End all sessions of the operator's page, and all links that have not been used."""
    with visiting_store(data_dir) as (store, _):
        ended = store.operator_keys.end_all(time.time())
    typer.echo(f"The operator's page is closed. Sessions ended: {ended.sessions}. Unused links ended: {ended.links}.")
