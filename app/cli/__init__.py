"""The `skyline` command."""

import gc

import typer

from app.cli import games, hosting, operator, packs, simulating, spreadsheets

cli = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    help="Skyline Table: a cooperative city-building board game, played in the browser.",
)
cli.command()(hosting.serve)
cli.command()(simulating.simulate)
cli.command()(hosting.backup)
cli.command()(hosting.restore)
cli.add_typer(games.games, name="games")
packs.pack.command()(spreadsheets.export_cards)
packs.pack.command()(spreadsheets.import_cards)
cli.add_typer(operator.operator, name="operator")
cli.add_typer(packs.pack, name="pack")


def main() -> None:
    # Loading the libraries makes many objects and little garbage. With Python's threshold it takes a third longer.
    gc.set_threshold(50_000)
    cli(prog_name="skyline")
