"""Positions with special cards of the standard pack in force, and short ways to try a move in them."""

from app.rules.cards import SPECIALS, Kind
from app.rules.moves import Build, EndMilestone, Policy
from app.rules.specials.in_force import InForce
from tests.tabletop import CARDS, PLAIN, after, position, starred, zone

# A milestone may end here.
SETTLED = "r r . .\n. . . ."


def under(names, drawing=PLAIN, *hands, **figures):
    """A role among the cards in force belongs to the first seat."""
    cards = [CARDS[name] for name in names.split()]
    in_force = InForce(*(tuple(card for card in cards if card.kind is kind) for kind in SPECIALS.values()))
    state = position(drawing, *hands, **figures)
    return state._replace(public=state.public._replace(in_force=in_force))


def built_under(names, card, drawing=PLAIN, **figures):
    """What players see after the seat to move builds the card on the starred cells."""
    card = CARDS.get(card, card)
    hands = [[card], [zone("other")]][:: -1 if figures.get("seat") else 1]
    return after(under(names, drawing, *hands, **figures), Build(card.id, starred(drawing))).public


def scored_under(names, drawing=SETTLED, *hands, **figures):
    return after(under(names, drawing, *hands, **figures), EndMilestone())


def enacted(name, drawing=PLAIN, **figures):
    return after(position(drawing, [CARDS[name]], [zone("other")], **figures), Policy(name))


def shop(**fields):
    return zone("shop", Kind.COMMERCIAL, **fields)


def factory(**fields):
    return zone("factory", Kind.INDUSTRIAL, **fields)


def sources(refused):
    return [each.source.id for each in refused.adjustments]
