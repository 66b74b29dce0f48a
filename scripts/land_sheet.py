"""Draws maps of new land with the table's own art, for judging the generator by eye.

uv run python -m scripts.land_sheet sheet.png [--maps 50] [--columns 10] [--deal sheet] [--scenario 3] [--pack FILE]
"""

from pathlib import Path

import typer
from markupsafe import Markup
from playwright.sync_api import sync_playwright

from app.cli.packs import checked_file
from app.packs.reading import standard_pack
from app.rules.city import City
from app.rules.game_options import GameOptions
from app.rules.pack import Pack
from app.rules.setup import Setup, new_game
from app.web.templating import STATIC, macro
from tests.browser.launching import launch

MAP_WIDTH = 380
_STYLE = """
body { display: grid; gap: 14px; padding: 14px; margin: 0; grid-template-columns: repeat(%d, 1fr); height: auto }
figure { margin: 0; font: 12px sans-serif; text-align: center }
.city-picture { aspect-ratio: 1; background: none }
"""


def _figure(pack: Pack, scenario: str, deal: str) -> Markup:
    public, hidden = new_game(pack, Setup(GameOptions(scenario, land="new"), 1, deal))
    city = City.face_up([(plot, hidden.faces[plot.id]) for plot in public.city.plots])
    names = " · ".join(plot.name for plot in city.plots)
    picture = macro("macros/map.html", "picture")(city, deal)
    return Markup("<figure>{}<figcaption>{}: {}</figcaption></figure>").format(picture, deal, names)


def main(
    picture: Path, maps: int = 50, columns: int = 10, deal: str = "sheet", scenario: str = "3", pack: Path | None = None
) -> None:
    content = checked_file(pack) if pack else standard_pack()
    figures = "".join(_figure(content, scenario, f"{deal}-{number}") for number in range(1, maps + 1))
    styles = "".join((STATIC / "css" / f"{name}.css").read_text("utf-8") for name in ("base", "map", "looking-back"))
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": columns * MAP_WIDTH, "height": MAP_WIDTH})
        page.set_content(f"<!doctype html><style>{styles}{_STYLE % columns}</style>{figures}")
        page.screenshot(path=picture, full_page=True)


if __name__ == "__main__":
    typer.run(main)
