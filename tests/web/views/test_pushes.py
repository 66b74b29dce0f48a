"""A part is pushed only when its value has changed, so nothing that is remembered may hide a change."""

import asyncio
import re
from dataclasses import replace
from random import Random

import pytest
from markupsafe import Markup

from app.bots.search.greedy import greedy_move
from app.rules.game_options import GameOptions
from app.rules.moves import Swap
from app.store.records import LineKind, MessageKind
from app.tables.events import Listeners
from app.tables.play import suggestions
from app.tables.play.follow_ups import with_follow_ups
from app.tables.play.playing import log
from app.tables.play.voting import call_vote
from app.tables.room import Room
from app.tables.setup.create import begin, new_table
from app.tables.tokens import Visitor
from app.web.network_addresses import Address, Reach
from app.web.views.inputs import TemplateInput
from app.web.views.parts import page_parts
from app.web.views.pushes import Shown
from app.web.views.table_view import TableView, Viewer


class Page:
    """As htmx would keep it."""

    def __init__(self):
        self.parts, self._shown = {}, Shown([])

    def follow(self, view):
        self.take(self._shown.news(view))

    def take(self, push):
        for html in re.split(r"(?=<\w+\s[^<>]*hx-swap-oob)", push)[1:]:
            lines = re.findall(r'<li id="(?:line|message)-.*?</div>\s*</li>', html, re.DOTALL)
            if "beforeend:#feed" in html:
                self.parts["feed"] += lines
            else:
                name = re.search(r'id="(.*?)"', html)[1]
                self.parts[name] = lines if name == "feed" else html.strip()


def rendered_afresh(view):
    parts = page_parts(view)
    for part in (parts.for_one(view) | parts.for_all).values():
        yield part if isinstance(part, Markup) else TemplateInput.html(part)


def change(room, table):
    room._become(with_follow_ups(room.table, table))


def stir(room, dice):
    """One of the things that happen at a table, beside a move."""
    table, seat = room.table, dice.randrange(3)
    public, visitor = table.started.public, Visitor(str(seat))
    match dice.randrange(10):
        case 0:
            change(room, table.with_message(MessageKind.CHAT, "A", "Hello"))
        case 1:
            change(
                room,
                table.with_seat(replace(table.seats[seat], bot=not table.seats[seat].bot, name=f"N{dice.random()}")),
            )
        case 2:
            change(
                room,
                table.with_details(
                    replace(table.details, bots_paused=dice.random() < 0.5, play_for_absent=dice.random() < 0.5)
                ),
            )
        case 3:
            room.presence.polled(visitor, dice.random() < 0.5)
        case 4 if public.phase == "turn":
            change(room, suggestions.suggest(room.actor(visitor), (greedy_move(public),)))
        case 5 if public.phase == "swap" and seat != public.active_seat:
            change(room, table.with_proposals(replace(table.proposals, choices={seat: Swap(())})))
        case 6 if not table.proposals.vote:
            change(room, call_vote(room.actor(visitor), table.started.version, None))
        case 7 if table.started.in_force:
            change(room, log(table, LineKind.UNDO, seat, parent=table.started.in_force[-1].line.parent))
        case 8:
            room.pointers.ping(room.actor(visitor), (seat, seat))


@pytest.mark.parametrize(("scenario", "modules"), [("intro", ()), ("4", ("airport",))])
@pytest.mark.slow
def test_a_page_that_follows_the_pushes_shows_what_a_fresh_one_would(scenario, modules):
    async def follow():
        table = new_table(["A", "B", "C"], "Town", GameOptions(scenario, modules=modules), deal="pushed")
        table = table.with_seats([replace(seat, holders=frozenset([str(at)])) for at, seat in enumerate(table.seats)])
        room, dice = Room(begin(table), 0, None, Listeners()), Random(1)
        viewers = [Viewer(Visitor(device), "", Address(Reach.NO_NETWORK)) for device in ("0", "1", None)]
        pages = {viewer: Page() for viewer in viewers}

        def stale():
            for viewer, page in pages.items():
                page.follow(TableView(room, viewer))
            view = TableView(room, viewer := dice.choice(viewers))
            fresh = Page()
            fresh.take("".join(rendered_afresh(view)))
            shown, lines = pages[viewer].parts, fresh.parts.pop("feed")
            assert len(lines) >= min(view.version, 1)
            assert [line for line in shown["feed"] if line in lines] == lines
            return [name for name, html in fresh.parts.items() if shown[name] != html]

        while not (public := room.table.started.public).result:
            if dice.random() < 0.35:
                stir(room, dice)
            else:
                change(room, log(room.table, LineKind.MOVE, public.active_seat, move=greedy_move(public)))
            assert stale() == []
        return room.table.started.version

    assert asyncio.run(follow()) > 40
