"""A level's name, the clauses that only a level has, and what its deductions found."""

from app.rules.cards import Card, Kind
from app.rules.events import Deducted
from app.rules.specials.clauses import Clause, Point
from app.web.language import _, listed, ngettext
from app.web.wording.names import TILE_KINDS, inline_name, pack_name


def source_name(card: Card) -> str:
    """The name of a card that changed a move. A level's name comes with its number."""
    name = pack_name(card.name)
    return _("Level %(number)s · %(name)s") % {"number": card.stage, "name": name} if card.kind is Kind.LEVEL else name


def level_sentence(clause: Clause) -> str:
    """The sentence has the placeholders that `rule_line` fills in."""
    match clause.point:
        case Point.WINNING_SCORE:
            return _("The score that wins is %(count)s higher for each board beyond the second.")
        case Point.ON_SAME_DISTRICT:
            return _("A card that is built in the same district as the latest tile brings %(gain)s.")
        case Point.RESTING_PILE:
            return ngettext(
                "A pile gives at most %(count)s card in a row, while another has cards.",
                "A pile gives at most %(count)s cards in a row, while another has cards.",
                clause.by,
            )
        case Point.KEPT_APART:
            return _("%(cards)s may not touch %(others)s, even at a corner or across a street.")
        case Point.DISTRICT_LIMIT:
            return _("A district takes at most %(count)s %(cards)s.")
        case Point.SURPLUS_LOST:
            return _("After each milestone, power, water and garbage above %(free)s fall back to %(free)s.")
        case Point.INSPECTION:
            return _("At each scoring, every district without %(cards)s costs %(points)s.")
        case Point.OVERTIME:
            return _("A milestone has time for %(after)s, and each further one costs %(points)s.")
        case Point.HELD_CARDS if clause.after:
            return _("At each scoring, %(cards)s in the hands cost %(points)s each, after the first %(free)s.")
        case Point.HELD_CARDS:
            return _("At each scoring, %(cards)s that are still in a hand cost %(points)s each.")
        case Point.WORST_NUISANCE if clause.after:
            return _(
                "At each scoring, the highest of pollution, traffic and crime costs %(points)s a step above %(free)s."
            )
        case Point.WORST_NUISANCE:
            return _("At each scoring, the highest of pollution, traffic and crime costs %(points)s a step.")
    raise ValueError(f"a special card may have a clause at {clause.point} too")


def level_figures(clause: Clause) -> dict[str, str]:
    return {
        "points": ngettext("%(num)s point", "%(num)s points", clause.by) % {"num": clause.by},
        "free": str(clause.after),
        "after": ngettext("%(num)s tile", "%(num)s tiles", clause.after) % {"num": clause.after},
    }


def tiles_of(count: int, most: int) -> str:
    return ngettext("%(count)s of %(most)s tile", "%(count)s of %(most)s tiles", most) % {"count": count, "most": most}


def _kinds(clause: Clause, is_plural: bool) -> str:
    return listed((_(TILE_KINDS[kind][is_plural]) for kind in clause.kinds), "or")


def found_by(step: Deducted) -> str:
    """What a deduction found, in a few words."""
    clause, count = step.clause, step.count
    match clause.point:
        case Point.INSPECTION:
            words = ngettext("no %(cards)s in District %(numbers)s", "no %(cards)s in Districts %(numbers)s", count)
            return words % {"cards": _kinds(clause, True), "numbers": listed(index + 1 for index in step.districts)}
        case Point.OVERTIME:
            return tiles_of(count, clause.after)
        case Point.HELD_CARDS:
            return _("%(count)s %(cards)s in hand") % {"count": count, "cards": _kinds(clause, count != 1)}
    tracks = listed(inline_name(track.key) for track in step.tracks)
    return _("%(tracks)s at %(count)s") % {"tracks": tracks, "count": count}
