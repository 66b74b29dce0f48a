"""What the chat says when something is done at the table."""

from markupsafe import Markup

from app.store.records import Message, MessageKind
from app.web.jinja_tuning import gettext
from app.web.language import N_

# A test holds this complete. A chat line is the only kind without a sentence, because its text is the player's own.
SENTENCES = {
    MessageKind.SEAT_OFFERED: N_("%(who)s made a link to %(name)s’s seat"),
    MessageKind.SEAT_CLAIMED: N_("%(who)s now plays the seat that was %(name)s’s"),
    MessageKind.SEAT_RENAMED: N_("%(name)s is now called %(who)s"),
    MessageKind.SEAT_TAKEN: N_("%(who)s now also plays %(name)s’s seat"),
    MessageKind.SEAT_REISSUED: N_("%(who)s removed everyone else from %(name)s’s seat"),
    MessageKind.SEAT_TO_BOT: N_("%(who)s handed %(name)s’s seat to a bot"),
    MessageKind.SEAT_FROM_BOT: N_("%(who)s took %(name)s’s seat over from the bot"),
    MessageKind.BOTS_PAUSED: N_("%(who)s paused the bots"),
    MessageKind.BOTS_RESUMED: N_("%(who)s let the bots play on"),
    MessageKind.BOT_STUCK: N_("%(who)s has no other move, so the bots are paused"),
    MessageKind.BOT_TOO_SLOW: N_("%(who)s could not work out a move in time, so the bots are paused"),
    MessageKind.DEAL_SHOWN: N_("%(who)s made a copy of the game, so its deal now counts as known"),
    MessageKind.REMATCH: N_("%(who)s set up this next game after %(city)s, which is still on your home page."),
    MessageKind.RESUMED: N_("%(who)s took the abandoned game up again, so its deal counts as known"),
    MessageKind.VOTE_WITHDRAWN: N_("%(who)s withdrew the request"),
    MessageKind.VOTE_LAPSED: N_("%(who)s’s request has lapsed, because the game moved on before all had answered"),
    MessageKind.BRANCHED: N_("Up to here, this game is a copy of %(city)s"),
    MessageKind.HINTS_ON: N_("%(who)s switched hints on"),
    MessageKind.HINTS_OFF: N_("%(who)s switched hints off"),
    MessageKind.PLAY_FOR_ABSENT_ON: N_("%(who)s let anyone play an absent player’s turn, from now on"),
    MessageKind.PLAY_FOR_ABSENT_OFF: N_("%(who)s no longer lets anyone play an absent player’s turn"),
    MessageKind.OVER_DAYS_ON: N_("%(who)s marked the game as played over days"),
    MessageKind.OVER_DAYS_OFF: N_("%(who)s said that the game is no longer played over days"),
    MessageKind.SCREEN_LINKED: N_("%(who)s made a link for a big screen"),
    MessageKind.SCREEN_REVOKED: N_("%(who)s revoked the big screen’s link"),
    MessageKind.VOTE_REFUSED: N_("%(who)s voted no, so the game goes on as it is"),
}


def message_words(message: Message, who: str) -> Markup:
    """`who` is the author's name as the page shows it."""
    if message.kind is MessageKind.SEAT_FROM_BOT and message.author == message.text:
        return gettext("%(who)s took their seat back from the bot", who=who)
    return gettext(SENTENCES[message.kind], who=who, name=message.text, city=message.text)
