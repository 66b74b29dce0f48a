"""Where a card would earn its reward, what it lacks, and what a move would do to that."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.cards import Bounds, Card, Kind
from app.rules.payoff_changes import PayoffChange, PayoffChanges
from app.rules.payoffs import Lack, Prospects
from app.rules.tracks import Effects, Track
from app.tables.seats.shown_names import isolated, shortened
from app.web.language import _, listed, ngettext, signed
from app.web.wording.cards import stands
from app.web.wording.names import inline_name, pack_name, term_name

# More districts than this are counted, and not named.
MOST_NAMED = 5


def _more_zones(kind: Kind, count: int) -> str:
    words = {
        Kind.RESIDENTIAL: ngettext("%(count)s more residential", "%(count)s more residential", count),
        Kind.COMMERCIAL: ngettext("%(count)s more commercial", "%(count)s more commercial", count),
        Kind.INDUSTRIAL: ngettext("%(count)s more industrial", "%(count)s more industrial", count),
    }
    return words[kind] % {"count": count}


def _threshold(track: Track, bounds: Bounds, effects: Effects = ()) -> str:
    """A card's own effect counts first, so the track may look as if it met the condition already."""
    words = stands(track, bounds).replace(term_name(track.key), inline_name(track.key))
    steps = dict(effects).get(track)
    return _("%(needs)s after its own %(steps)s") % {"needs": words, "steps": signed(steps)} if steps else words


def _needs(card: Card, everywhere: Lack, here: Lack) -> str:
    return listed(
        [
            *(_("%(service)s (stopped for now)") % {"service": inline_name(each)} for each in everywhere.services),
            *map(inline_name, here.services),
            *(_more_zones(*each) for each in here.zones),
            *(_threshold(*each, card.effects) for each in everywhere.tracks),
        ]
    )


def _where_it_pays(found: Prospects) -> str:
    count = len(found.paying)
    if count == len(found.districts) > 1:
        return _("Pays in every district that has room.")
    if count > MOST_NAMED:
        return ngettext("Pays in %(count)s district.", "Pays in %(count)s districts.", count) % {"count": count}
    sentence = ngettext("Pays in District %(numbers)s.", "Pays in Districts %(numbers)s.", count)
    return sentence % {"numbers": listed(index + 1 for index in found.paying)}


def prospect_lines(card: Card, found: Prospects, nearest: int | None) -> list[str]:
    """`nearest` is the best of the districts where the card does not pay, if that one has any part of what it needs."""
    if not found.districts:
        return [_("No district has room for it.")]
    lines = [_where_it_pays(found)] if found.paying else []
    if nearest is not None:
        lack = found.districts[nearest]
        if lines:
            sentence = _("Elsewhere it needs %(needs)s; District %(number)s has the rest.")
        else:
            sentence = _("Needs %(needs)s; District %(number)s has the rest.")
        lines.append(sentence % {"needs": _needs(card, found.everywhere, lack), "number": nearest + 1})
    elif len(found.paying) < len(found.districts):
        lack = Lack(card.condition.from_the_map, card.condition.zones)
        sentence = _("Elsewhere it needs %(needs)s.") if lines else _("Needs %(needs)s.")
        lines.append(sentence % {"needs": _needs(card, found.everywhere, lack)})
    return lines


def card_and_holder(card: Card, holder: str) -> str:
    return _("%(card)s (%(holder)s)") % {"card": isolated(pack_name(card.name)), "holder": shortened(holder, 16)}


class ChangeLine(NamedTuple):
    unlocked: bool
    words: str


def change_lines(changes: PayoffChanges, names: Sequence[str]) -> list[ChangeLine]:
    """One line for all that is unlocked, and one for each reason why cards are spoiled."""
    groups: dict[tuple[bool, tuple[tuple[Track, Bounds], ...]], list[PayoffChange]] = {}
    for change in sorted(changes, key=lambda change: not change.unlocked):
        groups.setdefault((change.unlocked, change.tracks), []).append(change)
    lines = []
    for (unlocked, tracks), group in groups.items():
        if unlocked:
            sentence = _("Unlocks %(cards)s.")
        elif tracks:
            sentence = _("Spoils %(cards)s: needs %(needs)s.")
        else:
            sentence = _("Spoils %(cards)s: no paying place left.")
        cards = listed(card_and_holder(each.card, names[each.seat]) for each in group)
        needs = listed(_threshold(*each) for each in tracks)
        lines.append(ChangeLine(unlocked, sentence % {"cards": cards, "needs": needs}))
    return lines


class Notes(NamedTuple):
    """What a card says when it would be unlocked, and when it would be spoiled."""

    unlocked: str
    spoiled: str


def own_move_notes() -> Notes:
    return Notes(_("Your move would unlock this"), _("Your move would spoil this"))


def tried_move_notes() -> Notes:
    return Notes(_("That move would unlock this"), _("That move would spoil this"))


def plan_notes() -> Notes:
    return Notes(_("The plan would unlock this"), _("The plan would spoil this"))
