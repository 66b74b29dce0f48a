"""Which alerts a table calls for. They follow from the table alone, so those that wait need not be stored."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from app.store.alerts import Event
from app.store.records import Seat
from app.tables.play.proposals import PlayerRequest
from app.tables.play.waits import Wanted, waits_at
from app.tables.table import Table
from app.tables.tokens import Seats, Visitor

_EVENTS = {
    Wanted.MOVE: Event.TURN,
    Wanted.CHOICE: Event.TURN,
    Wanted.PAUSED_BOTS: Event.TURN,
    Wanted.VOTE: Event.VOTE,
    Wanted.BOTS_QUESTION: Event.VOTE,
}


class Person(NamedTuple):
    """Whom an alert is for. A seat that no player holds, as in a game made through the API, has no `players`."""

    players: frozenset[str]
    seats: Seats

    def is_among(self, visitors: Collection[Visitor], table: Table) -> bool:
        return any(
            each.player in self.players if each.token is None else self.seats & table.seats_of(each)
            for each in visitors
        )


class Alert(NamedTuple):
    event: Event
    # The end is posted to the webhook once, for everybody. Every other alert is for one person.
    people: tuple[Person, ...]
    # The seat that the alert names, and what is wanted of it. Nothing is wanted at the end.
    seat: int
    wanted: Wanted | None = None
    # Tells two alerts of one event apart: a vote's id, or that the turn is a paused bot's.
    about: str = ""


class AlertText(NamedTuple):
    """An alert in words."""

    event: Event
    title: str
    text: str
    # The page to open, below the server's address.
    path: str
    game: str | None = None
    city: str | None = None
    player: str | None = None


# Words an alert in a language. Without an alert and its table, it words a test.
Wording = Callable[[str | None, tuple[Alert, Table] | None], AlertText]


def _seats_of(table: Table) -> tuple[Seat, ...]:
    """A request is answered by those who held the seats when it opened."""
    vote = table.proposals.vote
    return vote.as_opened(table.stored).seats if isinstance(vote, PlayerRequest) else table.seats


def _alerts_for(people: list[Person], table: Table) -> list[Alert]:
    if table.stored.result:
        return [Alert(Event.ENDED, (person,), min(person.seats)) for person in people]
    waits, vote, alerts = waits_at(table), table.proposals.vote, []
    for person in people:
        if wait := next((each for each in waits if each.seat in person.seats and each.wanted in _EVENTS), None):
            about = vote.id if vote else wait.wanted if wait.wanted is Wanted.PAUSED_BOTS else ""
            alerts.append(Alert(_EVENTS[wait.wanted], (person,), wait.seat, wait.wanted, about))
    return alerts


def push_alerts(table: Table) -> list[Alert]:
    """Returns at most one alert for each player. Whoever plays every seat alone misses nothing, and gets none."""
    seats = _seats_of(table)
    players = sorted({player for seat in seats for player in seat.holders})
    if len(players) == 1 and all(seat.holders and not seat.bot for seat in seats):
        return []
    people = [
        Person(frozenset([player]), Seats(at for at, seat in enumerate(seats) if player in seat.holders))
        for player in players
    ]
    return _alerts_for(people, table)


def webhook_alerts(table: Table) -> list[Alert]:
    """Seats with the same holders get one alert together. A tutorial, and a game that one player holds, get none."""
    seats = _seats_of(table)
    found = (
        Person(seat.holders, Seats(i for i, other in enumerate(seats) if other.holders == seat.holders))
        if seat.holders
        else Person(frozenset(), Seats([at]))
        for at, seat in enumerate(seats)
        if not seat.is_bots_own
    )
    people = list(dict.fromkeys(found))
    if table.details.tutorial or (len(people) == 1 and len(people[0].players) == 1):
        return []
    alerts = _alerts_for(people, table)
    return [alerts[0]._replace(people=tuple(people))] if alerts and table.stored.result else alerts


def last_change(table: Table) -> float:
    """The time of the latest stored change that can call for an alert. A change of seats leaves a message."""
    messages, vote = table.stored.messages, table.proposals.vote
    return max(
        table.stored.summary.since,
        table.details.started_at or 0,
        messages[-1].at if messages else 0,
        vote.opened_at if vote else 0,
    )


def may_change_alerts(before: Table, after: Table) -> bool:
    """Chat, suggestions and answers in a vote call for no new alert. Nor does anything after the end."""

    def position(table: Table) -> tuple[object, ...]:
        vote, stored = table.proposals.vote, table.stored
        chosen = table.proposals.choices.keys()
        return len(stored.log), stored.due, vote and vote.id, chosen, stored.seats, stored.details.bots_paused

    return before.stored.result is None and position(before) != position(after)
