"""Opening a new table."""

import time
from collections.abc import Sequence
from dataclasses import replace

from app.packs.reading import standard_pack, standard_text
from app.packs.releases import is_standard
from app.rules.cards import Card
from app.rules.commissions.printed import Commission
from app.rules.game_options import GameOptions
from app.rules.pack import Pack, Scenario
from app.rules.setup import HAND_SIZE, RULES_VERSION
from app.store.records import Details, Seat, Stored
from app.tables.errors import Problem, TableError
from app.tables.setup.board_layout import start_problem
from app.tables.setup.new_land import with_land_stored
from app.tables.setup.option_checks import with_all_options
from app.tables.table import Table
from app.tables.tokens import digest, new_deal, new_key
from app.tables.validation import clean_deal, clean_name

MOST_SEATS = max(HAND_SIZE)


def new_table(
    players: Sequence[str],
    city: str,
    options: GameOptions | None = None,
    *,
    player_id: str | None = None,
    deal: str = "",
    pack_text: str | None = None,
    over_days: bool = False,
) -> Table:
    """Returns a lobby in which the player holds every seat, and the first seat is the host's.

    If no options are given, it has the default ones, which have not yet been checked against the pack.
    """
    if len(players) not in HAND_SIZE:
        raise TableError(Problem.PLAYER_COUNT, count=len(players), limit=MOST_SEATS)
    text, deal = pack_text or standard_text(), clean_deal(deal)
    details = Details(
        id=new_key(),
        city=clean_name(city),
        options=GameOptions(),
        deal=deal or new_deal(),
        known_deal=bool(deal),
        rules_version=RULES_VERSION,
        pack_hash=digest(text),
        created_at=time.time(),
        invite=new_key(),
        challenge=new_key(),
        own_pack=not is_standard(text),
        over_days=over_days,
    )
    holders = frozenset([player_id] if player_id else [])
    seats = [Seat(new_key(), clean_name(name), holders, host=index == 0) for index, name in enumerate(players)]
    table = Table(Stored(details, text, tuple(seats)))
    return with_all_options(table, options) if options else table


def begin(table: Table) -> Table:
    """Deals the cards."""
    if problem := start_problem(table):
        raise problem
    table = with_land_stored(table)
    details = table.details
    to_beat = None if details.to_beat_with else details.to_beat
    # A lobby that the group had left for another game no longer leads there once it is played.
    details = replace(details, started_at=time.time(), to_beat=to_beat, to_beat_with=None, rematch_id=None)
    return Table.of(table.with_details(details).stored)


def with_tokens(table: Table) -> tuple[Table, str, list[str]]:
    """Adds a token for the whole table and one for each seat.

    Only their hashes are stored, so they are returned here.
    """
    token, seat_tokens = new_key(), [new_key() for _ in table.seats]
    seats = [replace(seat, secret_hash=digest(key)) for seat, key in zip(table.seats, seat_tokens, strict=True)]
    details = replace(table.details, token_hash=digest(token))
    return table.with_details(details).with_seats(seats), token, seat_tokens


def _next_pack(table: Table) -> Pack:
    """Today's standard pack may have more scenarios and levels than the one that the game began with."""
    return table.pack if table.details.own_pack else standard_pack()


def next_level(table: Table) -> Card | None:
    """The level above that of a game that was won. A tutorial and a commission lead to no level."""
    if not table.finished.won or table.details.tutorial or table.options.commission:
        return None
    return next(iter(_next_pack(table).levels[table.options.level :]), None)


def next_scenario(table: Table) -> tuple[str, Scenario] | None:
    pack = _next_pack(table)
    following = pack.after(table.options.scenario)
    return (following, pack.scenarios[following]) if following else None


def next_commission(table: Table) -> Commission | None:
    return _next_pack(table).commission_after(table.options.commission or "")


def same_deal(table: Table, players: Sequence[str], city: str, player_id: str | None) -> Table:
    """Returns a lobby with the same pack, options, deal and boards, which together fix the game."""
    old = table.details
    fresh = new_table(players, city, player_id=player_id, deal=old.deal, pack_text=table.stored.pack_text)
    details = replace(fresh.details, options=old.options, rules_version=old.rules_version, own_pack=old.own_pack)
    return fresh.with_details(replace(details, new_land=old.new_land))


def challenge_to(table: Table, players: Sequence[str], city: str, player_id: str | None) -> Table:
    """A commission is played for its stars, so it has no score to beat."""
    fresh, score = same_deal(table, players, city, player_id), table.finished.score
    return fresh.with_details(replace(fresh.details, to_beat=None if table.commission else score))
