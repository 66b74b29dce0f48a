"""Why a move is refused, with the rule and the figures."""

from app.rules.refusals import IllegalMove, Refusal
from app.rules.state import Phase
from app.rules.tracks import Track
from app.web.language import N_, _, figure, listed, ngettext
from app.web.wording.modules import NEEDS
from app.web.wording.names import STAGE_NUMERALS, term_name
from app.web.wording.specials import adjustment_words

_SENTENCES = {
    Refusal.GAME_OVER: N_("The game is over"),
    Refusal.MUST_END_GAME: N_("All three piles are empty, so the only move left is to end the game"),
    Refusal.CARD_NOT_HELD: N_("The player whose turn it is does not hold that card"),
    Refusal.CANNOT_AFFORD: N_("It costs %(price)s; the treasury holds %(treasury)s"),
    Refusal.TRACK_TOO_LOW: N_("%(track)s would fall to %(value)s; the track ends at %(limit)s"),
    Refusal.TRACK_TOO_HIGH: N_("%(track)s would rise to %(value)s; the track ends at %(limit)s"),
    Refusal.NO_LAND_YET: N_("A board has to be chosen first"),
    Refusal.NO_TILE_LEFT: N_("%(kind)s tiles have run out"),
    Refusal.NO_TILE_FITS: N_("No room for a tile of %(cells)s or more cells"),
    Refusal.NO_DISTRICT_FOR_UTILITY: N_("No district with room takes another utility"),
    Refusal.WRONG_SHAPE: N_("These cells are not the card’s own tile, which covers %(cells)s"),
    Refusal.SHAPE_NOT_IN_SUPPLY: N_("%(kind)s tiles of this shape are not in the supply"),
    Refusal.NOT_DEVELOPED: N_("A tile must lie wholly on developed boards"),
    Refusal.ON_WATER: N_("A tile cannot lie on water"),
    Refusal.OCCUPIED: N_("Another tile is in the way"),
    Refusal.ACROSS_STREET: N_("A tile cannot lie across a street"),
    Refusal.SECOND_UTILITY: N_("This district has a utility already, and takes no more"),
    Refusal.PILE_EMPTY: N_("Pile %(pile)s has no card to draw"),
    Refusal.NOT_ON_EXCHANGE_PILE: N_("That card is not on the exchange pile"),
    Refusal.JUST_PUT_DOWN: N_("The card that was just put down cannot be taken back"),
    Refusal.STAGE_PILES_ONLY: N_("Swapped cards are replaced from the stage piles, not from the exchange pile"),
    Refusal.CARD_NAMED_TWICE: N_("A swap names each card once"),
    Refusal.TOO_FEW_TO_DRAW: N_("The piles hold too few cards to replace %(count)s: only %(left)s"),
    Refusal.NO_SUCH_BOARD: N_("This game has no board “%(board)s”"),
    Refusal.ALREADY_DEVELOPED: N_("Board %(board)s is developed already"),
    Refusal.BOARD_NOT_ADJACENT: N_("Board %(board)s shares no edge with a developed board"),
    Refusal.PLAN_STOPS: N_("A plan holds only cards that are played or exchanged"),
    Refusal.ON_SHORE: N_("This place touches water"),
    Refusal.PILE_CLOSED: N_("Pile %(pile)s is closed"),
    Refusal.EXCHANGE_CLOSED: N_("The exchange pile is closed"),
    Refusal.NOT_A_POLICY: N_("This card is no policy: it is played by building its tile"),
    Refusal.POLICY_BUILDS_NOTHING: N_("A policy builds nothing"),
    Refusal.POLICY_STAYS: N_(
        "A policy cannot be exchanged. One that is still held when the milestone ends is replaced, free"
    ),
    Refusal.NOT_ON_OFFER: N_("That is not on offer"),
    Refusal.TOO_FEW_ACTIONS: N_("Build actions: it takes %(needed)s, and the city has %(left)s left"),
    Refusal.TOO_FEW_ZONES: N_("It needs %(needed)s zones in the city, which has %(found)s"),
    Refusal.TOO_FEW_AMENITIES: N_("Too few different amenities reach this place"),
    Refusal.NOT_ITS_SHAPE: N_("These cells are no shape that this tile comes in"),
    Refusal.NO_LEISURE_CELL: N_("One of its cells must touch homes, shops and a park, all three"),
    Refusal.NEAR_INDUSTRY: N_("It may not touch industry, even at a corner"),
    Refusal.NEAR_LEISURE: N_("Industry may not touch a leisure building, even at a corner"),
    Refusal.NEAR_HOMES: N_("It may not touch homes, even at a corner"),
    Refusal.NEAR_RECYCLING: N_("Homes may not touch the recycling plant, even at a corner"),
    Refusal.NOT_BY_A_GARDEN: N_("A statue must share an edge with a garden, with no street between"),
    Refusal.TWO_STATUES: N_("A garden holds one statue at most"),
    Refusal.NOT_BY_CITY_HALL: N_("The bank must touch the city hall"),
    Refusal.NOT_BY_INDUSTRY: N_("The airport must touch an industrial zone"),
    Refusal.NOT_BY_AIRPORT: N_("The warehouse must touch the airport"),
    Refusal.NO_PLACE_SUITS: N_("No free place has all that it needs"),
    Refusal.NO_MORE_MILESTONES: N_("No further milestone can be ended: the grand residence ends this game"),
    Refusal.CANNOT_PASS: N_("A turn can be passed only once the grand residence has won the game"),
    Refusal.TOO_CLOSE: N_("Too close"),
    Refusal.DISTRICT_FULL: N_("This district is full"),
}

