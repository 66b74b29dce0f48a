"""An optional rule joins the game at the named points, with no help from the rest of the rules."""

import pickle
from dataclasses import dataclass

from app.rules.big_tiles.box import Module
from app.rules.ending import end_game
from app.rules.extensions import Extension
from app.rules.game_options import GameOptions
from app.rules.moves import BigTile, Build, EndMilestone, Pass
from app.rules.needs import Need
from app.rules.refusals import Refusal
from app.rules.results import Reason
from app.rules.setup import Setup, new_game, with_extensions
from tests.tabletop import PACK, PLAIN, after, position, previews, refusal, starred, zone


def on_the_shore(city, card):
    return [Need(Refusal.NO_PLACE_SUITS, touch=city.shore)]


class ShoreOnly(Extension):
    def site_rules(self):
        return (on_the_shore,)


@dataclass(frozen=True)
class Wear(Extension):
    steps: int

    def after_scoring(self, public, is_last):
        return public._replace(tracks=public.tracks._replace(power=public.tracks.power - self.steps)), []


class OneTileEnds(Extension):
    def after_move(self, public):
        return end_game(public, Reason.FINISHED, ()) if public.city.tiles and not public.result else None


def joined(state, *extensions):
    return state._replace(public=with_extensions(state.public, extensions))


def test_a_site_rule_binds_moves_and_previews():
    state = joined(position(PLAIN), ShoreOnly())
    assert refusal(after, state, Build("homes", starred(PLAIN))).code is Refusal.NO_PLACE_SUITS
    everywhere = previews(position(PLAIN).public, zone())
    assert set(previews(state.public, zone())) == {area for area in everywhere if area & state.public.city.shore}


def test_each_extension_acts_at_a_scoring():
    state = joined(position("r . .", power=4), Wear(1), Wear(2))
    assert after(state, EndMilestone()).public.tracks.power == 1


def test_an_extension_can_end_the_game():
    state = joined(position(PLAIN, skyline=40), OneTileEnds())
    assert after(state, Build("homes", starred(PLAIN))).public.result.won


def test_a_move_that_no_extension_takes_is_refused():
    assert refusal(after, position(), Pass()).code is Refusal.CANNOT_PASS
    assert refusal(after, position(), BigTile("pool", starred(PLAIN))).code is Refusal.NOT_ON_OFFER


def test_a_game_with_extensions_is_the_same_in_a_worker_process():
    public = new_game(PACK, Setup(GameOptions(modules=tuple(Module)), 2, "deal")).public
    assert public.extensions
    assert pickle.loads(pickle.dumps(public)) == public
