"""A batch is the games that bots play to try one text of a draft. This holds what it asks for and what it has found."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from app.packs.reading import standard_pack
from app.rules.cards import Kind
from app.rules.game_options import GameOptions
from app.rules.pack import Pack, Scenario
from app.rules.results import Result
from app.rules.setup import Setup, cards_of
from app.simulate.summary import Tally

# Every batch plays the deals of `skyline simulate --deal trial`, so that any two can be compared game by game.
DEALS = "trial"


class Conditions(NamedTuple):
    """What is played, and by whom."""

    scenario: str
    players: int
    bot: str

    def setup(self, number: int) -> Setup:
        return Setup(GameOptions(self.scenario), self.players, f"{DEALS}-{number}")


class Status(StrEnum):
    RUNNING = auto()
    FINISHED = auto()
    STOPPED = auto()
    OUT_OF_TIME = auto()
    # With each of these, one game could not be played to its end.
    HUNG = auto()
    ENDLESS = auto()
    CRASHED = auto()


@dataclass
class Batch:
    text_hash: str
    conditions: Conditions
    scenario_name: str
    # The ids of the cards that a bot may choose to play. News is left out, because it takes effect when it is drawn.
    cards: frozenset[str]
    # The id of the scenario that the standard pack plays, and whether that has other money, boards or special cards.
    standard_scenario: str
    differs_from_standard: bool
    games: int = 0
    status: Status = Status.RUNNING
    tally: Tally = field(default_factory=Tally)
    # The standard pack's result on each deal of the tally.
    standard: list[Result] = field(default_factory=list)
    # Whether the game that is being played, or that failed, is the standard pack's.
    is_at_standard: bool = False

    @property
    def played(self) -> int:
        return len(self.tally.results)


def _most_alike(own: Scenario) -> str:
    """Returns the id of the standard scenario that is nearest in its number of boards, and then in special cards."""
    scenarios = standard_pack().scenarios

    def distance(id: str) -> tuple[int, int]:
        other = scenarios[id]
        boards, other_boards = (len(each.layout) or each.boards for each in (own, other))
        return abs(boards - other_boards), len(set(own.specials) ^ set(other.specials))

    return min(scenarios, key=distance)


def new_batch(pack: Pack, text_hash: str, conditions: Conditions) -> Batch:
    own, standard = pack.scenarios[conditions.scenario], standard_pack().scenarios
    other = conditions.scenario if conditions.scenario in standard else _most_alike(own)
    setups = {(each.money, each.layout, each.boards, frozenset(each.specials)) for each in (own, standard[other])}
    cards = frozenset(card.id for card in cards_of(pack, conditions.setup(1)) if card.kind is not Kind.NEWS)
    return Batch(text_hash, conditions, own.name, cards, other, len(setups) > 1)
