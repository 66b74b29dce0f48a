"""Why the planner likes a move, in a sentence or two of the game's own figures."""

from app.bots.advice import Ground, Grounds, Motive
from app.bots.goal_keys import part_for
from app.rules.results import WINNING_SCORE
from app.web.language import N_, _, figure, ngettext
from app.web.wording.goals import part_name
from app.web.wording.names import TERMS, pack_name, term_name

# There are as many names as seats, so one is always free. A name is translated once, when the bot sits down.
BOT_NAMES = (N_("Surveyor"), N_("Architect"), N_("Engineer"), N_("Gardener"))

# The second and third best moves get these sentences too, so no sentence may say that a move is the best.
_SENTENCES = {
    Motive.EXCESS_HAPPINESS: N_("Happiness is at its top, so the skyline rises from %(before)s to %(after)s at once."),
    Motive.CLEANER: N_("%(subject)s falls from %(before)s to %(after)s, and each step costs a point at the end."),
    Motive.BALANCE: N_("%(subject)s moves from %(before)s to %(after)s, which lowers the next bill."),
    Motive.SETS_UP: N_("It lets %(subject)s earn its reward."),
    Motive.UNBLOCKS: N_("It makes %(subject)s playable."),
    Motive.CLEARS_HAND: N_("It gains little, but brings a new card and leaves %(count)s in the treasury."),
    Motive.BLOCKED_CARD: N_("It cannot be built now, and a new card takes the treasury from %(before)s to %(after)s."),
    Motive.WEAK_CARD: N_("It would do little here, and a new card takes the treasury from %(before)s to %(after)s."),
    Motive.SWAPS: N_("New cards should do more here. The treasury goes from %(before)s to %(after)s."),
    Motive.BOARD: N_("It adds %(count)s cells of land, and leaves %(after)s of the treasury’s %(before)s."),
    Motive.SCORES: N_("The skyline goes from %(before)s to %(after)s, with %(count)s money left for a new board."),
    Motive.WINS: N_("The city finishes with %(after)s points; it takes %(goal)s to win."),
    Motive.LOSES: N_("It ends the game with %(after)s points, lost. The planner sees nothing much better."),
    Motive.PILE: N_("%(after)s of %(count)s could be played now, %(before)s with a reward."),
    Motive.KEEPS: N_("Keeping the hand costs nothing: %(after)s of %(count)s can be played now."),
    Motive.POLICY: N_("%(subject)s holds until milestone %(count)s is scored."),
    Motive.ROLE_ALTERS: N_("%(subject)s improves %(after)s of the game’s %(count)s cards."),
    Motive.ROLE_SERVES: N_("%(subject)s should help over the game’s %(count)s milestones."),
    Motive.LARGER_HAND: N_("The hand grows from %(before)s cards to %(after)s."),
    Motive.GREENER: N_("It makes %(after)s cells of park in one piece, and a garden takes %(count)s."),
    Motive.LEISURE_SITE: N_("It opens a place for a leisure building."),
    Motive.OFFERS_PROMISE: N_("It brings another promise, which can only gain votes."),
    Motive.OUT_OF_THE_WAY: N_("It takes little of the room that other tiles need."),
    Motive.VICTORY: N_("The grand residence wins the game, and nothing after it can lose."),
    Motive.PROMISE: N_("%(subject)s brings %(after)s votes if it is kept, and %(before)s if not."),
    Motive.STAFF: N_("Votes go from %(before)s to %(after)s, with %(count)s money left for a new board."),
    Motive.GOAL: N_("It brings star %(count)s nearer. %(subject)s: from %(before)s to %(after)s."),
    Motive.CARD_FOR_GOAL: N_("This card can bring star %(count)s nearer (%(subject)s)."),
    Motive.STAR_LOST: N_("It gives up star %(count)s."),
    Motive.DEDUCTION: N_("The deduction for %(subject)s goes from %(before)s to %(after)s."),
    Motive.KNOWN_CARD: N_("It is a known card, while a draw from the %(count)s in the piles is blind."),
}


def _sentence(ground: Ground) -> str:
    match ground.motive:
        case Motive.HAPPINESS:
            return ngettext(
                "Happiness rises from %(before)s to %(after)s, which counts at the last scoring.",
                "Happiness rises from %(before)s to %(after)s, which counts at %(count)s scorings.",
                ground.count,
            )
        case Motive.STARS:
            return ngettext(
                "It wins the commission, with %(count)s star.",
                "It wins the commission, with %(count)s stars.",
                ground.count,
            )
        case Motive.PILE if not ground.after:
            return _("It is a draw for later: 0 of %(count)s could be played now.")
        case Motive.POLICY if not ground.count:
            return _("%(subject)s holds until the next policy is played.")
        case Motive.TAKES_STAFF:
            return ngettext(
                "%(subject)s brings work for staff at the last scoring.",
                "%(subject)s brings work for staff at %(count)s scorings.",
                ground.count,
            )
        case Motive.LASTS:
            return ngettext(
                "%(subject)s keeps working for the last milestone.",
                "%(subject)s keeps working for %(count)s milestones.",
                ground.count,
            )
        case Motive.INCOME if ground.count:
            return _("The treasury grows from %(before)s to %(after)s, and the boards to come cost %(count)s.")
        case Motive.INCOME:
            return _("The treasury grows from %(before)s to %(after)s.")
        case Motive.SUPPLY if ground.count:
            return _("%(subject)s rises from %(before)s to %(after)s, which saves %(count)s happiness at each scoring.")
        case Motive.SUPPLY:
            return _("%(subject)s rises from %(before)s to %(after)s, for the zones to come.")
        case Motive.FILLS if ground.after:
            return _("It goes where the milestone needs a tile, which leaves %(after)s to go.")
        case Motive.FILLS:
            return _("It is the last tile that the milestone needs.")
    return _(_SENTENCES[ground.motive])


def because(grounds: Grounds) -> str:
    return " ".join(
        _sentence(ground)
        % {
            "before": figure(ground.before),
            "after": figure(ground.after),
            "count": figure(ground.count),
            "subject": _subject(ground),
            # Grounds that were stored before there were levels do not hold the winning score.
            "goal": ground.count or WINNING_SCORE,
        }
        for ground in grounds
    )


def _subject(ground: Ground) -> str:
    if ground.motive in (Motive.GOAL, Motive.CARD_FOR_GOAL):
        return part_name(part_for(ground.subject))
    is_track = ground.subject in TERMS and ground.motive in (Motive.SUPPLY, Motive.CLEANER, Motive.BALANCE)
    return term_name(ground.subject) if is_track else pack_name(ground.subject)


def bot_names() -> list[str]:
    return [_(name) for name in BOT_NAMES]
