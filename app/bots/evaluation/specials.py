"""What a special card's clauses will bring in the rest of the game, in points.

These are estimates, from a clause's data alone. What it does to the moves that a bot looks at, the rules work out.
"""

from app.bots.evaluation.tracks import TrackValues
from app.bots.evaluation.weights import Weights
from app.rules.cards import Card, Kind
from app.rules.specials.clauses import Clause, Point
from app.rules.specials.gains import times
from app.rules.state import Public
from app.rules.tracks import NUISANCES, UTILITIES, Track

TILES_IN_A_MILESTONE = 12.0
# On average, a policy is played halfway through a milestone.
TILES_UNDER_A_POLICY = 5.0
SHARE_OF_TILES = {
    Kind.RESIDENTIAL: 0.3,
    Kind.COMMERCIAL: 0.17,
    Kind.INDUSTRIAL: 0.16,
    Kind.UTILITY: 0.13,
    Kind.SERVICE: 0.21,
    Kind.UNIQUE: 0.03,
}
COIN = 1.1
FURTHER_CARD = 8.0
# A further card in a hand is a wider choice at every turn, which is worth this much in each milestone.
LARGER_HAND = 0.43

# A clause is worth this much for each tile that it applies to. If it has a figure or names services, the worth is for
# each step or service.
_FOR_A_TILE = {
    Point.PRICE: -1.57,
    Point.REWARD_MONEY: 1.14,
    Point.SPARE: 0.65,
    Point.ZONES_NEEDED: -0.3,
    Point.NO_TRACK_CONDITION: 0.32,
    Point.REACH_EVERYWHERE: 0.15,
    Point.REACH_NOWHERE: -0.1,
    Point.REACH_DISTRICT: 0.28,
    Point.SECOND_UTILITY: 0.81,
    Point.OFF_SHORE: -0.08,
    Point.SMALLEST_TILE: -0.06,
    Point.SMALL_TILE: 0.2,
}
# A clause is worth this much for each milestone that is yet to be scored. In the next table, it is worth that much for
# each board that is yet to be bought, with its swap.
_FOR_A_SCORING = {
    Point.SCORE: 1.0,
    Point.SHORTAGE: -0.6,
    Point.EMPLOYMENT_BILL: -0.4,
    Point.EXCHANGE_PRICE: -1.33,
    Point.DISTRICTS_EXCUSED: -0.55,
    Point.CLOSED_PILE: -0.3,
    Point.CLOSED_EXCHANGE: -0.4,
}
_FOR_A_BOARD = {Point.BOARD_PRICE: -2.61, Point.SWAP_PRICE: -0.7, Point.OPEN_EXCHANGE: 0.3}


class SpecialValues:
    def __init__(self, public: Public, weights: Weights) -> None:
        self._public = public
        # A role acts on one seat's moves.
        self._shares = {
            Kind.UNIQUE: weights.building_clauses,
            Kind.POLICY: weights.policy_clauses,
            Kind.ROLE: 1 / len(public.hands),
        }
        self._lasting: dict[tuple[str, TrackValues], float] = {}

    def of_card(self, card: Card, track_values: TrackValues) -> float:
        """What the card's clauses would bring if it were played, chosen or drawn now."""
        worth = 0.0
        for clause in card.clauses:
            if clause.point is Point.ONCE:
                worth += self._gain(card, clause, track_values)
        return worth + self._from_then_on(card, track_values) if card.clauses else worth

    def in_force(self, public: Public, track_values: TrackValues) -> float:
        """What the cards in force will still bring. Roles are left out, because no move changes them."""
        worth, in_force = 0.0, public.in_force
        for card in (*in_force.buildings, *in_force.policies, *in_force.news):
            worth += self._from_then_on(card, track_values)
        return worth

    def _from_then_on(self, card: Card, track_values: TrackValues) -> float:
        if (worth := self._lasting.get((card.id, track_values))) is None:
            worth = 0.0
            for clause in card.clauses:
                worth += self._clause(card, clause, track_values)
            worth *= self._shares.get(card.kind, 1.0)
            self._lasting[card.id, track_values] = worth
        return worth

    def _clause(self, card: Card, clause: Clause, track_values: TrackValues) -> float:
        point, public = clause.point, self._public
        boards = track_values.scorings - 1
        scorings = min(track_values.scorings, len(public.city.plots))
        tiles = TILES_IN_A_MILESTONE * (scorings - 0.6)
        if card.kind is Kind.POLICY:
            scorings, boards, tiles = 1, 0, TILES_UNDER_A_POLICY
        about = 0.0
        for kind in clause.kinds:
            about += tiles * SHARE_OF_TILES[kind]
        if card.kind is Kind.ROLE:
            # The chooser's own hand counts in full.
            about += len(public.hands) * sum(held.kind in clause.kinds for held in public.hand)
        size = clause.by or len(clause.services) or 1
        match point:
            case Point.STEPS if clause.track is not None:
                return about * clause.by * _step(clause.track, track_values)
            case Point.SHORTAGE | Point.EMPLOYMENT_BILL if card.kind is Kind.POLICY and clause.by < 0:
                return min(-clause.by, self._due(point)) * (
                    _step(Track.HAPPINESS, track_values) if point is Point.SHORTAGE else COIN
                )
            case Point.ONCE if card.kind is Kind.ROLE:
                return scorings * LARGER_HAND * clause.gain.cards
            case Point.ON_BUILD:
                return about * self._gain(card, clause, track_values)
            case Point.ON_EXCHANGE | Point.ON_MILESTONE:
                return scorings * self._gain(card, clause, track_values)
            case Point.ON_DEVELOP:
                return boards * self._gain(card, clause, track_values)
        return size * (
            about * _FOR_A_TILE.get(point, 0.0)
            + scorings * _FOR_A_SCORING.get(point, 0.0)
            + boards * _FOR_A_BOARD.get(point, 0.0)
        )

    def _due(self, point: Point) -> int:
        tracks = self._public.tracks
        return -sum(min(0, tracks[each]) for each in UTILITIES) if point is Point.SHORTAGE else abs(tracks.employment)

    def _gain(self, card: Card, clause: Clause, track_values: TrackValues) -> float:
        gain = clause.gain
        worth = COIN * gain.money + FURTHER_CARD * gain.cards + 0.3 * gain.again
        for track, steps in gain.effects:
            # A nuisance stops at 0.
            moves = max(steps, -self._public.tracks[track]) if track in NUISANCES else steps
            worth += moves * _step(track, track_values)
        return worth * self._times(card, clause)

    def _times(self, card: Card, clause: Clause) -> int:
        """How often a gain comes.

        A building that is yet to be built is assumed in the best district with room for it.
        """
        city = self._public.city
        if clause.per is None or card.shape is None or any(tile.card.id == card.id for tile in city.tiles):
            return times(city, card, clause)
        roomy = [each for each in city.districts if (each.area & city.free).bit_count() > len(card.shape)]
        return min(clause.most, max((each.kinds.count(clause.per) for each in roomy), default=0))


def _step(track: Track, track_values: TrackValues) -> float:
    """What one step up from 0 is worth on the track."""
    marker_worth = track_values.marker_worths[track]
    return marker_worth.get(1, marker_worth[0]) - marker_worth[0]
