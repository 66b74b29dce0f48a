"""Why a game came out as it did."""

from collections.abc import Sequence

from markupsafe import Markup

from app.rules.commissions.progress import star_progress
from app.rules.ending import turns_left
from app.rules.events import BoardDue, EmploymentCharged
from app.rules.results import Reason, Result
from app.rules.state import Public
from app.web.jinja_tuning import gettext, ngettext
from app.web.language import figure, listed
from app.web.wording.goals import is_goal_missed, shortfall


def _why_lost(result: Result, public: Public, names: Sequence[str]) -> Markup:
    if is_goal_missed(result):
        missed = [each for each in star_progress(public)[0].parts if not each.met]
        return Markup(" ").join(shortfall(each.part, each.value) for each in missed)
    if result.rating:
        return ngettext(
            "%(num)s point short of the %(goal)s that win.",
            "%(num)s points short of the %(goal)s that win.",
            result.points_short,
            goal=result.winning_score,
        )
    match public.scorings[-1].steps[-1] if result.reason is Reason.BANKRUPT else None:
        case BoardDue(price, money):
            return gettext(
                "The cheapest board cost %(price)s, and the treasury held %(money)s.", price=price, money=money
            )
        case EmploymentCharged(_, price, money):
            return gettext("Employment cost %(price)s, and the treasury held %(money)s.", price=price, money=money)
    if result.reason is Reason.STUCK:
        name = names[public.active_seat]
        return gettext("%(name)s could not play a card, pay for an exchange, or end the milestone.", name=name)
    return gettext("The game is lost, and the city has no rating.")


def explanation_of(result: Result, public: Public, city: str, names: Sequence[str]) -> list[Markup]:
    sentences = []
    if result.reason is Reason.PILES_EMPTY:
        sentences.append(gettext("The three piles ran out, which ended the game."))
    if turns_left(public) == 0 and result.reason is not Reason.RESIDENCE:
        sentences.append(gettext("That was the last turn."))
    if result.won:
        sentences.append(gettext("%(city)s is a success. Built by %(names)s.", city=city, names=listed(names)))
    else:
        sentences.append(_why_lost(result, public, names))
    if result.reason is Reason.RESIDENCE and result.stars is None:
        votes, money = figure(public.big.votes), public.treasury
        sentences.append(
            gettext("Such games rank by votes (%(votes)s), then by money (%(money)s).", votes=votes, money=money)
        )
    return sentences
