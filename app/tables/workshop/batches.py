"""A batch is the games that bots play to try one text of a draft. This holds what it asks for and what it has found."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from app.packs.reading import standard_pack
from app.rules.cards import Kind
from app.rules.game_options import GameOptions
from app.rules.pack import Pack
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
    # Whether the standard pack has a scenario of this id, and whether that has other money, boards or special cards.
    has_standard: bool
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


def new_batch(pack: Pack, text_hash: str, conditions: Conditions) -> Batch:
    own, standard = pack.scenarios[conditions.scenario], standard_pack().scenarios.get(conditions.scenario)
    setups = {(each.money, each.layout, each.boards, frozenset(each.specials)) for each in (own, standard or own)}
    cards = frozenset(card.id for card in cards_of(pack, conditions.setup(1)) if card.kind is not Kind.NEWS)
    return Batch(text_hash, conditions, own.name, cards, standard is not None, len(setups) > 1)
