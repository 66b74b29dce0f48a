"""Jinja, and what every template may use."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson
import segno
from fastapi.responses import HTMLResponse
from jinja2 import FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from app.rules import events, moves
from app.rules.big_tiles.box import Yield, implied_by
from app.rules.cards import ZONES, Card
from app.rules.exchanging import SWAP_PRICE
from app.rules.results import WINNING_SCORE
from app.rules.shapes import shape_of
from app.store.moves_json import write_move, write_moves
from app.store.records import LineKind, Message, MessageKind
from app.tables import validation
from app.tables.bots.bot_moves import grounds_of
from app.tables.seats.shown_names import initial, isolated, shortened, shown_names
from app.tables.setup.create import MOST_SEATS
from app.tables.tokens import new_key
from app.web.art import buildings, charts, lettering, outlines, terrain
from app.web.jinja_tuning import QuickEnvironment, gettext, ngettext, remembered
from app.web.language import LANGUAGES, Language, figure, language, listed, signed
from app.web.urls import url
from app.web.views.log_lines import latest_items
from app.web.views.setup import scenarios
from app.web.wording import amounts, cards, goals, levels, modules, names, specials
from app.web.wording.bot_reasons import because
from app.web.wording.messages import message_words
from app.web.wording.moves import move_name, other_move_name
from app.web.wording.progress import won_with
from app.web.wording.refusals import broken_rule, why_refused
from app.web.wording.rule_links import rule_for

TEMPLATES = Path(__file__).parents[1] / "templates"
STATIC = Path(__file__).parents[1] / "static"


@cache
def assets_path() -> str:
    """The path changes whenever any asset does, so a browser may keep each asset for ever."""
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
    """A short mark by which a page says that it has a part already. It is valid only until the server restarts."""
    return f"{hash(html) % 2**48:x}"


@lru_cache(maxsize=256)
def qr_code(link: str) -> Markup:
    return Markup(segno.make(link, error="l").svg_inline(omitsize=True, border=3, light="#fff", dark="#16283a"))


def posting(address: str, **values: object) -> Markup:
    """The attributes of a button that posts these values. An error lands in the page's notice."""
    quoted = orjson.dumps(values).decode().replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")
    return Markup(f"""hx-post="{escape(address)}" hx-vals='{quoted}' hx-swap="none" hx-sync="this:drop\"""")


def names_of(seats: Iterable[int], names: Sequence[str]) -> str:
    return listed(names[seat] for seat in seats)


def _by_name(*functions: Callable[..., Any]) -> dict[str, Any]:
    return {function.__name__: function for function in functions}


environment = QuickEnvironment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    # `QuickEnvironment` keeps the templates itself.
    cache_size=0,
)
environment.tests["instance"] = isinstance
environment.filters |= _by_name(
    fingerprint, figure, signed, listed, write_move, write_moves, initial, isolated, shortened, shown_names, grounds_of,
    why_refused, broken_rule, because, names.pack_name, specials.adjustment_words, levels.source_name,
    amounts.amount, amounts.file_size, amounts.exact, amounts.percent, amounts.percentage_points,
)  # fmt: skip
environment.globals |= _by_name(
    type, frozenset, url, asset, icon_sprite, cached_macro, remembered, new_key, posting, qr_code,
    # The rules, and the views that need no table.
    shape_of, implied_by, Yield, Message, LineKind, MessageKind, scenarios.scenario_choices, latest_items,
    # Wording.
    ngettext, names_of, icon_of, rule_for, move_name, other_move_name, message_words, names.term_name, names.verdict,
    cards.chips, cards.cost_chips, cards.reward_chips, cards.yield_chips, cards.emblem, cards.colour_of,
    cards.condition_lines, cards.condition_in_brief, cards.tile_note, specials.rule_lines, specials.gain_words,
    levels.found_by, levels.tiles_of,
    goals.part_name, goals.part_icon, goals.part_note, goals.part_text, goals.bounds_in_short, goals.when_judged,
    goals.progress_name,
    goals.is_goal_missed, goals.result_name, won_with,
    # Art.
    outlines.outline, outlines.middle, charts.tones_of, lettering.size_to_fit,
    outlines.lot_outline, lettering.text_width, lettering.label_to_fit, lettering.room_in,
    buildings.buildings, buildings.street_picture, buildings.landmark_of, buildings.big_picture,
    terrain.water_path, terrain.ripples_path, terrain.trees_path, terrain.streets_path, terrain.frame_of,
    terrain.sign_on,
)  # fmt: skip
environment.globals |= {
    "_": gettext,
    "language": language,
    "LANGUAGES": LANGUAGES,
    "events": events,
    "moves": moves,
    "CELL": outlines.CELL,
    "TERMS": names.TERMS,
    "NUMERALS": names.STAGE_NUMERALS,
    "ZONES": ZONES,
    "EMBLEMS": buildings.EMBLEMS,
    "SORT_ICONS": modules.SORT_ICONS,
    "SPECIAL_KINDS": scenarios.SPECIAL_KINDS,
    "MODULES": modules.MODULES,
    "SWAP_PRICE": SWAP_PRICE,
    "WINNING_SCORE": WINNING_SCORE,
    "MOST_SEATS": MOST_SEATS,
    "NAME_LENGTH": validation.NAME_LENGTH,
    "DEAL_LENGTH": validation.DEAL_LENGTH,
    "MESSAGE_LENGTH": validation.MESSAGE_LENGTH,
}
