from dataclasses import replace

import pytest

from app.rules.results import Reason, Result
from app.store.database import open_database
from app.store.files import FILE_NAME
from app.store.game_search import GameSearch, GameState, Order
from app.store.games import Store
from app.store.records import MessageKind
from app.tables.setup.create import begin, new_table

TWINS = "twin" * 3


@pytest.fixture(scope="module")
def search(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    games = [
        new_table(["Änne", "Bob"], "Köln").stored,
        begin(new_table(["Ольга"], "100% [a*]?")).with_message(MessageKind.CHAT, "Ольга", "long " * 100).stored,
        replace(begin(new_table(["小明", "Bobby"], "Ölberg")).stored, result=Result(0, None, Reason.ABANDONED)),
    ]
    ids = [TWINS + "a" * 14, TWINS + "b" * 14, "zyx234" + "c" * 20]
    with open_database(folder) as engine:
        for at, (game, id) in enumerate(zip(games, ids, strict=True)):
            Store(engine).save(None, replace(game, details=replace(game.details, id=id, created_at=at)))
        yield GameSearch(folder / FILE_NAME)


def cities(search, text="", state=None, order=Order.OLDEST, page=1, page_size=9):
    return [game.city for game in search.find(text, state, order, page, page_size).games]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ÖL", ["Köln", "Ölberg"]),
        ("a\N{COMBINING DIAERESIS}nne", ["Köln"]),
        ("ольга", ["100% [a*]?"]),
        ("明", ["Ölberg"]),
        ("bob", ["Köln", "Ölberg"]),
        ("ZYX234", ["Ölberg"]),
        ("yx234", []),
        *((sign, ["100% [a*]?"]) for sign in ("%", "*", "?", "[", "]", "[a*]")),
        *((text, []) for text in ("_", "^", "' or 1=1 --", "ß")),
    ],
)
def test_a_search_finds_cities_players_and_ids_in_either_case_and_takes_no_sign_as_a_pattern(search, text, found):
    assert cities(search, text) == found


def test_games_are_counted_filtered_ordered_and_paged(search):
    assert search.find("bob", GameState.OVER, Order.NEWEST, 1, 9).counts == {"lobby": 1, "playing": 0, "over": 1}
    assert [cities(search, state=state) for state in GameState] == [["Köln"], ["100% [a*]?"], ["Ölberg"]]
    assert cities(search, order=Order.NEWEST, page_size=2) == ["Ölberg", "100% [a*]?"]
    assert cities(search, order=Order.LARGEST, page_size=1) == ["100% [a*]?"]
    past_the_end = search.find("", None, Order.NEWEST, 10**30, 2)
    assert (past_the_end.page, past_the_end.pages, past_the_end.games[0].players) == (2, 2, ("Änne", "Bob"))


def test_the_start_of_an_id_names_a_game_only_if_it_fits_no_other(search):
    assert [game.city for game in search.with_ids_starting([TWINS, "none", "zyx", "zyx2"])] == ["Ölberg"]
