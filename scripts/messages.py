"""Updates each catalogue in `app/locales/` from the source, and creates one for each language code that is given.

uv run python -m scripts.messages [CODE]...
"""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po, write_po

import app
from app.packs.commissions import OLD_NAMES
from app.packs.reading import standard_pack
from app.rules.land.names import NAME_LISTS
from app.web.language import LOCALES
from app.web.manual.chapters import PAGES, messages_in

Message = str | tuple[str, ...]

_SOURCES = [("**.py", "python"), ("templates/**", "jinja2")]
_OPTIONS = {"templates/**": {"silent": "false"}}


def _messages() -> Iterator[tuple[str, Message]]:
    keywords = {**DEFAULT_KEYWORDS, "Fault": None}
    for file, _line, message, *_rest in extract_from_dir(Path(app.__file__).parent, _SOURCES, _OPTIONS, keywords):
        yield Path(file).as_posix(), message
    pack = standard_pack()
    cards = pack.cards + pack.specials + pack.box.tiles + pack.box.promises + pack.levels
    for name in [pack.name, *(each.name for each in cards), *(each.name for each in pack.boards.values())]:
        yield "packs/standard.toml", name
    yield from (("packs/standard.toml", each.name) for each in pack.scenarios.values())
    yield from (("packs/standard.toml", name) for name in [*pack.chapters, *OLD_NAMES.values()])
    for each in pack.commissions.values():
        for text in [each.name, each.brief, *(board.name for board in each.boards.values())]:
            yield "packs/standard.toml", text
    yield from (("rules/land/names.py", name) for names in NAME_LISTS for name in names)
    yield from ((f"docs/{page}", message) for page in PAGES for message in messages_in(page))


@cache
def extracted() -> Catalog:
    catalogue = Catalog(project="Skyline Table")
    for file, message in _messages():
        catalogue.add(message, locations=[(file, 0)])
    return catalogue


def untranslated(catalogue: Catalog) -> list[object]:
    """Returns the messages that have no translation, or only one that was guessed from a similar message."""
    forms = [(each, each.string if isinstance(each.string, tuple | list) else [each.string]) for each in catalogue]
    return [each.id for each, texts in forms if each.id and (each.fuzzy or not all(texts))]


def main(new_codes: list[str]) -> None:
    template = extracted()
    for path in {*LOCALES.glob("*.po"), *(LOCALES / f"{code}.po" for code in new_codes)}:
        catalogue = Catalog(path.stem, project="Skyline Table", header_comment="", fuzzy=False)
        if path.exists():
            with path.open("rb") as file:
                catalogue = read_po(file)
        catalogue.update(template, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
        print(f"{path.name}: {len(untranslated(catalogue))} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
