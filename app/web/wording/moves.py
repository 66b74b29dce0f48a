"""A move in a few words, for a suggestion, a vote or a list of moments."""

from collections.abc import Sequence
from typing import assert_never

from markupsafe import Markup

from app.rules.cards import Card, Cards
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Move, Pass, Policy, Swap
from app.tables.play.history import Entry
from app.tables.seats.shown_names import isolated
from app.web.jinja_tuning import gettext, ngettext
from app.web.language import _, listed
from app.web.wording.names import STAGE_NUMERALS, pack_name


def move_name(move: Move, card: Card | None, hand: Cards = ()) -> Markup:
    """`card` is the one that the move names. With the `hand`, a swap names its cards too."""
    name = pack_name(card.name) if card else ""
    match move:
        case Build() | BigTile():
            return gettext("build %(card)s", card=name)
        case Exchange():
            return gettext("exchange %(card)s", card=name)
        case Policy():
            return gettext("play %(card)s", card=name)
        case Pass():
            return gettext("pass")
        case Choose():
            return gettext("choose %(card)s", card=name) if card else gettext("send this staff")
        case Develop(board):
            return gettext("develop board %(board)s", board=board)
        case EndMilestone():
            return gettext("end the milestone")
        case Draw(pile) if pile:
            return gettext("draw from pile %(pile)s", pile=STAGE_NUMERALS[pile])
        case Draw():
            return gettext("take %(card)s", card=name)
        case Swap(cards) if cards and hand:
            return gettext("swap %(cards)s", cards=listed(pack_name(each.name) for each in hand if each.id in cards))
        case Swap(cards):
            return (
                ngettext("swap %(num)s card", "swap %(num)s cards", len(cards)) if cards else gettext("keep the hand")
            )
    assert_never(move)


def other_move_name(move: Move, card: Card | None, hand: Cards, others: Sequence[Move]) -> Markup:
    """For a move that is shown beside others. If it differs from one only in its place or its staff, it says so."""
    built = [other.card for other in others if isinstance(other, Build | BigTile)]
    if isinstance(move, Build | BigTile) and card and card.id in built:
        return gettext("build %(card)s in another place", card=pack_name(card.name))
    if isinstance(move, Choose) and not card and others:
        return gettext("send other staff")
    return move_name(move, card, hand)


def done_instead(move: Move, card: Card, is_the_same: bool, name: str) -> str:
    """A turn that went otherwise than planned. `is_the_same` says that `card` is the one that was planned."""
    if isinstance(move, Exchange):
        sentence = _("%(name)s exchanged it instead") if is_the_same else _("%(name)s exchanged %(card)s instead")
    elif isinstance(move, Policy):
        sentence = _("%(name)s played %(card)s instead")
    else:
        sentence = _("%(name)s built it, but not as planned") if is_the_same else _("%(name)s built %(card)s instead")
    return sentence % {"name": name, "card": isolated(pack_name(card.name))}


def moment_name(entry: Entry, names: Sequence[str]) -> Markup:
    """Names a move of the log that a rewind can go back to."""
    line, card = entry.line, getattr(entry.events[0], "card", None)
    return gettext("%(name)s’s move: %(move)s", name=names[line.seat], move=line.move and move_name(line.move, card))
