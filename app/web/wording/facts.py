"""The true things that the ending says about a game."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from app.rules.cards import Card
from app.tables.facts.cards import BestPaid, CardFact, Happiest, LongestHeld
from app.tables.facts.choosing import Fact
from app.tables.facts.city import (
    CityFact,
    CleanCity,
    FirstTile,
    FullestDistrict,
    PromisesKept,
    StaffVotes,
    TopHappiness,
)
from app.tables.facts.close_calls import CloseCall, LastCards, LowHappiness, NarrowWin, TightBudget
from app.tables.facts.costs import (
    Cost,
    Dearest,
    DecidingCard,
    DecidingNuisance,
    EmploymentCost,
    ExchangesCost,
    ShortagesCost,
    WorstMilestone,
)
from app.tables.facts.leftovers import CardsLeft, LandLeft, Leftover, MoneyLeft, NeverBuilt
from app.tables.facts.teamwork import BusiestService, HandedOver, HelpedOthers, RewardRun, TeamFact
from app.web.jinja_tuning import gettext, ngettext
from app.web.language import N_, _, figure, listed
from app.web.wording.names import pack_name, term_name

_CLOSEST_CALL, _DECIDING = N_("Closest call"), N_("What decided it")

# Each type's icon and title. A test holds this complete.
HEADINGS: dict[type, tuple[str, str]] = {
    BestPaid: ("coins", N_("Best-paid card")),
    Happiest: ("smile", N_("Best-loved card")),
    LongestHeld: ("history", N_("Longest wait")),
    HelpedOthers: ("handshake", N_("Best team play")),
    HandedOver: ("arrow-left-right", N_("In better hands")),
    BusiestService: ("heart-handshake", N_("Busiest service")),
    RewardRun: ("star", N_("Longest run")),
    TightBudget: ("piggy-bank", _CLOSEST_CALL),
    LowHappiness: ("trending-down", _CLOSEST_CALL),
    NarrowWin: ("flag", _CLOSEST_CALL),
    LastCards: ("layers", _CLOSEST_CALL),
    DecidingNuisance: ("scale", _DECIDING),
    DecidingCard: ("scale", _DECIDING),
    Dearest: ("banknote", N_("Dearest tile")),
    WorstMilestone: ("trending-down", N_("Worst milestone")),
    ShortagesCost: ("plug", N_("The price of shortages")),
    EmploymentCost: ("receipt", N_("Where money went")),
    ExchangesCost: ("shuffle", N_("The price of new cards")),
    FirstTile: ("sprout", N_("How it began")),
    FullestDistrict: ("building-2", N_("Fullest district")),
    TopHappiness: ("party-popper", N_("As happy as can be")),
    CleanCity: ("leaf", N_("A spotless city")),
    PromisesKept: ("stamp", N_("True to its word")),
    StaffVotes: ("vote", N_("Hard at work")),
    NeverBuilt: ("hand", N_("Never built")),
    LandLeft: ("land-plot", N_("Room to grow")),
    MoneyLeft: ("coins", N_("Left in the treasury")),
    CardsLeft: ("layers", N_("Never drawn")),
}


class WordedFact(NamedTuple):
    icon: str
    title: str
    sentence: Markup

    @property
    def spoken(self) -> str:
        return f"{self.title}: {self.sentence.striptags()}"


def fact_words(fact: Fact, names: Sequence[str]) -> WordedFact:
    icon, title = HEADINGS[type(fact)]
    if isinstance(fact, CardFact):
        sentence = _card_fact(fact, names)
    elif isinstance(fact, TeamFact):
        sentence = _team_fact(fact, names)
    elif isinstance(fact, CloseCall):
        sentence = _close_call(fact)
    elif isinstance(fact, Cost):
        sentence = _cost(fact, names)
    elif isinstance(fact, Leftover):
        sentence = _leftover(fact, names)
    else:
        sentence = _city_fact(fact, names)
    return WordedFact(icon, _(title), sentence)


def _played(seat: int, card: Card, names: Sequence[str]) -> dict[str, str]:
    return {"who": names[seat], "card": Markup("<b>%s</b>") % pack_name(card.name)}


def _card_fact(fact: CardFact, names: Sequence[str]) -> Markup:
    played = _played(fact.seat, fact.card, names)
    match fact:
        case BestPaid():
            return gettext("%(who)s’s %(card)s brought in %(money)s money.", money=fact.money, **played)
        case Happiest():
            return gettext("%(who)s’s %(card)s brought %(happiness)s happiness.", happiness=fact.happiness, **played)
        case LongestHeld():
            return gettext("%(who)s held %(card)s for %(turns)s turns, and then built it.", turns=fact.turns, **played)


def _team_fact(fact: TeamFact, names: Sequence[str]) -> Markup:
    if isinstance(fact, RewardRun):
        return gettext("%(cards)s zones in a row earned their reward.", cards=fact.cards)
    played = _played(fact.seat, fact.card, names)
    match fact:
        case HelpedOthers():
            return ngettext(
                "%(who)s’s %(card)s helped %(others)s to a reward.",
                "%(who)s’s %(card)s helped %(others)s to %(num)s rewards.",
                fact.rewards,
                others=listed(names[seat] for seat in fact.helped),
                **played,
            )
        case BusiestService():
            return gettext("%(who)s’s %(card)s helped to earn %(rewards)s rewards.", rewards=fact.rewards, **played)
        case HandedOver():
            return gettext(
                "%(giver)s gave up %(card)s, and %(who)s earned its reward.", giver=names[fact.giver], **played
            )


def _close_call(fact: CloseCall) -> Markup:
    match fact:
        case TightBudget():
            return gettext(
                "After milestone %(number)s the cheapest board cost %(price)s, and the treasury held %(money)s.",
                number=fact.milestone,
                price=fact.price,
                money=fact.treasury,
            )
        case LowHappiness():
            return gettext(
                "Happiness sank to %(value)s in milestone %(number)s. At −5 the game is lost.",
                value=figure(fact.happiness),
                number=fact.milestone,
            )
        case NarrowWin(points_to_spare=0):
            return gettext("The city won with exactly the %(goal)s points that it needed.", goal=fact.winning_score)
        case NarrowWin(points):
            return ngettext(
                "The city won with %(num)s point to spare.", "The city won with %(num)s points to spare.", points
            )
        case LastCards(cards):
            return ngettext(
                "The grand residence was built with %(num)s card left in the piles.",
                "The grand residence was built with %(num)s cards left in the piles.",
                cards,
            )


def _cost(fact: Cost, names: Sequence[str]) -> Markup:
    match fact:
        case DecidingNuisance():
            return ngettext(
                "%(track)s cost %(num)s point, and the city was %(lacking)s short.",
                "%(track)s cost %(num)s points, and the city was %(lacking)s short.",
                fact.points,
                track=term_name(fact.track.key),
                lacking=fact.lacking,
            )
        case DecidingCard(seat, card, before):
            played = _played(seat, card, names)
            return gettext("%(who)s’s %(card)s took happiness from %(value)s to −5.", value=figure(before), **played)
        case Dearest(seat, card, money):
            return gettext("%(who)s’s %(card)s cost %(money)s money.", money=money, **_played(seat, card, names))
        case WorstMilestone(number, points):
            return ngettext(
                "Milestone %(number)s took %(num)s point off the skyline.",
                "Milestone %(number)s took %(num)s points off the skyline.",
                points,
                number=number,
            )
        case ShortagesCost():
            return gettext("Shortages took %(happiness)s happiness in all.", happiness=fact.happiness)
        case EmploymentCost():
            return gettext("The city paid %(money)s money in employment bills.", money=fact.money)
        case ExchangesCost():
            return gettext("Exchanges and swaps cost %(money)s money in all.", money=fact.money)


def _city_fact(fact: CityFact, names: Sequence[str]) -> Markup:
    match fact:
        case FirstTile():
            return gettext("The first tile was %(who)s’s %(card)s.", **_played(fact.seat, fact.card, names))
        case FullestDistrict(number, tiles, is_full=True):
            return gettext("%(tiles)s tiles fill District %(number)s to its last cell.", number=number, tiles=tiles)
        case FullestDistrict(number, tiles):
            return gettext("District %(number)s holds %(tiles)s tiles.", number=number, tiles=tiles)
        case TopHappiness():
            return gettext("Happiness reached the top of its track in milestone %(number)s.", number=fact.milestone)
        case CleanCity():
            return gettext("It ended with no pollution, no traffic and no crime.")
        case PromisesKept():
            return ngettext(
                "The city kept its promise.",
                "The city kept %(kept)s of its %(num)s promises.",
                fact.made,
                kept=fact.kept,
            )
        case StaffVotes():
            return gettext("The staff brought in %(votes)s votes.", votes=fact.votes)


def _leftover(fact: Leftover, names: Sequence[str]) -> Markup:
    match fact:
        case NeverBuilt(seat, card, money):
            played = _played(seat, card, names)
            return gettext("%(who)s still held %(card)s, with a reward of %(money)s money.", money=money, **played)
        case LandLeft(cells):
            return ngettext("%(num)s cell of land stayed empty.", "%(num)s cells of land stayed empty.", cells)
        case MoneyLeft(money):
            return gettext("The city ended with %(money)s money.", money=money)
        case CardsLeft(cards):
            return ngettext("%(num)s card stayed in the piles.", "%(num)s cards stayed in the piles.", cards)
