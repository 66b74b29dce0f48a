from app.bots.search.greedy import greedy_move
from app.store.records import LineKind
from app.tables.play.history import CHECKPOINT_MOVES
from app.tables.play.playing import log
from app.tables.setup.create import begin, new_table
from app.tables.table import Table
from tests.servers import Shadow, deal_that_greedy_wins


def test_every_position_is_found_again_after_going_back_to_either_side_of_a_checkpoint():
    deal = deal_that_greedy_wins(2)
    table, shadow = begin(new_table(["Ann", "Bob"], "Town", deal=deal)), Shadow(2, deal)
    shadow.play_until(lambda _: False, shadow.follow)
    for kept in (2 * CHECKPOINT_MOVES + 1, CHECKPOINT_MOVES, CHECKPOINT_MOVES - 1, 0):
        while len(table.started.in_force) < 2 * CHECKPOINT_MOVES + 2:
            table = log(table, LineKind.MOVE, 0, move=greedy_move(table.started.public))
        assert [table.started.state_after(moves) for moves in range(kept + 2)] == shadow.states[: kept + 2]
        table = log(table, LineKind.REWIND, 0, parent=table.started.in_force[kept].line.parent)
        game, publics = table.started, [state.public for state in shadow.states[: kept + 1]]
        assert (game.public, game.rewound) == (publics[-1], True)
        assert list(game.totals) == [(each.tracks, each.treasury, each.skyline) for each in publics]
        assert Table.of(table.stored).started == game
