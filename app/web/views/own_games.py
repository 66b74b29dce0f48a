"""A player's games on the home page, their hidden games, and the pages that hide or delete one."""

from dataclasses import dataclass
from typing import NamedTuple

from app.rules.game_options import GameOptions
from app.store.records import Stored
from app.tables.seats.ownership import owns
from app.tables.seats.shown_names import shown_names
from app.web.urls import url
from app.web.views.game_rows import GameEntry
from app.web.views.inputs import TemplateInput

GAMES_ON_A_PAGE = 20


class PageOfGames(NamedTuple):
    rows: list[GameEntry]
    # How many games the links to the newer and the older ones skip. None leaves the link out.
    newer: int | None
    older: int | None


def page_of_games(rows: list[GameEntry], skip: int) -> PageOfGames:
    """Give it one row more than a page shows, by which it tells whether there are older ones."""
    older = skip + GAMES_ON_A_PAGE if len(rows) > GAMES_ON_A_PAGE else None
    return PageOfGames(rows[:GAMES_ON_A_PAGE], max(0, skip - GAMES_ON_A_PAGE) if skip else None, older)


class DeletionNotice(NamedTuple):
    number: int
    words: str
    at: float


class OwnGames(NamedTuple):
    # The first of the games in which others wait for this player, and the number of all such games.
    turns: list[GameEntry]
    all_turns: int
    # The games whose end the player has not seen.
    ended: list[GameEntry]
    # The latest of the running games that wait for somebody else.
    theirs: list[GameEntry]
    others: PageOfGames
    hidden: int
    deletions: list[DeletionNotice]

    @property
    def has_any(self) -> bool:
        return bool(self.turns or self.ended or self.theirs or self.others.rows or self.hidden)

    @property
    def on(self) -> list[GameOptions]:
        """The options of the games that are being played, and of the lobbies that others wait in."""
        running = [row for row in self.others.rows if row.is_started and not row.result]
        return [row.options for row in (*self.turns, *self.theirs, *running)]

    @property
    def unfinished(self) -> GameEntry | None:
        """The game to continue: the one played last, of those that wait for nobody else."""
        rows = self.others.rows if self.others.newer is None else []
        return next((row for row in rows if row.is_started and row.state and row.state.tone == "open"), None)


NO_GAMES = OwnGames([], 0, [], [], page_of_games([], 0), 0, [])


@dataclass(frozen=True)
class HiddenGamesPage(TemplateInput):
    template = "games/hidden.html"
    games: PageOfGames


@dataclass(frozen=True)
class ManagePage(TemplateInput):
    template = "games/manage.html"
    game_url: str
    row: GameEntry
    is_seated: bool
    has_company: bool
    may_delete: bool
    host_name: str
    # The player holds the host's seat, but only as a stand-in.
    stands_in: bool


def manage_page(stored: Stored, player_id: str | None, row: GameEntry, has_company: bool) -> ManagePage:
    position, host = next(((at, seat) for at, seat in enumerate(stored.seats) if seat.host), (0, stored.seats[0]))
    may_delete = owns(player_id, host)
    return ManagePage(
        game_url=url(f"/g/{row.id}"),
        row=row,
        is_seated=any(player_id in seat.holders for seat in stored.seats),
        has_company=has_company,
        may_delete=may_delete,
        host_name=row.players[position],
        stands_in=player_id in host.holders and not may_delete,
    )


@dataclass(frozen=True)
class DeletePage(TemplateInput):
    template = "games/delete.html"
    game_url: str
    city: str
    # The names of the other people who play.
    others: list[str]
    is_running: bool
    is_won: bool
    # A host who is no member is not told of the group.
    has_group: bool


def delete_page(stored: Stored, player_id: str) -> DeletePage:
    details, names = stored.details, shown_names(tuple(seat.name for seat in stored.seats))
    seats = zip(stored.seats, names, strict=True)
    return DeletePage(
        game_url=url(f"/g/{details.id}"),
        city=details.city,
        others=[name for seat, name in seats if not (seat.host or seat.is_bots_own or seat.holders == {player_id})],
        is_running=details.started_at is not None and stored.result is None,
        is_won=bool(stored.result and stored.result.won),
        has_group=stored.group is not None and player_id in stored.group.players and not details.practice,
    )
