"""The commands of whoever runs a server.

The store and the web stack are imported only when one runs, so that a simulation's processes start without them.
"""

from typing import Annotated

import typer

from app.cli.common import DataDir, fail, settings_with


def serve(
    host: Annotated[str | None, typer.Option(help="0.0.0.0 lets other devices in.", show_default="127.0.0.1")] = None,
    port: Annotated[int | None, typer.Option(help="0 picks a free one.", show_default="8000")] = None,
    data_dir: DataDir = None,
    base_url: Annotated[str | None, typer.Option(help="The address that players use, behind a proxy.")] = None,
) -> None:
    """Serve the game. Each option can also be set as SKYLINE_HOST, SKYLINE_DATA_DIR and so on."""
    from app.store.database import CannotOpen
    from app.web import serving

    try:
        serving.serve(settings_with(host=host, port=port, data_dir=data_dir, base_url=base_url), typer.echo)
    except (CannotOpen, serving.CannotListen) as error:
        fail(str(error))
