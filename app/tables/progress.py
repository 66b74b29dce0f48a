"""How far a player or a group has come, which follows from the results of their games alone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from app.rules.commissions.printed import STARS, Commission
from app.rules.pack import Pack
from app.store.records import FinishedGame, Help


class Win(NamedTuple):
    # Outside a commission there are no stars.
    stars: int
    score: int
    helps: tuple[Help, ...]

    @classmethod
    def of(cls, game: FinishedGame) -> "Win":
        return cls(game.result.stars or 0, game.result.score, game.helps)


class Standing(NamedTuple):
    """The wins of one commission, or of one level of a scenario. Only a win without help is a record."""

    best: Win
    record: Win | None

    @classmethod
    def of(cls, wins: list[Win]) -> "Standing":
        """Among wins with the same stars, the one with the least help is the best."""
        best = max(wins, key=lambda win: (win.stars, -len(win.helps), win.score))
        return cls(best, max((win for win in wins if not win.helps), default=None))


class ScenarioLevel(NamedTuple):
    scenario: str
    level: int


@dataclass(frozen=True)
class Progress:
    commissions: Mapping[str, Standing] = field(default_factory=dict)
    # The level that was won most recently comes last.
    levels: Mapping[ScenarioLevel, Standing] = field(default_factory=dict)

    @classmethod
    def of(cls, games: Iterable[FinishedGame]) -> "Progress":
        """The games come in the order in which they were played."""
        commissions: dict[str, list[Win]] = {}
        levels: dict[ScenarioLevel, list[Win]] = {}
        for game in (game for game in games if game.result.won):
            win = Win.of(game)
            if game.commission:
                commissions.setdefault(game.commission, []).append(win)
            else:
                played = ScenarioLevel(game.scenario, game.level)
                levels[played] = levels.pop(played, [])
                levels[played].append(win)
        return cls(
            {id: Standing.of(wins) for id, wins in commissions.items()},
            {played: Standing.of(wins) for played, wins in levels.items()},
        )

    def standing_in(self, game: FinishedGame) -> Standing | None:
        """Returns the standing in the commission or the level that the game was played in."""
        if game.commission:
            return self.commissions.get(game.commission)
        return self.levels.get(ScenarioLevel(game.scenario, game.level))

    def stars_in(self, commission: str) -> int:
        return self.commissions[commission].best.stars if commission in self.commissions else 0

    def ladder(self, scenario: str) -> dict[int, Standing]:
        """The levels of a scenario that have been won, from the lowest."""
        return {level: standing for (id, level), standing in sorted(self.levels.items()) if id == scenario}

    def next_commission(self, pack: Pack) -> Commission | None:
        """The first that has not been won. Once all have, the first that lacks a star."""
        lacking = [each for each in pack.commissions.values() if self.stars_in(each.id) < STARS]
        return min(lacking, key=lambda each: each.id in self.commissions, default=None)

    def level_to_try(self, scenario: str) -> int:
        """One above the highest that was won. It is past the last level if that has been won."""
        return max(self.ladder(scenario), default=-1) + 1

    def next_level(self, pack: Pack) -> ScenarioLevel | None:
        """It is in the scenario of the latest win that has a level left. Until a scenario is won, none is offered."""
        offers = [ScenarioLevel(id, self.level_to_try(id)) for id, _level in reversed(list(self.levels))]
        return next((it for it in offers if it.scenario in pack.scenarios and it.level <= len(pack.levels)), None)
