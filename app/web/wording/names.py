"""What things are called, and the icon that stands for each."""

from typing import NamedTuple

from app.rules.cards import Kind, Service
from app.rules.results import Rating, Reason
from app.rules.tracks import Track
from app.web.language import N_, _, language


class Term(NamedTuple):
    icon: str
    name: str
    explanation: str


_UTILITY = N_(
    "Zones use it and utilities supply it. Each step below 0 costs 1 happiness at every milestone, "
    "and a card that would pass the low end cannot be played."
)
_NUISANCE = N_(
    "Each step is taken off the final score. A card that would pass the high end cannot be played. "
    "Parks cut pollution, transport cuts traffic, and police cut crime."
)
_SERVICE = N_(
    "A service. Zones that ask for it earn their reward where it reaches: next door for a stage I service, "
    "its whole district for stages II and III. It never reaches across a street."
)

# The keys are those that packs and the API use.
TERMS = {
    "skyline": Term(
        "building-2",
        N_("Skyline"),
        N_(
            "Your score. Happiness is added to it at the end of each milestone. "
            "The line across it marks the final score that wins, if this game asks for one."
        ),
    ),
    "money": Term(
        "coins",
        N_("Treasury"),
        N_(
            "The money that you all share. It pays for services, utilities, boards and exchanges. "
            "If it cannot pay at the end of a milestone, the game is lost."
        ),
    ),
    Track.HAPPINESS.key: Term(
        "smile",
        N_("Happiness"),
        N_(
            "Added to the skyline at every milestone and never reset, so early happiness counts most. At −5 "
            "the game is lost."
        ),
    ),
    Track.POWER.key: Term("zap", N_("Power"), _UTILITY),
    Track.WATER.key: Term("droplet", N_("Water"), _UTILITY),
    Track.GARBAGE.key: Term("trash-2", N_("Garbage"), _UTILITY),
    Track.EMPLOYMENT.key: Term(
        "users",
        N_("Employment"),
        N_(
            "The labour on offer: homes add to it, shops and industry use it. 0 is best. "
            "Each step away from 0, either way, costs 1 money at every milestone."
        ),
    ),
    Track.POLLUTION.key: Term("cloud-fog", N_("Pollution"), _NUISANCE),
    Track.TRAFFIC.key: Term("car", N_("Traffic"), _NUISANCE),
    Track.CRIME.key: Term("siren", N_("Crime"), _NUISANCE),
    Kind.RESIDENTIAL: Term("house", N_("Residential"), N_("A zone of homes. They bring happiness and labour.")),
    Kind.COMMERCIAL: Term(
        "store", N_("Commercial"), N_("A zone of shops and offices. They bring money and use labour.")
    ),
    Kind.INDUSTRIAL: Term(
        "factory",
        N_("Industrial"),
        N_("A zone of industry. It brings money, uses labour, and often pollutes."),
    ),
    Kind.UTILITY: Term(
        "plug",
        N_("Utility"),
        N_("Supplies power or water, or takes garbage. A district takes only one utility."),
    ),
    Kind.SERVICE: Term("cross", N_("Service"), _SERVICE),
    Kind.UNIQUE: Term(
        "landmark",
        N_("Unique building"),
        N_("It is held, built and exchanged like any other card. Most give a benefit for the rest of the game."),
    ),
    Kind.ROLE: Term("id-card", N_("Role"), N_("A role applies to its owner’s moves, for the whole game.")),
    Kind.POLICY: Term(
        "scroll-text",
        N_("Policy"),
        N_(
            "It is played as the turn’s card, and builds nothing. It cannot be exchanged. One that is still held when "
            "a milestone ends is replaced, free."
        ),
    ),
    Kind.NEWS: Term("newspaper", N_("News"), N_("A drawback that starts when it is drawn. The next news replaces it.")),
    Kind.BIG_TILE: Term(
        "blocks",
        N_("Big Tile"),
        N_(
            "Building one is a turn that needs no card and draws none. A tile influences every cell that touches it "
            "by an edge or a corner, across streets too."
        ),
    ),
    Kind.PROMISE: Term("stamp", N_("Promise"), N_("A goal for the finished city. It is judged after the last bills.")),
    Kind.LEVEL: Term(
        "mountain",
        N_("Level"),
        N_("Each level adds one rule to those of the levels below it. The levels are ours, and not in the box."),
    ),
    "residence": Term(
        "crown",
        N_("Expansion victory"),
        N_(
            "Build the grand residence, a Big Tile, before the piles run out, or the game is lost. The figure is the "
            "most different services and other amenities that reach one free place for it."
        ),
    ),
    "votes": Term(
        "vote",
        N_("Votes"),
        N_("Staff and promises bring them, and they may fall below 0. At the end they are turned into points."),
    ),
    "actions": Term(
        "hammer",
        N_("Build actions"),
        N_("Big Tiles use them up. The city gets new ones at each milestone, and unused ones lapse."),
    ),
    "citizen": Term(
        "user",
        N_("Citizen"),
        N_(
            "Staffs one building as a milestone ends, and counts as employment −1 in that milestone’s bill. "
            "The building then rests: it takes no citizen at the next."
        ),
    ),
    "tourist": Term(
        "luggage",
        N_("Tourist"),
        N_("One visits at each milestone. The tourist costs nothing, and may staff a building that rests."),
    ),
    Service.HEALTH: Term("cross", N_("Health"), _SERVICE),
    Service.EDUCATION: Term("graduation-cap", N_("Education"), _SERVICE),
    Service.TRANSPORT: Term("bus", N_("Transport"), _SERVICE),
    Service.FIRE: Term("flame", N_("Fire service"), _SERVICE),
    Service.POLICE: Term("shield", N_("Police"), _SERVICE),
    Service.PARKS: Term("trees", N_("Parks"), _SERVICE),
}

