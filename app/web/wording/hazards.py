"""The warning before a move that loses the game or may lose it, and the words for a dead end."""

from collections.abc import Sequence

from app.rules.cards import Cards, Kind
from app.rules.city import City
from app.rules.dead_ends import dead_ends_after, dead_ends_in_pile, dead_ends_on_board
from app.rules.hazards import DeadEnd, Hazard, Loses, NoRoom
from app.rules.moves import Develop, Draw, Move
from app.rules.previews import hazard_of
from app.rules.results import Reason
from app.rules.state import Public
from app.web.language import N_, _, figure, listed, ngettext
from app.web.wording.goals import is_goal_missed
from app.web.wording.levels import source_name
from app.web.wording.names import pack_name

_LOSSES = {
    Reason.PILES_EMPTY: N_("This loses the game: the piles ran out before the grand residence was built."),
    Reason.BANKRUPT: N_("This loses the game: the treasury could not pay."),
    Reason.STUCK: N_("This loses the game: there would be no move left."),
    Reason.UNHAPPY: N_("This loses the game: happiness would fall to −5."),
    Reason.SKYLINE: N_("This loses the game: the skyline would fall to −10."),
}


def warning_about(public: Public, move: Move, names: Sequence[str]) -> str | None:
    """The warning before a legal move that places no tile. Raises `IllegalMove`, except for a draw from a pile."""
    if isinstance(move, Draw) and move.pile is not None:
        return _before_drawing(public, move.pile)
    if hazard := hazard_of(public, move):
        return warning(hazard, public.city, names)
    if isinstance(move, Develop):
        found = dead_ends_on_board(public, move)
        sentence = _("With this board, a district would have no room for the tiles that it needs.")
        return _with_outlook(found[0], sentence, has_come=False) if found else None
    return " ".join(dead_end_words(dead_ends_after(public, move), has_come=False)) or None


def _before_drawing(public: Public, pile: int) -> str | None:
    sentence = _("This may draw %(card)s, 1 of the pile’s %(count)s cards: %(dead_end)s")
    warnings = [
        sentence
        % {
            "card": pack_name(card.name),
            "count": len(public.piles[pile - 1]),
            "dead_end": " ".join(dead_end_words([each._replace(closed_by=()) for each in found], has_come=False)),
        }
        for card, found in dead_ends_in_pile(public, pile)
    ]
    return " ".join(warnings) or None


def warning(hazard: Hazard, city: City, names: Sequence[str]) -> str:
    match hazard:
        case Loses(result) if is_goal_missed(result):
            return _("This loses the game: the goal would be missed.")
        case Loses(result) if result.rating:
            sentence = _("This loses the game: the score would be %(score)s, and %(goal)s wins.")
            return sentence % {"score": figure(result.score), "goal": result.winning_score}
        case Loses(result):
            return _(_LOSSES[result.reason])
        case DeadEnd(seat, certain=True):
            sentence = _("This loses the game: %(name)s could neither play a card nor pay for an exchange.")
            return sentence % {"name": names[seat]}
        case DeadEnd(seat):
            sentence = _(
                "Unless %(name)s draws a card that can be played, this loses the game: no money is left for "
                "an exchange."
            )
            return sentence % {"name": names[seat]}
        case NoRoom():
            return dead_end_words([hazard], has_come=False)[0]


def dead_end_words(found: Sequence[NoRoom], has_come: bool) -> list[str]:
    """Dead ends that differ only in their district are named together. A move would bring those that have not come."""
    alike: dict[NoRoom, tuple[int, ...]] = {}
    for each in found:
        key = each if each.is_contested else each._replace(districts=())
        alike[key] = alike.get(key, ()) + each.districts
    return [
        _with_outlook(each, _lack(each, len(numbers), has_come) % {"numbers": _numbers(numbers)}, has_come)
        for each, numbers in alike.items()
    ]


def _numbers(districts: Sequence[int]) -> str:
    return listed(index + 1 for index in sorted(districts))


def _lack(dead_end: NoRoom, count: int, has_come: bool) -> str:
    if dead_end.is_contested and has_come:
        return _("Too few tiles that fit are left for Districts %(numbers)s.")
    if dead_end.is_contested:
        return ngettext(
            "District %(numbers)s would have room only for tiles that other districts need.",
            "Too few tiles that fit would be left for Districts %(numbers)s.",
            count,
        )
    if dead_end.tiles == 1 and has_come:
        return ngettext(
            "District %(numbers)s has no room for any tile that is left.",
            "Districts %(numbers)s have no room for any tile that is left.",
            count,
        )
    if dead_end.tiles == 1:
        return ngettext(
            "District %(numbers)s would have no room for any tile that is left.",
            "Districts %(numbers)s would have no room for any tile that is left.",
            count,
        )
    if has_come:
        return ngettext(
            "District %(numbers)s has no room left for the two tiles that it needs by the end.",
            "Districts %(numbers)s have no room left for the two tiles that each needs by the end.",
            count,
        )
    return ngettext(
        "District %(numbers)s would have no room left for the two tiles that it needs by the end.",
        "Districts %(numbers)s would have no room left for the two tiles that each needs by the end.",
        count,
    )


def _with_outlook(dead_end: NoRoom, lack: str, has_come: bool) -> str:
    """Adds the cause, and what can still be done."""
    if dead_end.closed_by:
        lack = _("%(cards)s: %(dead_end)s") % {"cards": _names(dead_end.closed_by), "dead_end": lack}
    ways = [_("other news") if card.kind is Kind.NEWS else pack_name(card.name) for card in dead_end.ways_out]
    ways += [_("land on a new board")] * dead_end.may_grow
    if dead_end.excused_by:
        outlook = _("%(cards)s lets a milestone end all the same.") % {"cards": _names(dead_end.excused_by)}
    elif ways:
        outlook = _("What could still help: %(ways)s.") % {"ways": listed(dict.fromkeys(ways), "or")}
    elif dead_end.ends_anyway:
        outlook = _("That leaves no scoring but the final one, after the last turn.")
    elif has_come:
        outlook = _("The game can now end only when the piles run out.")
    else:
        outlook = _("The game could then end only when the piles run out.")
    return f"{lack} {outlook}"


def _names(cards: Cards) -> str:
    return listed(map(source_name, cards))
