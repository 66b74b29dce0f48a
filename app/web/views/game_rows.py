"""A game as a row of a list: on the home page, among the hidden games, and on a group's page."""

from typing import Literal, NamedTuple

from app.packs.reading import standard_pack
from app.rules.game_options import GameOptions
from app.rules.results import Result
from app.store.records import Listing
from app.tables.lists import ListedGame
from app.tables.play.waits import Wanted
from app.tables.seats.shown_names import shortened, shown_names
from app.web.language import N_, _, listed
from app.web.wording.names import pack_name

_ASKED_OF_YOU = {
    Wanted.MOVE: N_("Your turn"),
    Wanted.CHOICE: N_("Your choice"),
    Wanted.VOTE: N_("Your vote"),
    Wanted.BOTS_QUESTION: N_("A bot asks you"),
    Wanted.PAUSED_BOTS: N_("The bots are paused"),
}
# A row has little room, so a longer name is cut.
NAME_IN_A_STATE = 14


class GameStatus(NamedTuple):
    # "yours" means that other people wait for this player, and "open" that the player can go on whenever they like.
    tone: Literal["yours", "open", "theirs"]
    words: str


class GameEntry(NamedTuple):
    id: str
    city: str
    options: GameOptions
    # The scenario or commission, and the level.
    labels: list[str]
    players: tuple[str, ...]
    # When the game began to wait for this player, if others wait for them. Otherwise when it was last played.
    at: float
    # Exactly one of these two is set.
    state: GameStatus | None
    result: Result | None
    unread: int
    is_started: bool
    is_tutorial: bool
    is_hidden: bool


def _labels(game: Listing) -> list[str]:
    pack, options = standard_pack(), game.options
    played = pack.commissions.get(options.commission or "") or pack.scenarios.get(options.scenario)
    labels = [pack_name(played.name)] if played and not (game.own_pack or game.is_tutorial) else []
    return [*labels, _("Level %(number)s") % {"number": options.level}] if options.level else labels


def _state(listed_game: ListedGame, names: tuple[str, ...]) -> GameStatus:
    (game, involvement, waits, _unread), own = listed_game, listed_game.own_wait
    if own and involvement.has_company:
        if own.wanted is Wanted.START:
            return GameStatus(
                "yours", _("Ready to start") if own.seat in involvement.seats else _("Your seat is waiting")
            )
        return GameStatus("yours", _(_ASKED_OF_YOU[own.wanted]))
    if not game.started:
        return GameStatus("open", _("To the lobby"))
    if involvement.seats and not involvement.has_company:
        return GameStatus("open", _("Resume"))
    if not waits:
        return GameStatus("theirs", _("Under way"))
    waited_for = [shortened(names[wait.seat], NAME_IN_A_STATE) for wait in waits]
    if waits[0].wanted is Wanted.MOVE:
        return GameStatus("theirs", _("%(name)s’s turn") % {"name": waited_for[0]})
    return GameStatus("theirs", _("Waiting for %(names)s") % {"names": listed(waited_for)})


def game_row(listed_game: ListedGame) -> GameEntry:
    game, involvement, own = listed_game.game, listed_game.involvement, listed_game.own_wait
    names = shown_names(game.players)
    return GameEntry(
        id=game.id,
        city=game.city,
        options=game.options,
        labels=_labels(game),
        players=names,
        at=own.since if own and involvement.has_company else game.last_played,
        state=None if game.result else _state(listed_game, names),
        result=game.result,
        unread=listed_game.unread,
        is_started=game.started,
        is_tutorial=game.is_tutorial,
        is_hidden=involvement.hidden_at is not None,
    )
