"""Positions with modules on, and short ways to try a move in them."""

from app.rules.big_tiles.box import implied_by, unpacked
from app.rules.big_tiles.promises import promise_piles
from app.rules.extension_list import extensions_for
from app.rules.game_options import GameOptions
from app.rules.moves import BigTile, Build, Choose, EndMilestone
from app.rules.setup import with_extensions
from app.rules.state import State, Topic
from tests.tabletop import CARDS, PACK, PLAIN, after, position, refusal, starred, zone


def playing(modules, drawing=PLAIN, *hands, promises="", big=None, **figures):
    public, hidden = position(drawing, *hands, **figures)
    tiles = unpacked(PACK.box, implied_by(tuple(modules.split())))
    tiles = tiles._replace(promises=tuple(CARDS[name] for name in promises.split()), **big or {})
    public = with_extensions(public, extensions_for(GameOptions(modules=tuple(modules.split()))))
    return State(public._replace(big=tiles), hidden._replace(promises=tuple(promise_piles(PACK.box, tiles.modules))))


def erected(modules, tile, drawing, **figures):
    """After the Big Tile is built on the starred cells."""
    return after(playing(modules, drawing, **figures), BigTile(tile, starred(drawing)))


def why_not(modules, tile, drawing, **figures):
    return refusal(erected, modules, tile, drawing, **figures).code


def card_built(modules, card, drawing, **figures):
    card = CARDS.get(card, card)
    return after(playing(modules, drawing, [card], [zone("other")], **figures), Build(card.id, starred(drawing)))


def place_of(state, id):
    """A building's number, as a choice of staff names it."""
    return next(index for index, (card, _) in enumerate(state.public.city.tiles) if card.id.startswith(id))


def ended(state, picks=""):
    """The milestone, with staff such as "citizen:pool tram"."""
    words = [
        f"{who}:{place_of(state, where)}" if where else who
        for who, _, where in (w.partition(":") for w in picks.split())
    ]
    state = after(state, EndMilestone())
    if picks or state.public.pending[0].topic is Topic.STAFF:
        state = after(state, Choose(" ".join([*words, "done"])))
    return state


def next_turn(state, seat=0):
    return state._replace(public=state.public.for_seat(seat))
