"""What one viewer may do with the move that is due, and the attributes of the buttons that do it."""

from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup, escape

from app.rules.moves import Move
from app.store.moves_json import write_move
from app.web.templating import posting
from app.web.views.table_view import TableView

# A draw or a board is the same move in every game.
_written = lru_cache(maxsize=256)(write_move)


class Mover(NamedTuple):
    game_url: str
    version: int
    may_act: bool
    is_seated: bool

    def playing(self, move: Move) -> Markup:
        """The attributes of a button that makes the move."""
        return Markup(f"{posting(f'{self.game_url}/moves', version=self.version, move=_written(move))} data-move")

    def quoting(self, move: Move) -> Markup:
        """The attributes of a button that shows the move first, to be confirmed or suggested."""
        return Markup(f'data-quote="{escape(_written(move))}"' if self.is_seated else "disabled")

    def choosing(self, move: Move) -> Markup:
        """The active player's button makes the move. Anyone else's shows the move first, so they can suggest it."""
        return self.playing(move) if self.may_act else self.quoting(move)


def mover_of(view: TableView) -> Mover:
    return Mover(view.game_url, view.version, view.may_act, bool(view.mine))
