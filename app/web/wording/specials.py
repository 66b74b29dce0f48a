"""A special card's text, made from its clauses; and what a clause did to a move."""

from typing import Literal

from app.rules.cards import BUILDINGS, ZONES, Adjusted, Card, Kind
from app.rules.specials.clauses import LEVEL_POINTS, Clause, Gain, Point
from app.web.language import N_, _, figure, listed, ngettext, signed
from app.web.wording.levels import level_figures, level_sentence, source_name
from app.web.wording.modules import module_lines
from app.web.wording.names import STAGE_NUMERALS, TILE_KINDS, inline_name

_RULES = {
    Point.STEPS: N_("%(cards)s also bring %(track)s %(by)s."),
    Point.SPARE: N_("%(cards)s no longer make %(track)s worse."),
    Point.NO_TRACK_CONDITION: N_("%(cards)s ignore what their condition asks of the tracks."),
    Point.REACH_EVERYWHERE: N_("All %(cards)s count as reached by %(services)s."),
    Point.REACH_NOWHERE: N_("No %(cards)s count as reached by %(services)s."),
    Point.REACH_DISTRICT: N_("Stage I services reach their whole district."),
    Point.SECOND_UTILITY: N_("A utility may be the second in its district."),
    Point.OFF_SHORE: N_("%(cards)s cannot be built next to water."),
    Point.SMALL_TILE: N_("%(cards)s are built on two cells, with no tile from the supply."),
    Point.CLOSED_PILE: N_("Pile %(pile)s is closed, while another has cards."),
    Point.CLOSED_EXCHANGE: N_("No card can be taken from the exchange pile."),
    Point.OPEN_EXCHANGE: N_("Draws after a swap may take from the exchange pile."),
    Point.ONCE: N_("Once: %(gain)s."),
    Point.ON_BUILD: N_("Building %(cards)s brings %(gain)s each time."),
    Point.ON_EXCHANGE: N_("An exchange brings %(gain)s."),
    Point.ON_MILESTONE: N_("Before each scoring: %(gain)s."),
    Point.ON_DEVELOP: N_("Each new board brings %(gain)s."),
}

# The first sentence is for a figure that falls, and the second for one that rises.
_FIGURES = {
    Point.PRICE: (N_("%(cards)s cost %(count)s less."), N_("%(cards)s cost %(count)s more.")),
    Point.REWARD_MONEY: (
        N_("%(cards)s that earn money earn %(count)s less."),
        N_("%(cards)s that earn money earn %(count)s more."),
    ),
    Point.EXCHANGE_PRICE: (N_("An exchange costs %(count)s less."), N_("An exchange costs %(count)s more.")),
    Point.SWAP_PRICE: (N_("Each player’s swap costs %(count)s less."), N_("Each player’s swap costs %(count)s more.")),
    Point.SHORTAGE: (N_("Shortages take %(count)s less happiness."), N_("A scoring takes %(count)s more happiness.")),
    Point.SCORE: (N_("Each milestone scores %(count)s less."), N_("Each milestone scores %(count)s more.")),
    Point.EMPLOYMENT_BILL: (
        N_("The bill for employment is %(count)s lower."),
        N_("The bill for employment is %(count)s higher."),
    ),
    Point.BOARD_PRICE: (N_("Boards cost %(count)s less."), N_("Boards cost %(count)s more.")),
}


def _cards(kinds: tuple[Kind, ...], style: Literal["standard", "or"] = "standard") -> str:
    if set(kinds) == set(BUILDINGS):
        return _("tiles")
    if set(kinds) == set(ZONES):
        return _("zones")
    if len(kinds) > 1 and set(kinds) < set(ZONES):
        return _("%(colours)s zones") % {"colours": listed(map(inline_name, kinds), style)}
    return listed((_(TILE_KINDS[kind][1]) for kind in kinds), style)


def _services(clause: Clause) -> str:
    return listed(map(inline_name, clause.services), "or" if clause.point is Point.REACH_NOWHERE else "standard")


def gain_words(gain: Gain) -> str:
    parts = [_("%(count)s money") % {"count": signed(gain.money)}] if gain.money else []
    parts += [f"{inline_name(track.key)} {signed(steps)}" for track, steps in gain.effects]
    if gain.cards:
        parts.append(ngettext("%(count)s more card", "%(count)s more cards", gain.cards) % {"count": gain.cards})
    return listed(parts + [_("another turn")] * gain.again)


def _gain(card: Card, clause: Clause) -> str:
    gain = gain_words(clause.gain)
    if clause.per is None:
        return gain
    if card.shape:
        words = _("%(gain)s for each %(tile)s in its district, up to %(most)s times")
    else:
        words = _("%(gain)s for each %(tile)s in the city, up to %(most)s times")
    return words % {"gain": gain, "tile": _(TILE_KINDS[clause.per][0]), "most": clause.most}


