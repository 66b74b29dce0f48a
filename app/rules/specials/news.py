"""News is a drawback that starts the moment it is drawn, and lasts until the next replaces it."""

from dataclasses import replace

from app.rules.cards import Card
from app.rules.events import NewsDrawn
from app.rules.state import Change, Public


def break_news(public: Public, card: Card) -> Change:
    """The draw stays due, with the same limits. Under the milder rule, news drawn in 7.5 has no effect."""
    step = public.pending[0]
    if public.options.mild_news and step.after_milestone:
        return public, (NewsDrawn(step.seat, card, in_force=False),)
    after = public._replace(in_force=replace(public.in_force, news=(card,)))
    return after, (NewsDrawn(step.seat, card, in_force=True, replaced=public.in_force.news),)
