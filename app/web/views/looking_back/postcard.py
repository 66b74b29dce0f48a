"""A finished city as one SVG file. It has plain styles of its own, which any program that shows SVG can read."""

import re
import unicodedata
from base64 import b64encode
from functools import cache

from app.tables.table import Table
from app.web.art.terrain import frame_of
from app.web.templating import STATIC, render
from app.web.views.looking_back.replay import LookBack


@cache
def _fonts() -> list[str]:
    return [b64encode(file.read_bytes()).decode() for file in sorted((STATIC / "vendor" / "nunito").glob("*.woff2"))]


@cache
def _colours() -> list[tuple[str, str, str]]:
    """For each kind of tile, the table's own outline and its ground by day."""
    styles = (STATIC / "css" / "base.css").read_text(encoding="utf-8")
    found = re.findall(r"((?:\.\w+,\s)*\.\w+) \{\s+--kind: (#\w+);\s+--lot: var\(--light, (#\w+)", styles)
    return [(name, line, ground) for names, line, ground in found for name in re.findall(r"\w+", names)]


def size_to_fit(text: str, width: int, largest: int) -> int:
    """A font size at which one line is no wider than that. SVG does not wrap, so this errs on the narrow side."""
    ems = sum(
        1.1 if char in "WMmw@%" or unicodedata.east_asian_width(char) in "WF" else 0.74 if char.isupper() else 0.58
        for char in text
    )
    return min(largest, int(width / max(1.0, ems)))


def postcard(table: Table) -> str:
    past = LookBack(table)
    plots = past.public.city.plots
    frame = frame_of([plot for plot in plots if plot.developed] or plots)
    return render(
        "looking_back/postcard.svg", past=past, frame=frame, fonts=_fonts(), colours=_colours(), fit=size_to_fit
    )
