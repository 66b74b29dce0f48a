from random import Random

import pytest

from app.bots.search.random_bot import random_move
from app.store.records import LineKind
from app.tables.play.playing import log
from app.tables.play.tutorial import LessonName, lesson_in, tutorial_for


def test_following_it_teaches_each_lesson_in_sixteen_moves_and_leaves_a_sound_city():
    table, topics = tutorial_for("device", "Ann", "Town"), []
    while (lesson := lesson_in(table.started)).topic is not LessonName.DONE:
        topics.append(lesson.topic)
        table = log(table, LineKind.MOVE, 0, move=lesson.move)
    taught = "board build draw reward draw_again tracks happiness exchange milestone next_board swap"
    assert (" ".join(dict.fromkeys(topics)), len(topics)) == (taught, 16)
    assert (table.started.public.treasury >= 3, table.started.public.skyline > 0) == (True, True)


@pytest.mark.slow
def test_a_player_who_strays_is_always_given_a_legal_move_or_none():
    for seed in range(12):
        table, dice = tutorial_for("device", "Ann", "Town"), Random(seed)
        while (lesson := lesson_in(table.started)).topic not in (LessonName.DONE, LessonName.LOST):
            if lesson.move:
                assert log(table, LineKind.MOVE, 0, move=lesson.move).started.version == table.started.version + 1
            table = log(table, LineKind.MOVE, 0, move=random_move(table.started.public, dice))


def test_a_lost_tutorial_does_not_say_that_the_player_knows_the_game():
    table = log(tutorial_for("device", "Ann", "Town"), LineKind.ABANDON, 0)
    assert lesson_in(table.started).topic is LessonName.LOST
