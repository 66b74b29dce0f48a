"""What a player does during a game."""

from typing import Annotated

from fastapi import Form, Request, Response

from app.rules.moves import Choose, Swap
from app.store.moves_json import read_move, read_moves
from app.store.seen_marks import Seen
from app.tables.bots import bot_moves
from app.tables.play import chat, choices_ahead, hints, playing, suggestions, tutorial, voting
from app.tables.setup import rematches
from app.tables.setup.sequels import Sequel
from app.web.city_names import city_name
from app.web.dependencies import CurrentRoom, CurrentVisitor, rate_limits_of, registry_of
from app.web.pages.groups.access import admit_game, is_admitted_as_member
from app.web.pages.responses import Number, SeenVersion, Switch, Text, done, to_table
from app.web.rate_limits import Rate
from app.web.routing import page_router
from app.web.views.table.advice import hint_panel

router = page_router("/g/{id}")


@router.post("/moves")
async def make_move(room: CurrentRoom, visitor: CurrentVisitor, version: Number, move: Text) -> Response:
    await room.act(visitor, lambda actor: playing.play(actor, version, read_move(move)))
    return done()


@router.post("/swap")
async def choose_ahead(
    room: CurrentRoom, visitor: CurrentVisitor, seat: Number, move: Text = "", version: SeenVersion = None
) -> Response:
    """It takes the choice of a role as well as a swap."""
    sent = read_move(move) if move else None
    chosen = sent if isinstance(sent, Swap | Choose) else None
    await room.act(visitor, lambda actor: choices_ahead.choose_ahead(actor, seat, chosen, version))
    return done()


@router.post("/undo")
async def undo(room: CurrentRoom, visitor: CurrentVisitor, version: Number) -> Response:
    await room.act(visitor, lambda actor: playing.undo(actor, version))
    return done()


@router.post("/rewind")
async def ask_to_rewind(room: CurrentRoom, visitor: CurrentVisitor, version: Number, before: Number) -> Response:
    await room.act(visitor, lambda actor: voting.call_vote(actor, version, before))
    return done()


@router.post("/abandon")
async def ask_to_abandon(room: CurrentRoom, visitor: CurrentVisitor, version: Number) -> Response:
    await room.act(visitor, lambda actor: voting.call_vote(actor, version, None))
    return done()


@router.post("/vote")
async def vote(room: CurrentRoom, visitor: CurrentVisitor, vote: Text, agree: Switch) -> Response:
    if agree:
        await room.write(lambda table: voting.agree(table, visitor, vote, room.attendance))
    else:
        await room.write(lambda table: voting.refuse(table, visitor, vote))
    return done()


@router.post("/vote/go-on")
async def go_on_without_absent(room: CurrentRoom, visitor: CurrentVisitor, vote: Text) -> Response:
    await room.write(lambda table: voting.go_on_without_absent(table, visitor, vote, room.presence))
    return done()


@router.post("/suggest")
async def suggest(room: CurrentRoom, visitor: CurrentVisitor, moves: Text, version: SeenVersion = None) -> Response:
    await room.act(visitor, lambda actor: suggestions.suggest(actor, read_moves(moves), version))
    return done()


@router.post("/hint")
async def ask_for_hint(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, version: SeenVersion = None
) -> Response:
    rate_limits_of(request).spend(request.scope, Rate.HINTS)
    game, recommendation = await hints.hint(room, visitor, registry_of(request).workers, version)
    return hint_panel(game.public, recommendation, room.table.names).response()


@router.post("/bots/pause")
async def pause_bots(room: CurrentRoom, visitor: CurrentVisitor, paused: Switch) -> Response:
    await room.act(visitor, lambda actor: bot_moves.set_paused(actor, paused))
    return done()


@router.post("/chat")
async def say(request: Request, room: CurrentRoom, visitor: CurrentVisitor, text: Text = "") -> Response:
    rate_limits_of(request).spend(request.scope, Rate.CHAT)
    table = await room.act(visitor, lambda actor: chat.say(actor, text))
    # Whoever writes has read the chat up to their own message.
    registry_of(request).seen.note(room.actor(visitor), Seen(message=table.stored.messages[-1].number))
    return done()


@router.post("/tutorial/leave")
async def leave_tutorial(room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    await room.act(visitor, tutorial.leave_tutorial)
    return done()


@router.post("/rematch")
async def rematch(
    request: Request, room: CurrentRoom, visitor: CurrentVisitor, sequel: Annotated[Sequel, Form()] = Sequel.AGAIN
) -> Response:
    as_member = await is_admitted_as_member(request, visitor, room.table.details.group_id)
    next_game = await rematches.rematch(
        registry_of(request), room, visitor, city_name(), sequel, lambda: admit_game(request, as_member)
    )
    return to_table(next_game)