def rule_sentence(clause: Clause) -> str:
    """The clause's sentence, with a placeholder for each of its `rule_figures`."""
    count = abs(clause.by)
    if clause.point in LEVEL_POINTS:
        return level_sentence(clause)
    match clause.point:
        case Point.ONCE if clause.gain == Gain(cards=clause.gain.cards):
            return _("Hold %(gain)s, for the rest of the game.")
        case Point.ZONES_NEEDED if clause.colour:
            return ngettext(
                "%(cards)s need %(count)s %(colour)s zone fewer for their reward.",
                "%(cards)s need %(count)s %(colour)s zones fewer for their reward.",
                count,
            )
        case Point.ZONES_NEEDED:
            return ngettext(
                "%(cards)s need %(count)s zone fewer of each colour for their reward.",
                "%(cards)s need %(count)s zones fewer of each colour for their reward.",
                count,
            )
        case Point.SMALLEST_TILE:
            return ngettext(
                "%(cards)s take a tile of %(count)s cell or more.",
                "%(cards)s take a tile of %(count)s cells or more.",
                count,
            )
        case Point.DISTRICTS_EXCUSED:
            return ngettext(
                "A milestone may end while %(count)s district lacks its tiles.",
                "A milestone may end while %(count)s districts lack their tiles.",
                count,
            )
    return _(_FIGURES[clause.point][clause.by > 0] if clause.point in _FIGURES else _RULES[clause.point])


def rule_figures(card: Card, clause: Clause) -> dict[str, object]:
    return {
        "cards": _cards(clause.kinds, "or" if clause.point is Point.INSPECTION else "standard"),
        "count": abs(clause.by),
        "by": signed(clause.by),
        "colour": inline_name(clause.colour) if clause.colour else "",
        "pile": STAGE_NUMERALS.get(clause.by),
        "track": "" if clause.track is None else inline_name(clause.track.key),
        "services": _services(clause),
        "gain": _gain(card, clause),
        "others": _cards(clause.away_from, "or"),
        **level_figures(clause),
    }


def rule_line(card: Card, clause: Clause) -> str:
    line = rule_sentence(clause) % rule_figures(card, clause)
    if clause.alone is not None:
        words = _("%(rule)s For a lone player, it is %(alone)s instead of %(usual)s.")
        line = words % {"rule": line, "alone": clause.alone, "usual": clause.after or clause.by}
    return line[0].upper() + line[1:]


def rule_lines(card: Card) -> list[str]:
    """The rule text of a special card, a Big Tile or a promise."""
    lines = [*module_lines(card), *(rule_line(card, clause) for clause in card.clauses)]
    return [*lines, _("Until the milestone is scored.")] if card.kind is Kind.POLICY and card.lasts else lines


_NEW_PRICE = N_("costs %(after)s instead of %(before)s")
_CHANGES = {
    Point.STEPS: N_("%(track)s %(signed_after)s instead of %(signed_before)s"),
    Point.SPARE: N_("%(track)s %(signed_after)s instead of %(signed_before)s"),
    Point.REWARD_MONEY: N_("a reward of %(after)s instead of %(before)s"),
    Point.ZONES_NEEDED: N_("needs fewer zones"),
    Point.NO_TRACK_CONDITION: N_("its reward ignores the tracks"),
    Point.REACH_EVERYWHERE: N_("reached by %(services)s anywhere"),
    Point.REACH_NOWHERE: N_("never reached by %(services)s"),
    Point.REACH_DISTRICT: N_("reaches its whole district"),
    Point.SECOND_UTILITY: N_("may be a second utility"),
    Point.OFF_SHORE: N_("kept off the shore"),
    Point.SMALLEST_TILE: N_("no smaller than %(count)s"),
    Point.SMALL_TILE: N_("a two-cell tile"),
    Point.DISTRICTS_EXCUSED: N_("%(excused)s may lack tiles"),
    Point.SHORTAGE: N_("a loss of %(after)s instead of %(before)s"),
    Point.SCORE: N_("scores %(after)s instead of %(before)s"),
}


def adjustment_words(adjusted: Adjusted) -> str:
    """What a special card changed, such as “costs 2 instead of 3: Treasurer”."""
    source, clause, before, after = adjusted
    if clause.point in (Point.CLOSED_PILE, Point.CLOSED_EXCHANGE, Point.RESTING_PILE):
        return source_name(source)
    if clause.point in LEVEL_POINTS:
        # The rule stands in brackets in a refusal, so it loses its full stop.
        rule = rule_line(source, clause).rstrip(".。")
        return _("%(source)s: %(rule)s") % {"source": source_name(source), "rule": rule}
    change = _(_CHANGES.get(clause.point, _NEW_PRICE)) % {
        "before": figure(before),
        "after": figure(after),
        "signed_before": signed(before),
        "signed_after": signed(after),
        "count": ngettext("%(count)s cell", "%(count)s cells", clause.by) % {"count": clause.by},
        "excused": ngettext("%(count)s district", "%(count)s districts", before - after) % {"count": before - after},
        "track": "" if clause.track is None else inline_name(clause.track.key),
        "services": _services(clause),
    }
    return _("%(change)s: %(source)s") % {"change": change, "source": source_name(source)}
