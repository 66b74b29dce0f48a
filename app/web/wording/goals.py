"""A commission's goals, in words that are made from their data."""

from app.rules.big_tiles.box import Goal, Measure, Sort
from app.rules.cards import ZONES, Bounds
from app.rules.commissions.printed import Goals, Part, Star, Tally
from app.rules.commissions.progress import PartProgress
from app.rules.results import Reason, Result
from app.web.language import N_, _, figure, listed, ngettext
from app.web.wording.modules import SORT_ICONS
from app.web.wording.names import TERMS, TILE_KINDS, Term, inline_name, term_name, verdict

# The explanation is empty where the name says all.
_COUNTED: dict[Measure | Tally, Term] = {
    Measure.TREASURY: Term("coins", N_("Treasury"), ""),
    Measure.TILES: Term("", "%(tiles)s", ""),
    Measure.IN_ONE_DISTRICT: Term("", N_("%(tiles)s in one district"), ""),
    Measure.ON_THE_SHORE: Term("waves", N_("%(tiles)s by the water"), N_("The tile must share an edge with water.")),
    Measure.DISTRICTS_WITH: Term("", N_("Districts with %(kinds)s"), ""),
    Measure.DIFFERENT_SERVICES: Term("cross", N_("Different services"), ""),
    Measure.STAGE_THREE: Term("building-2", N_("Tiles of stage III"), ""),
    Tally.SCORE: Term(
        "building-2",
        N_("Final score"),
        N_("It is shown as if the game ended now, so it counts happiness, shortages, nuisances and any promises."),
    ),
    Tally.TURNS: Term("hourglass", N_("Turns taken"), ""),
    Tally.REWARDS: Term("check", N_("Rewards earned"), N_("Each zone that is built with its reward counts.")),
    Tally.MISSED_REWARDS: Term("x", N_("Rewards missed"), N_("Each zone that is built without its reward counts.")),
    Tally.POLICIES: Term("scroll-text", N_("Policies played"), ""),
    Tally.FREE_CELLS: Term("land-plot", N_("Free cells"), ""),
    Tally.VOTES: Term("vote", N_("Votes"), N_("Staff and promises bring them.")),
    Tally.PROMISES_KEPT: Term("stamp", N_("Promises kept"), ""),
    Tally.GARDENS: Term("sprout", N_("Gardens"), N_("Gardens that share an edge are one.")),
    Tally.NOISE: Term("plane", N_("Noise"), N_("Each cell of homes or shops that touches the airport counts.")),
}

_SORTS = {
    Sort.PALACE: N_("Palaces"),
    Sort.LEISURE: N_("Leisure buildings"),
    Sort.GREEN_PLOT: N_("Green plots"),
    Sort.STATUE: N_("Statues"),
    Sort.TRAM: N_("Tram station"),
    Sort.CITY_HALL: N_("City hall"),
    Sort.BANK: N_("Bank"),
    Sort.AIRPORT: N_("Airport"),
    Sort.WAREHOUSE: N_("Warehouse"),
    Sort.RECYCLING: N_("Recycling plant"),
    Sort.RESIDENCE: N_("Grand residence"),
}


def part_name(part: Part) -> str:
    """What is counted, as a heading."""
    if not isinstance(part, Goal):
        return _(_COUNTED[part.measure].name)
    if part.track is not None:
        return term_name(part.track.key)
    if part.sort:
        return _(_SORTS[part.sort])
    tiles = _("zones") if set(part.kinds) == set(ZONES) else listed(_(TILE_KINDS[kind][1]) for kind in part.kinds)
    name = _(_COUNTED[part.measure].name) % {"tiles": tiles, "kinds": listed(map(inline_name, part.kinds))}
    return name[:1].upper() + name[1:]


def progress_name(progress: PartProgress) -> str:
    """A track or the treasury shows another figure beside the goals if the scoring would change it."""
    part, name = progress.part, part_name(progress.part)
    is_shown_twice = part.measure in (Measure.TRACK, Measure.TREASURY) and progress.value != progress.unscored
    return _("%(name)s after scoring") % {"name": name} if is_shown_twice else name


def part_icon(part: Part) -> str:
    if not isinstance(part, Goal):
        return _COUNTED[part.measure].icon
    if part.track is not None:
        return TERMS[part.track.key].icon
    return SORT_ICONS[part.sort] if part.sort else _COUNTED[part.measure].icon or TERMS[part.kinds[0]].icon


def part_note(part: Part) -> str:
    note = _COUNTED[part.measure].explanation if part.measure in _COUNTED else ""
    return note and _(note)


def bounds_in_short(bounds: Bounds) -> str:
    """This follows the figure that the city has reached, as in 2/3."""
    low, high = bounds.min, bounds.max
    if low is None:
        return "/" + _("max %(max)s") % {"max": figure(high or 0)}
    return f"/{figure(low)}" if high in (None, low) else f"/{figure(low)}…{figure(high or 0)}"


def bounds_text(bounds: Bounds) -> str:
    low, high = bounds.min, bounds.max
    figures = {"min": figure(low or 0), "max": figure(high or 0)}
    if low is None or high is None:
        return (_("at most %(max)s") if low is None else _("at least %(min)s")) % figures
    return (_("exactly %(min)s") if low == high else _("from %(min)s to %(max)s")) % figures


def part_text(part: Part) -> str:
    return _("%(what)s: %(bounds)s") % {"what": part_name(part), "bounds": bounds_text(part.bounds)}


def shortfall(part: Part, value: int) -> str:
    sentence = _("%(what)s: %(value)s, and the goal was %(bounds)s.")
    return sentence % {"what": part_name(part), "value": figure(value), "bounds": bounds_text(part.bounds)}


def star_text(star: Star) -> str:
    return " · ".join(map(part_text, star))


def is_goal_missed(result: Result) -> bool:
    """Whether a commission was lost by its goal, and not in one of the ways that lose any game."""
    return result.stars == 0 and (result.rating is not None or result.reason is Reason.GOAL_MISSED)


def result_name(result: Result) -> str:
    """A commission that was judged is named after its goal, because its rating does not say whether it was won."""
    if result.stars or is_goal_missed(result):
        return verdict(None, Reason.GOAL_MET if result.stars else Reason.GOAL_MISSED)
    return verdict(result.rating, result.reason)


def when_judged(goals: Goals) -> list[str]:
    """The sentences that say how a commission ends."""
    if goals.is_race:
        lines = [_("The game ends as soon as the first goal is met, so earn the other stars before it.")]
    else:
        lines = [_("The goals are judged after the final scoring.")]
    if goals.turns:
        sentence = ngettext(
            "You have %(count)s turn. Then the final scoring is held, however the map looks.",
            "You have %(count)s turns between you. Then the final scoring is held, however the map looks.",
            goals.turns,
        )
        lines.append(sentence % {"count": goals.turns})
    return lines
