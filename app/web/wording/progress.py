"""The help that a win was made with."""

from collections.abc import Iterable

from app.store.records import Help
from app.web.language import N_, _, listed

HELPS = {
    Help.HINTS: N_("hints"),
    Help.BOTS: N_("bots"),
    Help.REWIND: N_("a rewind"),
    Help.KNOWN_DEAL: N_("a known deal"),
}


def won_with(helps: Iterable[Help]) -> str:
    return _("Won with help: %(helps)s") % {"helps": listed(_(HELPS[each]) for each in helps)}
