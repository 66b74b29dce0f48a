"""The `skyline` command."""

import typer

from app.cli import hosting, packs, simulating

cli = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    help="Skyline Table: a cooperative city-building board game, played in the browser.",
)
cli.command()(hosting.serve)
cli.command()(simulating.simulate)
cli.add_typer(packs.pack, name="pack")


def main() -> None:
    cli(prog_name="skyline")