# Each kind's name in the singular and in the plural.
TILE_KINDS = {
    Kind.RESIDENTIAL: (N_("residential zone"), N_("residential zones")),
    Kind.COMMERCIAL: (N_("commercial zone"), N_("commercial zones")),
    Kind.INDUSTRIAL: (N_("industrial zone"), N_("industrial zones")),
    Kind.UTILITY: (N_("utility"), N_("utilities")),
    Kind.SERVICE: (N_("service"), N_("services")),
    Kind.UNIQUE: (N_("unique building"), N_("unique buildings")),
}

STAGE_NUMERALS = {1: "I", 2: "II", 3: "III"}

_RATINGS = {
    Rating.DYING: N_("Dying city"),
    Rating.UNIMPORTANT: N_("City of no importance"),
    Rating.AMBITIOUS: N_("Ambitious city"),
    Rating.BUSY: N_("Busy city"),
    Rating.SHOWCASE: N_("Showcase city"),
    Rating.BOOM: N_("Boom city"),
    Rating.GRAND: N_("Grand city"),
    Rating.HEAVENLY: N_("Heavenly city"),
}

_REASONS = {
    Reason.FINISHED: N_("The last milestone is done"),
    Reason.PILES_EMPTY: N_("The three piles ran out"),
    Reason.RESIDENCE: N_("The grand residence is built"),
    Reason.BANKRUPT: N_("The city is bankrupt"),
    Reason.STUCK: N_("No move was left"),
    Reason.UNHAPPY: N_("Happiness fell to −5"),
    Reason.SKYLINE: N_("The skyline fell to −10"),
    Reason.ABANDONED: N_("The city was abandoned"),
    Reason.GOAL_MET: N_("The goal is met"),
    Reason.GOAL_MISSED: N_("The goal is missed"),
}


def term_name(key: str) -> str:
    return _(TERMS[key].name)


def verdict(rating: Rating | None, reason: Reason) -> str:
    """The rating, or why there is none. An expansion victory is named in place of its rating."""
    return _(_RATINGS[rating] if rating and reason is not Reason.RESIDENCE else _REASONS[reason])


def inline_name(key: str) -> str:
    """A term's name inside a sentence. German nouns keep their capital."""
    return term_name(key) if language.get().code == "de" else term_name(key).lower()


def pack_name(name: str) -> str:
    """A name from a pack is translated by its text, and stands as it is where the catalogue lacks it."""
    return _(name) if name else name
