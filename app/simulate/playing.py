"""Lets a bot play every seat of many deals."""

import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from random import Random

from app.bots import BOTS, Bot
from app.rules.events import Built, Drew, NewsDrawn, PolicyPlayed, PromiseMade, PromisesOffered, RoleChosen
from app.rules.moves import Move
from app.rules.pack import Pack
from app.rules.results import Result
from app.rules.setup import Setup, new_game
from app.rules.turn import apply


@dataclass(frozen=True, slots=True)
class Record:
    """One finished game."""

    moves: tuple[Move, ...]
    result: Result
    # The milestone in which it ended, from 1.
    milestone: int
    held: frozenset[str]
    played: frozenset[str]


def play(pack: Pack, bot: Bot, setup: Setup) -> Record:
    return next(filter(None, move_by_move(pack, bot, setup)))


def move_by_move(pack: Pack, bot: Bot, setup: Setup) -> Iterator[Record | None]:
    """Yields None after each move, and at last the record."""
    state = new_game(pack, setup)
    dice = Random(setup.deal)
    held = {card.id for hand in state.public.hands for card in hand}
    held.update(card.id for step in state.public.pending for card in step.offer)
    held.update(card.id for card in state.public.big.tiles)
    moves, played = [], set()
    while (result := state.public.result) is None:
        moves.append(bot(state.public, dice))
        state, events = apply(state, moves[-1])
        for event in events:
            if isinstance(event, Drew | NewsDrawn):
                held.add(event.card.id)
            if isinstance(event, PromisesOffered):
                held.update(card.id for card in event.cards)
            if isinstance(event, Built | PolicyPlayed | RoleChosen | PromiseMade | NewsDrawn):
                played.add(event.card.id)
        yield None
    yield Record(tuple(moves), result, state.public.milestone, frozenset(held), frozenset(played))


def play_all(pack: Pack, bot: str | Bot, setups: Sequence[Setup], jobs: int) -> Iterator[Record]:
    """The games in the order of their set-ups, however many processes play them.

    The bot is a name in `BOTS`, or a function that can be pickled.
    """
    play_one = partial(_play_by_name, pack, bot) if isinstance(bot, str) else partial(play, pack, bot)
    if jobs == 1:
        yield from map(play_one, setups)
        return
    with ProcessPoolExecutor(jobs, mp_context=multiprocessing.get_context("spawn")) as pool:
        yield from pool.map(play_one, setups, chunksize=4)


def _play_by_name(pack: Pack, bot: str, setup: Setup) -> Record:
    return play(pack, BOTS[bot], setup)
