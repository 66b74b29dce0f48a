"""Copies htmx, the font, the icons, Swagger UI and axe from their npm packages, with their licences.

Run it after changing a version in package.json or the list of icons: `npm install && python scripts/vendor.py`.
"""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ROOT / "node_modules"
VENDOR = ROOT / "app" / "static" / "vendor"

FILES = {
    VENDOR / "htmx": ("htmx.org", ["LICENSE", "dist/htmx.min.js", "dist/ext/hx-ws.min.js"]),
    VENDOR / "nunito": (
        "@fontsource-variable/nunito",
        ["LICENSE", "files/nunito-latin-wght-normal.woff2", "files/nunito-latin-ext-wght-normal.woff2"],
    ),
    VENDOR / "lucide": ("lucide-static", ["LICENSE"]),
    VENDOR / "swagger-ui": (
        "swagger-ui-dist",
        ["LICENSE", "NOTICE", "swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt", "swagger-ui.css"],
    ),
    ROOT / "tests" / "vendor" / "axe": ("axe-core", ["LICENSE", "axe.min.js"]),
}

ICONS = """
    arrow-left-right arrow-right book-open bot building-2 bus car check chevron-down chevron-up cloud-fog coins copy
    cross droplet eye factory flag flame flip-horizontal-2 gauge graduation-cap history house layers lightbulb
    link list map map-pin menu message-circle minus pause play plug plus rotate-cw route scan send shield siren
    skip-forward smile star store sun-moon trash-2 trees triangle-alert undo-2 users wifi-off x zap
    id-card landmark newspaper scroll-text shuffle
    ambulance archive banknote briefcase cable crown gavel hand handshake hard-hat haze heart-handshake land-plot leaf
    lock megaphone messages-square party-popper piggy-bank receipt ruler scale shopping-basket shrink snowflake
    sparkles thermometer-sun trending-down trending-up waves
    award blocks castle hammer luggage moon plane recycle sprout stamp ticket tram-front user vote warehouse
    calendar-days ellipsis-vertical eye-off hourglass mountain monitor smartphone
    bell bell-ring
    chevron-left chevron-right download git-branch image key-round languages package skip-back swords tv upload
    paint-bucket pencil redo-2 sheet
"""


def symbol(name: str) -> str:
    drawing = (PACKAGES / "lucide-static" / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    shapes = re.findall(r"<(?!svg|/|!)[^>]+>", drawing)
    return f'<symbol id="i-{name}" viewBox="0 0 24 24">{"".join(shapes)}</symbol>'


def main() -> None:
    for folder, (package, names) in FILES.items():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name in names:
            shutil.copy(PACKAGES / package / name, folder)
    symbols = "\n".join(map(symbol, ICONS.split()))
    sprite = f'<svg xmlns="http://www.w3.org/2000/svg" class="sprite" aria-hidden="true">\n{symbols}\n</svg>\n'
    (VENDOR / "lucide" / "icons.svg").write_text(sprite, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
