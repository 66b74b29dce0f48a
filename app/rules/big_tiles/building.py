"""Building a Big Tile: a fourth kind of turn, which needs no card and draws none (1)."""

from dataclasses import replace

from app.rules.big_tiles.box import GIVEN, Sort, implied_by, sort_of, unpacked
from app.rules.big_tiles.influence import zones_in
from app.rules.big_tiles.modules import RULES_OF
from app.rules.big_tiles.places import needs_of
from app.rules.big_tiles.residence import is_open_ended
from app.rules.big_tiles.victory import wins_the_game
from app.rules.building import cost_refusal, finish_card
from app.rules.cards import Card, Cards, find
from app.rules.city import Tile
from app.rules.events import Built, NoRoomFor, ScoringStep
from app.rules.extensions import Extension, Shuffle, SiteRule, TileToCome
from app.rules.grid import Area
from app.rules.moves import BigTile, Move
from app.rules.pack import Pack
from app.rules.placement import place, room_refusal
from app.rules.refusals import IllegalMove, Refusal
from app.rules.shapes import Shape
from app.rules.specials.as_played import as_played
from app.rules.state import Change, Phase, Public, State
from app.rules.tracks import moved


def tiles_left(public: Public, card: Card) -> int | None:
    count = card.blueprint.count if card.blueprint else 0
    return None if count is None else count - sum(each.id == card.id for each, _ in public.city.big_tiles)


def on_offer(public: Public) -> Cards:
    """The Big Tile that has to be placed now, if there is one. Otherwise, all that are left to build as a turn."""
    if public.phase is Phase.PLACE:
        return public.pending[0].offer
    return tuple([card for card in public.big.tiles if sort_of(card) not in GIVEN and tiles_left(public, card) != 0])


def actions_left(public: Public) -> int | None:
    """The build actions that are left in this milestone. None means that they are unlimited."""
    return (
        None if is_open_ended(public.city, public.big) else public.big.figures.build_actions - public.big.actions_used
    )


def actions_for(public: Public, card: Card) -> int:
    return card.blueprint.actions if card.blueprint and not wins_the_game(public, card) else 0


def price_refusal(public: Public, card: Card) -> IllegalMove | None:
    """Checks everything but the tile's place. Votes may fall below 0, so a lack of them refuses nothing."""
    needed, left = actions_for(public, card), actions_left(public)
    if left is not None and needed > left:
        return IllegalMove(Refusal.TOO_FEW_ACTIONS, needed=needed, left=left)
    if card.blueprint and card.blueprint.zones and (zones := zones_in(public.city)) < card.blueprint.zones:
        return IllegalMove(Refusal.TOO_FEW_ZONES, needed=card.blueprint.zones, found=zones)
    return cost_refusal(public, card)


def tile_refusal(public: Public, card: Card) -> IllegalMove | None:
    """Why the Big Tile cannot be built anywhere."""
    return price_refusal(public, card) or room_refusal(public.city, public.supply, as_played(public, card))


def build_big_tile(public: Public, move: BigTile) -> Change:
    card = find(on_offer(public), move.tile)
    if card is None:
        raise IllegalMove(Refusal.NOT_ON_OFFER, option=move.tile)
    if refusal := price_refusal(public, card):
        raise refusal
    return erect(public, card, *place(public.city, public.supply, as_played(public, card), move.cells))


def erect(public: Public, card: Card, _shape: Shape, area: Area) -> Change:
    """Builds a Big Tile. The tile and its place must already be known to be legal."""
    seat, big, in_force = public.active_seat, public.big, public.in_force
    tracks, excess = moved(public.tracks, card.effects, public.limits)
    owed = [step for rules in RULES_OF.values() for step in rules.steps_after(public, card)]
    onward = public.pending[1:] if public.phase is Phase.PLACE else public.draw_and_pass()[1:]
    after = public._replace(
        city=public.city.with_tile(Tile(card, area)),
        treasury=public.treasury - card.cost,
        tracks=tracks,
        skyline=public.skyline + excess,
        in_force=replace(in_force, buildings=(card, *in_force.buildings)) if card.lasts else in_force,
        big=big._replace(
            votes=big.votes - (card.blueprint.votes if card.blueprint else 0),
            actions_used=big.actions_used + actions_for(public, card),
            victor=seat if wins_the_game(public, card) else big.victor,
        ),
        pending=(*owed, *onward),
    )
    return finish_card(after, Built(seat, card, area, rewarded=False, excess=excess), ())


class BuildingRules(Extension[Public, State]):
    """These rules apply with any module."""

    def set_up(self, state: State, pack: Pack, shuffle: Shuffle) -> State:
        big = unpacked(pack.box, implied_by(state.public.options.modules))
        return state._replace(public=state.public._replace(big=big))

    def site_rules(self) -> tuple[SiteRule, ...]:
        return (needs_of,)

    def tiles_on_offer(self, public: Public) -> Cards:
        return on_offer(public)

    def affordable_tiles(self, public: Public) -> Cards:
        return tuple([card for card in on_offer(public) if not price_refusal(public, card)])

    def tiles_to_come(self, public: Public) -> list[TileToCome]:
        """The warehouse is never on offer by itself. It comes with the airport."""
        offered = on_offer(public.for_seat(0))
        owed = [card for step in public.pending if step.phase is Phase.PLACE for card in step.offer]
        has_airport = any(sort_of(card) is Sort.AIRPORT for card in offered)
        given = [card for card in public.big.tiles if has_airport and sort_of(card) is Sort.WAREHOUSE]
        actions, zones = actions_left(public), zones_in(public.city)
        return [
            TileToCome(
                card,
                tiles_left(public, card),
                actions_for(public, card),
                actions,
                waits=any(need.touch is not None or need.least for need in needs_of(public.city, card))
                or bool(card.blueprint and card.blueprint.zones > zones),
            )
            for card in (*owed, *offered, *given)
        ]

    def build_offered(self, public: Public, card: Card, shape: Shape, area: Area) -> Change | None:
        return erect(public, card, shape, area) if card.blueprint else None

    def make_move(self, public: Public, move: Move) -> Change | None:
        return build_big_tile(public, move) if isinstance(move, BigTile) else None

    def after_move(self, public: Public) -> Change | None:
        """A tile that has to be placed at once stays in the box if it has no place."""
        if public.phase is Phase.PLACE and tile_refusal(public, card := public.pending[0].offer[0]):
            return public._replace(pending=public.pending[1:]), (NoRoomFor(public.active_seat, card),)
        return None

    def before_scoring(self, public: Public) -> tuple[Public, list[ScoringStep]]:
        """Build actions that were not used lapse with the milestone."""
        return public._replace(big=public.big._replace(actions_used=0)), []
