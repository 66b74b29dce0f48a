import unicodedata
from dataclasses import replace

import pytest

from app.packs.reading import standard_pack, standard_text
from app.rules.boards import Position
from app.rules.game_options import GameOptions
from app.rules.layouts import dealt_layout
from app.tables.errors import Problem, TableError
from app.tables.seats import seating
from app.tables.seats.permissions import Actor
from app.tables.seats.presence import Attendance
from app.tables.setup import board_layout, lobby
from app.tables.setup.create import begin, new_table
from app.tables.validation import NAME_LENGTH, clean_name


def host(table):
    return Actor(table, frozenset([0]), (Attendance.HERE,) * len(table.seats), "ann")


def problem(act, *arguments):
    with pytest.raises(TableError) as raised:
        act(*arguments)
    return raised.value.code


def free_play(to_beat=None, **options):
    table = new_table(["Ann", "Bob"], "Town", player_id="ann").with_options(
        GameOptions("free", **{"money": 8} | options)
    )
    return table.with_details(replace(table.details, to_beat=to_beat))


@pytest.mark.parametrize(
    "change",
    [
        lambda actor: lobby.set_up(actor, "Town", 12),
        lambda actor: lobby.pick_scenario(actor, "1"),
        lambda actor: lobby.switch_item(actor, "specials", "news", True),
        lambda actor: lobby.switch_item(actor, "modules", "palaces", True),
        lambda actor: lobby.set_option(actor, "mild_news", True),
        lambda actor: board_layout.draw_boards(actor, 2),
    ],
)
def test_a_score_to_beat_holds_only_for_its_own_set_up(change):
    actor = host(free_play(to_beat=40))
    scores = [begin(table).details.to_beat for table in (lobby.set_up(actor, "Renamed", 8), change(actor))]
    assert scores == [40, None]


OTHER_PACK = standard_text().replace("money = 12", "money = 10")


@pytest.mark.parametrize(
    "changes",
    [
        [(lobby.set_up, "Town", 12), (lobby.set_up, "Town", 8)],
        [(lobby.pick_scenario, "1"), (lobby.pick_scenario, "free")],
        [(lobby.switch_item, "specials", "news", True), (lobby.switch_item, "specials", "news", False)],
        [(lobby.switch_item, "modules", "palaces", True), (lobby.switch_item, "modules", "palaces", False)],
        [(board_layout.turn_board, "A")] * 4,
        [(lobby.pick_pack, OTHER_PACK), (lobby.pick_pack, standard_text())],
    ],
)
def test_a_score_to_beat_comes_back_with_its_set_up(changes):
    table = free_play(to_beat=40, layout=dealt_layout(standard_pack().boards, 6, "any"))
    for change, *arguments in changes:
        table = change(host(table), *arguments)
    assert begin(table).details.to_beat == 40


def test_another_pack_leaves_what_was_chosen_and_brings_its_own_money_otherwise():
    chosen = lobby.switch_item(host(board_layout.draw_boards(host(free_play()), 3)), "specials", "news", True)
    assert lobby.pick_pack(host(chosen), OTHER_PACK).options == chosen.options
    assert begin(lobby.pick_pack(host(free_play(money=12)), OTHER_PACK)).started.public.treasury == 10


def test_a_board_that_lies_alone_stays_where_it_is():
    table = free_play(layout=(Position("A", 0, 0, 0),))
    assert board_layout.move_board(host(table), "A", 1, 0).options.layout == table.options.layout


def test_a_seat_keeps_its_last_holder_and_takes_only_so_many():
    table = free_play()
    assert problem(seating.release, host(table), table.seats[0].id) is Problem.LAST_HOLDER
    crowded = table.with_seat(replace(table.seats[1], holders=frozenset(map(str, range(seating.HOLDERS_OF_A_SEAT)))))
    assert problem(seating.take, host(crowded), table.seats[1].id) is Problem.TOO_MANY_HOLDERS


def test_a_name_is_measured_with_its_accents_composed_but_a_heap_of_them_is_refused_as_it_comes(monkeypatch):
    assert clean_name(unicodedata.normalize("NFD", "ᾆ" * NAME_LENGTH)) == "ᾆ" * NAME_LENGTH
    with monkeypatch.context() as patched:
        patched.delattr(unicodedata, "normalize")
        assert problem(clean_name, "a" + "\u0301" * 8000 + "\u0316" * 8000) is Problem.NAME_TOO_LONG
