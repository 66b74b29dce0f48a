"""Why the table turns a request down, apart from the rules of the game. The pages put it into words."""

from enum import StrEnum, auto


class Problem(StrEnum):
    NO_SUCH_GAME = auto()
    INVITE_VOID = auto()
    SEAT_LINK_VOID = auto()
    NO_SUCH_SEAT = auto()
    UNIDENTIFIED = auto()
    NOT_SEATED = auto()
    NOT_YOUR_TURN = auto()
    HOST_ONLY = auto()
    SEAT_IN_USE = auto()
    STALE_VERSION = auto()
    UNDO_TOO_LATE = auto()
    NOT_STARTED = auto()
    ALREADY_STARTED = auto()
    NOT_OVER = auto()
    DAMAGED = auto()
    TABLE_FULL = auto()
    LAST_SEAT = auto()
    PLAYER_COUNT = auto()
    NAME_MISSING = auto()
    NAME_TAKEN = auto()
    NAME_TOO_LONG = auto()
    DEAL_TOO_LONG = auto()
    MESSAGE_MISSING = auto()
    MESSAGE_TOO_LONG = auto()
    UNPRINTABLE = auto()
    UNKNOWN_SCENARIO = auto()
    SCENARIO_IS_FIXED = auto()
    UNKNOWN_SPECIALS = auto()
    UNKNOWN_MODULE = auto()
    NO_MODULES = auto()
    BOARD_COUNT = auto()
    UNKNOWN_BOARD = auto()
    BOARD_TWICE = auto()
    BOARDS_OVERLAP = auto()
    BOARD_APART = auto()
    EDGES_DIFFER = auto()
    TOO_MANY_BOTS = auto()
    WRONG_MONEY = auto()
    NOTHING_TO_UNDO = auto()
    UNDO_NOT_YOURS = auto()
    UNDO_AFTER_REVEAL = auto()
    NO_SUCH_MOMENT = auto()
    VOTE_RUNNING = auto()
    VOTE_OVER = auto()
    HINTS_OFF = auto()
    NO_ADVICE = auto()
    BOTS_MOVE = auto()
    NOT_SAVED = auto()
    CHALLENGE_VOID = auto()
    NO_SUCH_PACK = auto()
    FILE_TOO_SLOW = auto()
    GAME_TOO_LONG = auto()


class TableError(Exception):
    def __init__(self, code: Problem, **figures: int | str) -> None:
        # The figures are left out of its arguments, so that it can be pickled on its way from a worker.
        super().__init__(code)
        self.code = code
        self.figures = figures
