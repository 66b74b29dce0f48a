"""A group's levels and records."""

from collections.abc import Sequence
from typing import NamedTuple

from app.rules.pack import Pack, Scenario
from app.store.group_results import GroupWin
from app.tables.progress import Progress, Standing, Win


class Ladder(NamedTuple):
    """The levels of one scenario that the group has won."""

    scenario_id: str
    scenario: Scenario
    won: dict[int, Standing]


class Record(NamedTuple):
    # The name of the commission or the scenario, as the pack has it.
    title: str
    level: int
    # This is None outside a commission.
    stars: int | None
    score: int
    city: str
    started_at: float
    # This is None if the game has been deleted.
    game_id: str | None


def ladders_of(pack: Pack, progress: Progress) -> list[Ladder]:
    return [Ladder(id, scenario, progress.ladder(id)) for id, scenario in pack.scenarios.items()]


def records_of(pack: Pack, progress: Progress, wins: Sequence[GroupWin]) -> list[Record]:
    """The newest comes first. A record belongs to the game that first reached it."""
    records: dict[tuple[str, int], Record] = {}
    for game, city, started_at, game_id in wins:
        played = pack.commissions.get(game.commission) if game.commission else pack.scenarios.get(game.scenario)
        standing = progress.standing_in(game)
        if played and standing and standing.record == Win.of(game):
            record = Record(played.name, game.level, game.result.stars, game.result.score, city, started_at, game_id)
            records.setdefault((game.commission or game.scenario, game.level), record)
    return list(reversed(records.values()))
