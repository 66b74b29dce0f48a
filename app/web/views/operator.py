"""The operator's pages."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

from pydantic import AfterValidator, BaseModel, Field

from app.rules.results import Result
from app.settings import Settings
from app.store.alerts import Channel, Event, Failure
from app.store.backups import SPARE_BYTES
from app.store.disk_usage import BackupFile, DiskUsage
from app.store.game_search import FoundGame, GameState, Order
from app.store.maintenance import Usage
from app.tables.operator.backups import FailedBackup
from app.tables.tokens import short
from app.web.urls import url
from app.web.views.inputs import TemplateInput
from app.web.wording.alerts import why_failed

GAMES_ON_A_PAGE = 25
SEARCH_LENGTH = 200
# Whoever has a game's whole id can watch it and read its chat. So the page names a game by the start of its id: enough
# to tell it from all others, while 70 bits stay secret.
HANDLE_LENGTH = 12
# The page warns when this share of a limit is used.
NEARLY_FULL = 0.9
# A server that runs makes a backup early each day (UTC). Two more hours allow for its hourly round.
OLD_BACKUP_SECONDS = 26 * 3600


class GameQuery(BaseModel):
    """Which games the page lists. Its forms pass this on, so that the operator comes back to the same list."""

    q: Annotated[str, Field(max_length=SEARCH_LENGTH), AfterValidator(lambda text: " ".join(text.split()))] = ""
    state: GameState | None = None
    order: Order = Order.NEWEST
    page: int = Field(default=1, ge=1)

    def fields(self, **changes: object) -> dict[str, str]:
        """The values that differ from the usual ones."""
        usual = GameQuery().model_dump()
        values = self.model_dump(include=set(usual)) | changes
        return {name: str(value) for name, value in values.items() if value != usual.get(name)}

    def link(self, **changes: object) -> str:
        return url(f"/operator?{urlencode(self.fields(**changes))}".removesuffix("?")) + "#games"


class ListedGame(NamedTuple):
    handle: str
    # The start of the id that the server's log gives.
    short_id: str
    city: str
    players: tuple[str, ...]
    state: GameState
    result: Result | None
    is_tutorial: bool
    last_played: float
    bytes: int


def listed_game(game: FoundGame) -> ListedGame:
    shown = {name: value for name, value in game._asdict().items() if name != "id"}
    return ListedGame(handle=game.id[:HANDLE_LENGTH], short_id=short(game.id), **shown)


class GameList(NamedTuple):
    query: GameQuery
    counts: dict[GameState, int]
    games: list[ListedGame]
    pages: int
    # How many games the operator has just deleted, if they come from there.
    deleted: int | None
    search_length: int = SEARCH_LENGTH


class Gauge(NamedTuple):
    used: int
    limit: int

    @property
    def is_full(self) -> bool:
        return self.used >= self.limit

    @property
    def is_nearly_full(self) -> bool:
        return self.used >= self.limit * NEARLY_FULL


class Storage(NamedTuple):
    games: Gauge
    database: Gauge
    backup_bytes: int
    free_bytes: int
    has_room_for_a_backup: bool


def storage_of(usage: Usage, disk: DiskUsage, settings: Settings) -> Storage:
    return Storage(
        games=Gauge(usage.games, settings.max_games),
        database=Gauge(usage.bytes, settings.max_megabytes * 2**20),
        backup_bytes=disk.backup_bytes,
        free_bytes=disk.free_bytes,
        has_room_for_a_backup=disk.free_bytes >= usage.bytes + SPARE_BYTES,
    )


class BackupStatus(NamedTuple):
    last: BackupFile | None
    kept: int
    is_old: bool
    failure: FailedBackup | None


def backup_status(disk: DiskUsage, failure: FailedBackup | None, now: float) -> BackupStatus:
    last = next(iter(disk.daily_backups), None)
    is_old = last is not None and now - last.at > OLD_BACKUP_SECONDS
    return BackupStatus(last, len(disk.daily_backups), is_old, failure)


class AlertTest(StrEnum):
    ACCEPTED = auto()
    FAILED = auto()


class AlertStatus(NamedTuple):
    has_webhook: bool
    # Each comes with its reason in words. The newest is first.
    failures: list[tuple[Failure, str]]
    # How the test went, if the operator has just sent one, and why the latest failed test did so.
    test: AlertTest | None
    test_reason: str


def alert_status(has_webhook: bool, failures: list[Failure], test: AlertTest | None) -> AlertStatus:
    worded = [(failure, why_failed(failure)) for failure in failures]
    of_tests = (reason for each, reason in worded if (each.channel, each.event) == (Channel.WEBHOOK, Event.TEST))
    return AlertStatus(has_webhook, worded, test, next(of_tests, ""))


@dataclass(frozen=True)
class OperatorPage(TemplateInput):
    template = "operator/page.html"
    session_ends_at: float
    storage: Storage
    backups: BackupStatus
    alerts: AlertStatus
    listing: GameList


@dataclass(frozen=True)
class DeleteGamesPage(TemplateInput):
    template = "operator/delete.html"
    games: list[ListedGame]
    query: GameQuery


@dataclass(frozen=True)
class ConfirmLinkPage(TemplateInput):
    template = "operator/confirm.html"
    action: str


@dataclass(frozen=True)
class ClosedPage(TemplateInput):
    template = "operator/closed.html"
    is_link_void: bool
