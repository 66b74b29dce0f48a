"""What follows from a player's results: stars, records, and what is offered next."""

from app.packs.reading import standard_pack
from app.rules.results import Rating, Reason, Result
from app.store.records import FinishedGame, Help
from app.tables.progress import Progress, Win

PACK = standard_pack()
FIRST, SECOND, THIRD, *_ = PACK.commissions


def scenario(id, level, score, *helps, wins_from=31):
    return FinishedGame(id, level, None, Result(score, Rating.BUSY, Reason.FINISHED, wins_from), helps)


def commission(id, stars, *helps):
    return FinishedGame("commission", 0, id, Result(20, Rating.BUSY, Reason.FINISHED, None, stars), helps)


def test_a_win_with_help_is_progress_and_sets_no_record():
    progress = Progress.of([commission(FIRST, 1), commission(FIRST, 3, Help.HINTS), commission(SECOND, 2, Help.BOTS)])
    assert progress.commissions == {
        FIRST: (Win(3, 20, (Help.HINTS,)), Win(1, 20, ())),
        SECOND: (Win(2, 20, (Help.BOTS,)), None),
    }
    assert progress.next_commission(PACK).id == THIRD


def test_the_mark_goes_once_the_same_stars_are_won_without_help():
    progress = Progress.of([commission(FIRST, 2, Help.REWIND), commission(FIRST, 2), commission(FIRST, 1)])
    assert progress.commissions[FIRST].best == Win(2, 20, ())


def test_a_loss_is_neither_progress_nor_a_record():
    assert Progress.of([commission(FIRST, 0), scenario("3", 0, 30), scenario("3", 5, 40, wins_from=47)]) == Progress()


def test_the_first_commission_that_is_not_won_is_offered_and_then_the_first_that_lacks_a_star():
    assert Progress.of([commission(SECOND, 3)]).next_commission(PACK).id == FIRST
    played = [commission(id, 2 if id == THIRD else 3) for id in PACK.commissions]
    assert Progress.of(played).next_commission(PACK).id == THIRD
    assert Progress.of([*played, commission(THIRD, 3)]).next_commission(PACK) is None


def test_the_next_level_is_above_the_highest_won_in_the_scenario_of_the_latest_win():
    played = [scenario("3", 4, 50, Help.HINTS), scenario("1", 0, 40)]
    assert Progress().next_level(PACK) is None
    assert Progress.of(played).next_level(PACK) == ("1", 1)
    assert Progress.of([*played, scenario("3", 2, 60)]).next_level(PACK) == ("3", 5)
    assert Progress.of([*played, scenario("3", 10, 60)]).next_level(PACK) == ("1", 1)


def test_each_level_has_its_own_record():
    ladder = Progress.of(
        [scenario("3", 2, 50), scenario("3", 0, 70), scenario("3", 2, 55), scenario("1", 1, 90)]
    ).ladder("3")
    assert {level: standing.record.score for level, standing in ladder.items()} == {0: 70, 2: 55}