_DUE = {
    Phase.DEVELOP: N_("A board has to be chosen first"),
    Phase.TURN: N_("Now is the time to play a card, exchange one, or end the milestone"),
    Phase.DRAW: N_("A card has to be drawn first"),
    Phase.SWAP: N_("Cards have to be swapped or kept first"),
    Phase.CHOOSE: N_("A choice has to be made first"),
    Phase.PLACE: N_("A tile has to be placed first"),
    Phase.OVER: N_("The game is over"),
}


def why_refused(refusal: IllegalMove) -> str:
    if not refusal.adjustments:
        return broken_rule(refusal)
    sources = "; ".join(map(adjustment_words, refusal.adjustments))
    return _("%(rule)s (%(sources)s)") % {"rule": broken_rule(refusal), "sources": sources}


def broken_rule(refusal: IllegalMove) -> str:
    """The short form of a refusal, which leaves out the special cards that have a part in it."""
    figures = refusal.figures
    if refusal.code is Refusal.WRONG_PHASE:
        return _(_DUE[Phase(str(figures["phase"]))])
    if refusal.code is Refusal.NO_PLACE_SUITS and "needs" in figures:
        return _needs_unmet(str(figures["needs"]).split(), bool(figures["together"]), int(figures["least"]))
    if refusal.code is Refusal.DISTRICTS_NEED_TILES:
        return _districts_short(str(figures["districts"]).split(), int(figures["tiles"]))
    return _(_SENTENCES[refusal.code]) % {name: _shown(name, value) for name, value in figures.items()}


def _needs_unmet(codes: list[str], together: bool, amenities: int) -> str:
    needs = [_(NEEDS.get(Refusal(code)) or _SENTENCES[Refusal(code)]) % {"amenities": amenities} for code in codes]
    sentence = _("No free place has these together: %(needs)s") if together else _("No free place has this: %(needs)s")
    return sentence % {"needs": "; ".join(needs)}


def _districts_short(numbers: list[str], tiles: int) -> str:
    if tiles == 1:
        sentence = ngettext(
            "Every district needs a tile first; District %(numbers)s has none",
            "Every district needs a tile first; Districts %(numbers)s have none",
            len(numbers),
        )
    else:
        sentence = ngettext(
            "The last milestone needs two tiles in every district; District %(numbers)s has fewer",
            "The last milestone needs two tiles in every district; Districts %(numbers)s have fewer",
            len(numbers),
        )
    return sentence % {"numbers": listed(numbers)}


def _shown(name: str, value: int | str) -> str:
    if isinstance(value, Track):
        return term_name(value.key)
    if name == "pile" and value in STAGE_NUMERALS:
        return STAGE_NUMERALS[int(value)]
    if isinstance(value, int):
        return figure(value)
    return term_name(value) if name == "kind" else value
