"""The text of a Big Tile and of a promise, made from their data; and what each module is about."""

from typing import NamedTuple

from app.rules.big_tiles.box import Blueprint, Goal, Measure, Module, Sort, Yield
from app.rules.cards import Card
from app.rules.refusals import Refusal
from app.web.language import N_, _, listed, ngettext
from app.web.wording.cards import stands
from app.web.wording.names import TILE_KINDS, inline_name


class About(NamedTuple):
    name: str
    picture: str
    idea: str
    rule: str


MODULES = {
    Module.PROMISES: About(
        N_("Promises"),
        "promise",
        N_("Pick a goal for the finished city."),
        N_("Keeping it earns votes, which become points. On with any module."),
    ),
    Module.PALACES: About(
        N_("Palaces"),
        "palace",
        N_("Each palace brings another promise."),
        N_("All promises earn alike, and breaking one costs nothing."),
    ),
    Module.LEISURE: About(
        N_("Leisure"),
        "pitch",
        N_("A pool, a cinema and a stadium earn votes when staffed."),
        N_("They need homes, shops and a park nearby, and no industry."),
    ),
    Module.GARDENS: About(
        N_("Gardens and tram"),
        "tram",
        N_("Join parks into gardens that clean the air and hold a statue."),
        N_("The tram brings new citizens."),
    ),
    Module.AIRPORT: About(
        N_("Airport and bank"),
        "airport",
        N_("Shops earn more, and so do a staffed bank and industry by the airport."),
        N_("Its noise pollutes where homes and shops stand."),
    ),
    Module.RECYCLING: About(
        N_("Recycling"),
        "recycling",
        N_("A staffed plant takes back a milestone’s pollution."),
        N_("It needs a grown city, and a place away from homes."),
    ),
    Module.RESIDENCE: About(
        N_("Grand residence"),
        "residence",
        N_("One large home that brings much happiness."),
        N_("It needs many amenities in one place, and no industry."),
    ),
    Module.EXPANSION_VICTORY: About(
        N_("Expansion victory"),
        "victory",
        N_("Only building the grand residence wins, whatever the score."),
        N_("There is no last milestone: build it before the piles run out."),
    ),
}

SORT_ICONS = {
    Sort.PALACE: "castle",
    Sort.LEISURE: "ticket",
    Sort.GREEN_PLOT: "sprout",
    Sort.STATUE: "award",
    Sort.TRAM: "tram-front",
    Sort.CITY_HALL: "landmark",
    Sort.BANK: "banknote",
    Sort.AIRPORT: "plane",
    Sort.WAREHOUSE: "warehouse",
    Sort.RECYCLING: "recycle",
    Sort.RESIDENCE: "house",
}

# What a Big Tile asks of its place, in few words.
NEEDS = {
    Refusal.NO_LEISURE_CELL: N_("A cell by homes, shops and a park"),
    Refusal.NEAR_INDUSTRY: N_("Away from industry"),
    Refusal.NEAR_HOMES: N_("Away from homes"),
    Refusal.NEAR_LEISURE: N_("Away from leisure"),
    Refusal.NEAR_RECYCLING: N_("Away from recycling"),
    Refusal.NOT_BY_A_GARDEN: N_("Beside a garden"),
    Refusal.TWO_STATUES: N_("One statue a garden"),
    Refusal.NOT_BY_CITY_HALL: N_("By the city hall"),
    Refusal.NOT_BY_INDUSTRY: N_("By an industrial zone"),
    Refusal.NOT_BY_AIRPORT: N_("By the airport"),
    Refusal.TOO_FEW_AMENITIES: N_("%(amenities)s different amenities"),
    Refusal.TOO_CLOSE: N_("Enough distance"),
    Refusal.DISTRICT_FULL: N_("A district that is not full"),
}

_TILES = {
    Sort.PALACE: N_("Take another promise."),
    Sort.LEISURE: N_("Staffed: %(staff)s."),
    Sort.GREEN_PLOT: N_("A park for leisure and gardens, but no parks service."),
    Sort.STATUE: N_("A garden is %(cells)s or more cells of joined parks."),
    Sort.TRAM: N_("At each milestone, a new citizen may arrive."),
    Sort.CITY_HALL: N_("The bank, a Big Tile for later, must touch it."),
    Sort.BANK: N_("Staffed: %(staff)s."),
    Sort.AIRPORT: N_("Staffed industry by it makes %(staff)s. Each cell of homes or shops by it pollutes."),
    Sort.WAREHOUSE: N_("It counts as industry."),
    Sort.RECYCLING: N_("Staffed: up to %(cleans)s off the milestone’s new pollution."),
    Sort.RESIDENCE: N_("A residential zone. Amenities are the six services, a statue and the city hall."),
}

_BIG_TILES = {
    Sort.PALACE: (N_("a palace"), N_("%(count)s palaces")),
    Sort.LEISURE: (N_("a leisure building"), N_("%(count)s leisure buildings")),
    Sort.GREEN_PLOT: (N_("a green plot"), N_("%(count)s green plots")),
    Sort.STATUE: (N_("a statue"), N_("%(count)s statues")),
    Sort.TRAM: (N_("the tram station"),),
    Sort.CITY_HALL: (N_("the city hall"),),
    Sort.BANK: (N_("the bank"),),
    Sort.AIRPORT: (N_("the airport"),),
    Sort.WAREHOUSE: (N_("the warehouse"),),
    Sort.RECYCLING: (N_("the recycling plant"),),
    Sort.RESIDENCE: (N_("the grand residence"),),
}

_GOALS = {
    Measure.TREASURY: N_("%(count)s money in the treasury"),
    Measure.TILES: N_("%(count)s %(tiles)s"),
    Measure.IN_ONE_DISTRICT: N_("%(count)s %(tiles)s in one district"),
    Measure.ON_THE_SHORE: N_("%(count)s %(tiles)s next to water"),
    Measure.DISTRICTS_WITH: N_("%(count)s districts that each hold %(kinds)s"),
    Measure.DIFFERENT_SERVICES: N_("%(count)s different services"),
    Measure.STAGE_THREE: N_("%(count)s tiles of stage III"),
}


def _yields(brings: Yield) -> str:
    words = [
        ngettext("%(count)s vote", "%(count)s votes", brings.votes) % {"count": brings.votes},
        _("%(count)s money") % {"count": brings.money},
        _("%(count)s pollution") % {"count": brings.pollution},
    ]
    return listed(each for each, count in zip(words, brings, strict=True) if count)


def _tile_line(blueprint: Blueprint) -> str:
    staff = blueprint.staff or Yield()
    return _(_TILES[blueprint.sort]) % {
        "staff": _yields(staff),
        "cleans": -staff.pollution,
        "cells": blueprint.garden_cells,
    }


def _goal(goal: Goal) -> str:
    count = goal.bounds.min or 0
    if goal.track is not None:
        return stands(goal.track, goal.bounds)
    if goal.sort:
        return _(_BIG_TILES[goal.sort][-1 if count > 1 else 0]) % {"count": count}
    tiles = listed((_(TILE_KINDS[kind][count > 1]) for kind in goal.kinds), "or")
    return _(_GOALS[goal.measure]) % {"count": count, "tiles": tiles, "kinds": listed(map(inline_name, goal.kinds))}


def module_lines(card: Card) -> list[str]:
    if card.pledge:
        return [_("At the end: %(goals)s.") % {"goals": listed(map(_goal, card.pledge.goals))}]
    return [_tile_line(card.blueprint)] if card.blueprint else []
