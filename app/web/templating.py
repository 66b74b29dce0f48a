"""Jinja, and what every template may use."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from contextvars import ContextVar
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson
import segno
from fastapi.responses import HTMLResponse
from jinja2 import FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from app.rules import moves
from app.rules.big_tiles.box import Yield, implied_by
from app.rules.cards import ZONES, Card
from app.rules.exchanging import SWAP_PRICE
from app.rules.milestone import is_last
from app.rules.results import WINNING_SCORE
from app.rules.shapes import shape_of
from app.store.moves_json import write_move, write_moves
from app.tables import validation
from app.tables.bots.bot_moves import grounds_of
from app.tables.seats.shown_names import isolated, shortened, shown_names
from app.tables.setup.create import MOST_SEATS
from app.tables.tokens import new_key
from app.web.art import buildings, charts, outlines, terrain
from app.web.jinja import QuickEnvironment, gettext, ngettext, remembered
from app.web.language import LANGUAGES, Language, figure, language, listed, signed
from app.web.views.setup import scenarios
from app.web.wording import cards, modules, names, specials
from app.web.wording.bot_reasons import because
from app.web.wording.refusals import broken_rule, why_refused
from app.web.wording.rule_links import rule_for

if TYPE_CHECKING:
    from app.web.views.table_view import TableView

TEMPLATES = Path(__file__).parents[1] / "templates"
STATIC = Path(__file__).parents[1] / "static"

prefix: ContextVar[str] = ContextVar("prefix", default="")


def url(path: str) -> str:
    """Every link goes through here, so that the game can be served under a path of a larger site."""
    return prefix.get() + path


@cache
def assets_path() -> str:
    """It changes with any asset, so a browser may keep each for ever."""
    fingerprint = sha256()
    for file in sorted(STATIC.rglob("*.*")):
        fingerprint.update(file.read_bytes())
    return f"/static/{fingerprint.hexdigest()[:10]}"


def asset(name: str) -> str:
    return url(f"{assets_path()}/{name}")


@cache
def icon_sprite() -> Markup:
    return Markup((STATIC / "vendor" / "lucide" / "icons.svg").read_text(encoding="utf-8"))


def icon_of(card: Card) -> str:
    """A pack may name any icon, and the sprite holds only some."""
    if card.blueprint:
        return modules.SORT_ICONS[card.blueprint.sort]
    return card.art if f'id="i-{card.art}"' in icon_sprite() else names.TERMS[cards.emblem(card)].icon


def render(template: str, **context: object) -> str:
    return environment.render(template, context)


def page(template: str, status: int = 200, **context: object) -> HTMLResponse:
    # A refusal may quote what was sent, and JSON can carry half a character, which UTF-8 cannot.
    return HTMLResponse(render(template, **context).encode(errors="replace"), status)


@cache
def macro(template: str, name: str) -> Callable[..., Markup]:
    found: Callable[..., Markup] = getattr(environment.get_template(template).module, name)
    return found


def cached_macro(template: str, name: str, *arguments: Hashable) -> Markup:
    """A macro's output, remembered: a card, a tile or a line of the log is the same in every push."""
    return _cached_macro(language.get(), template, name, arguments)


@lru_cache(maxsize=4096)
def _cached_macro(_language: Language, template: str, name: str, arguments: tuple[Hashable, ...]) -> Markup:
    return macro(template, name)(*arguments)


def fingerprint(html: str) -> str:
    """Tells whether a page has a part already. It holds within one run of the server."""
    return f"{hash(html) % 2**48:x}"


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="l").svg_inline(omitsize=True, border=3, light="#fff", dark="#16283a"))


def posting(address: str, **values: object) -> Markup:
    """The attributes of a button that posts these values. An error lands in the page's notice."""
    quoted = orjson.dumps(values).decode().replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")
    return Markup(f"""hx-post="{escape(address)}" hx-vals='{quoted}' hx-swap="none" hx-sync="this:drop\"""")


# A draw or a board is the same move in every game.
_written = lru_cache(maxsize=256)(write_move)


def playing(view: "TableView", move: moves.Move) -> Markup:
    return Markup(f"{posting(view.link('/moves'), version=view.version, move=_written(move))} data-move")


def choosing(view: "TableView", move: moves.Move) -> Markup:
    """A choice in a prompt: the active player makes it, and anyone else is shown it first, to suggest it."""
    if view.may_act:
        return playing(view, move)
    return Markup(f'data-quote="{escape(_written(move))}"' if view.mine else "disabled")


def names_of(seats: Iterable[int], names: Sequence[str]) -> str:
    return listed(names[seat] for seat in seats)


def _is_a(value: object, class_name: str) -> bool:
    return type(value).__name__ == class_name


def _by_name(*functions: Callable[..., Any]) -> dict[str, Any]:
    return {function.__name__: function for function in functions}


environment = QuickEnvironment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    # A plain dictionary, which is quicker than one that forgets.
    cache_size=-1,
)
environment.globals |= {"_": gettext, "ngettext": ngettext, "remembered": remembered}
environment.tests["a"] = _is_a
environment.filters |= _by_name(
    fingerprint, figure, signed, listed, write_move, write_moves, why_refused, names.pack_name, because, grounds_of
)
environment.globals |= _by_name(is_last, new_key, names_of)
environment.globals |= _by_name(
    url, asset, icon_sprite, cached_macro, shape_of, frozenset, names.term_name, names.verdict
)
environment.globals |= _by_name(cards.chips, cards.cost_chips, cards.reward_chips, cards.emblem)
environment.globals |= _by_name(cards.condition_lines, cards.tile_note, charts.tones_of, playing, choosing)
environment.globals |= _by_name(outlines.outline, outlines.middle, buildings.buildings, buildings.street_scene)
environment.globals |= _by_name(terrain.water_path, terrain.ripples_path, terrain.trees_path, terrain.streets_path)
environment.filters |= _by_name(specials.adjustment_words, broken_rule, isolated, shortened, shown_names)
environment.globals |= _by_name(icon_of, specials.rule_lines, specials.gain_words, buildings.landmark_of)
environment.globals |= _by_name(
    cards.colour_of,
    cards.yield_chips,
    buildings.big_picture,
    implied_by,
    Yield,
    scenarios.scenario_choices,
    terrain.frame_of,
)
environment.globals |= {
    "language": language,
    "LANGUAGES": LANGUAGES,
    "rule_for": rule_for,
    "posting": posting,
    "qr_code": qr_code,
    "moves": moves,
    "CELL": outlines.CELL,
    "TERMS": names.TERMS,
    "NUMERALS": names.STAGE_NUMERALS,
    "ZONES": ZONES,
    "SPECIAL_KINDS": scenarios.SPECIAL_KINDS,
    "MODULES": modules.MODULES,
    "SWAP_PRICE": SWAP_PRICE,
    "WINNING_SCORE": WINNING_SCORE,
    "MOST_SEATS": MOST_SEATS,
    "NAME_LENGTH": validation.NAME_LENGTH,
    "DEAL_LENGTH": validation.DEAL_LENGTH,
    "MESSAGE_LENGTH": validation.MESSAGE_LENGTH,
}
