"""An alert in its player's language, and why one failed."""

from contextvars import Context

from app.store.alerts import Cause, Event, Failure
from app.tables.alerts.due import Alert, AlertText
from app.tables.play.proposals import PlayerRequest
from app.tables.play.waits import Wanted
from app.tables.seats.shown_names import isolated
from app.tables.table import Table
from app.web.language import ENGLISH, LANGUAGES, N_, _, language
from app.web.wording.goals import result_name

_TURNS = {
    Wanted.MOVE: N_("%(name)s, it is your turn in %(city)s."),
    Wanted.CHOICE: N_("%(name)s, you have a choice to make in %(city)s."),
    Wanted.PAUSED_BOTS: N_("%(name)s, it is a bot’s turn in %(city)s, and the bots are paused."),
}
_CAUSES = {
    Cause.STATUS: N_("The receiver answered with status %(status)s."),
    Cause.TIMEOUT: N_("The receiver did not answer in time."),
    Cause.UNREACHABLE: N_("The server could not connect to the receiver."),
    Cause.EXPIRED: N_("It could not be delivered for a day, and was dropped."),
}


def why_failed(failure: Failure) -> str:
    return _(_CAUSES[failure.cause]) % {"status": failure.status}


def _question(table: Table, names: dict[str, str]) -> str:
    vote = table.proposals.vote
    if not isinstance(vote, PlayerRequest):
        return _("%(name)s, a bot asks whether to end the milestone in %(city)s.") % names
    names = names | {"asker": table.signature(vote.proposers)}
    if vote.before is None:
        return _("%(name)s, please vote in %(city)s: %(asker)s asks to abandon the game.") % names
    return _("%(name)s, please vote in %(city)s: %(asker)s asks to go back.") % names


def _notice_of(alert: Alert, table: Table) -> AlertText:
    details = table.details
    names = {"name": table.names[alert.seat], "city": isolated(details.city)}
    player: str | None = table.seats[alert.seat].name
    if alert.wanted is None:
        result, player = table.finished, None
        title = _("You won") if result.won else _("Game lost")
        text = _("The game in %(city)s is over: %(result)s.") % (names | {"result": result_name(result)})
    elif alert.event is Event.VOTE:
        title, text = _("The table needs your answer"), _question(table, names)
    else:
        title, text = _("Your turn"), _(_TURNS[alert.wanted]) % names
    return AlertText(alert.event, title, text, f"/g/{details.id}", details.id, details.city, player)


def alert_text_in(code: str | None, subject: tuple[Alert, Table] | None) -> AlertText:
    """An alert's task is started by somebody else's request, so it does not use that request's language."""

    def worded() -> AlertText:
        language.set(LANGUAGES.get(code or "", ENGLISH))
        if subject:
            return _notice_of(*subject)
        return AlertText(Event.TEST, "Skyline Table", _("This is a test. Alerts from Skyline Table arrive here."), "/")

    return Context().run(worded)
