"""What the lobby settles before the start: the scenario, its options and the boards."""

from typing import Annotated

from fastapi import Form, Response

from app.tables.setup import board_layout, lobby, new_land
from app.tables.setup.option_checks import OPTION_NAMES
from app.tables.setup.options_as_json import read_option
from app.web.dependencies import CurrentRoom, CurrentVisitor
from app.web.pages.responses import Number, Switch, Text, done
from app.web.routing import page_router

router = page_router("/g/{id}")

OptionName = Annotated[str, Form(pattern=f"^({'|'.join(OPTION_NAMES)})$")]


@router.post("/setup")
async def set_up(room: CurrentRoom, visitor: CurrentVisitor, money: Number, city: Text = "") -> Response:
    await room.act(visitor, lambda actor: lobby.set_up(actor, city, money))
    return done()


@router.post("/start")
async def start(room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    await room.act(visitor, lobby.start)
    return done()


@router.post("/options")
async def set_option(room: CurrentRoom, visitor: CurrentVisitor, name: OptionName, value: Text) -> Response:
    """Sets any option that is a single word, number or switch."""
    await room.act(visitor, lambda actor: lobby.set_option(actor, name, read_option(name, value)))
    return done()


@router.post("/scenario")
async def pick_scenario(room: CurrentRoom, visitor: CurrentVisitor, scenario: Text) -> Response:
    await room.act(visitor, lambda actor: lobby.pick_scenario(actor, scenario))
    return done()


@router.post("/specials")
async def switch_specials(room: CurrentRoom, visitor: CurrentVisitor, name: Text, on: Switch) -> Response:
    await room.act(visitor, lambda actor: lobby.switch_item(actor, "specials", name, on))
    return done()


@router.post("/modules")
async def switch_module(room: CurrentRoom, visitor: CurrentVisitor, name: Text, on: Switch) -> Response:
    await room.act(visitor, lambda actor: lobby.switch_item(actor, "modules", name, on))
    return done()


@router.post("/mild-news")
async def set_mild_news(room: CurrentRoom, visitor: CurrentVisitor, mild: Switch) -> Response:
    """For a page of an earlier release that is still open. Today's pages use `set_option`."""
    await room.act(visitor, lambda actor: lobby.set_option(actor, "mild_news", mild))
    return done()


@router.post("/boards/draw")
async def draw_boards(room: CurrentRoom, visitor: CurrentVisitor, count: Number) -> Response:
    await room.act(visitor, lambda actor: board_layout.draw_boards(actor, count))
    return done()


@router.post("/boards/shuffle")
async def shuffle_boards(room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    await room.act(visitor, board_layout.shuffle_boards)
    return done()


@router.post("/boards/other-land")
async def other_land(room: CurrentRoom, visitor: CurrentVisitor) -> Response:
    await room.act(visitor, new_land.other_land)
    return done()


@router.post("/boards/turn")
async def turn_board(room: CurrentRoom, visitor: CurrentVisitor, board: Text) -> Response:
    await room.act(visitor, lambda actor: board_layout.turn_board(actor, board))
    return done()


@router.post("/boards/move")
async def move_board(room: CurrentRoom, visitor: CurrentVisitor, board: Text, x: Number, y: Number) -> Response:
    await room.act(visitor, lambda actor: board_layout.move_board(actor, board, x, y))
    return done()
