"""The warning before a move that loses the game, or may lose it."""

from collections.abc import Sequence

from app.rules.city import City
from app.rules.hazards import DeadEnd, Hazard, Loses, NoRoom
from app.rules.moves import Move
from app.rules.previews import hazard_of
from app.rules.results import WINNING_SCORE, Reason
from app.rules.state import Public
from app.web.language import N_, _, figure

_LOSSES = {
    Reason.PILES_EMPTY: N_("This loses the game: the piles ran out before the grand residence was built."),
    Reason.BANKRUPT: N_("This loses the game: the treasury could not pay."),
    Reason.STUCK: N_("This loses the game: there would be no move left."),
    Reason.UNHAPPY: N_("This loses the game: happiness would fall to −5."),
    Reason.SKYLINE: N_("This loses the game: the skyline would fall to −10."),
}


def warning_about(public: Public, move: Move, names: Sequence[str]) -> str | None:
    hazard = hazard_of(public, move)
    return warning(hazard, public.city, names) if hazard else None


def warning(hazard: Hazard, city: City, names: Sequence[str]) -> str:
    match hazard:
        case Loses(result) if result.rating:
            sentence = _("This loses the game: the score would be %(score)s, and %(goal)s wins.")
            return sentence % {"score": figure(result.score), "goal": WINNING_SCORE}
        case Loses(result):
            return _(_LOSSES[result.reason])
        case DeadEnd(seat, certain=True):
            sentence = _("This loses the game: %(name)s could neither play a card nor pay for an exchange.")
            return sentence % {"name": names[seat]}
        case DeadEnd(seat):
            sentence = _(
                "Unless %(name)s draws a card that can be played, this loses the game: no money is left for "
                "an exchange."
            )
            return sentence % {"name": names[seat]}
        case NoRoom(district):
            sentence = _("District %(number)s would have no room left for the two tiles that it needs by the end.")
            return sentence % {"number": city.district_index(district) + 1}
