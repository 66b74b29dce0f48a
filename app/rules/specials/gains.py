"""What triggers bring."""

from app.rules.cards import Card
from app.rules.city import City
from app.rules.events import Events, Gained
from app.rules.specials.clauses import Clause, Gain, Point
from app.rules.specials.in_force import Sourced
from app.rules.state import Change, Phase, Public, Step
from app.rules.tracks import moved


def once(card: Card) -> Sourced:
    return tuple([(card, clause) for clause in card.clauses if clause.point is Point.ONCE])


def times(city: City, source: Card, clause: Clause) -> int:
    if clause.per is None:
        return 1
    home = next((tile.area for tile in city.tiles if tile.card.id == source.id), city.land)
    return min(
        clause.most, sum(district.kinds.count(clause.per) for district in city.districts if district.area & home)
    )


def collect(public: Public, seat: int, triggered: Sourced) -> Change:
    """`public` is after the seat's move, so a further draw or turn joins the steps that the move left."""
    events: Events = ()
    for source, clause in triggered:
        count, each = times(public.city, source, clause), clause.gain
        if not count:
            continue
        effects = tuple([(track, steps * count) for track, steps in each.effects])
        gain = Gain(each.money * count, effects, each.cards, each.again)
        tracks, excess = moved(public.tracks, effects, public.limits)
        public = public._replace(
            treasury=public.treasury + gain.money,
            tracks=tracks,
            skyline=public.skyline + excess,
            pending=_pending(public.pending, seat, gain),
        )
        events += (Gained(seat, source, gain, excess),)
    return public, events


def _pending(pending: tuple[Step, ...], seat: int, gain: Gain) -> tuple[Step, ...]:
    # A further draw has the limits of the one that is due.
    draw = pending[0] if pending[0].phase is Phase.DRAW else Step(seat, Phase.DRAW)
    return (*[draw] * gain.cards, *pending[:-1], Step(seat, Phase.TURN) if gain.again else pending[-1])
