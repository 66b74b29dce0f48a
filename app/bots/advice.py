"""The planner's best moves, each with its grounds as data. The pages put them into words.

Grounds are stored with a bot's moves, so a motive keeps its name, and its figures their meaning.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum, auto

from app.bots.evaluation.big_tiles import leisure_cells
from app.bots.evaluation.goals import GoalValues
from app.bots.evaluation.position import Appraisal, Evaluator
from app.bots.evaluation.weights import FITTED
from app.bots.goal_keys import key_of
from app.bots.search.planner import ranked_moves
from app.rules.big_tiles.box import Goal, Measure, Module, Sort, sort_of
from app.rules.big_tiles.gardens import joined_parks
from app.rules.big_tiles.influence import parks
from app.rules.big_tiles.promises import progress
from app.rules.big_tiles.residence import is_open_ended
from app.rules.big_tiles.staffing import workplaces
from app.rules.building import card_refusal, cost_refusal
from app.rules.cards import Adjusted, Card, Kind
from app.rules.commissions.printed import Part, Star, Tally
from app.rules.commissions.progress import as_judged, is_out_of_reach, measured
from app.rules.conditions import holds
from app.rules.developing import board_price, pay_for_board
from app.rules.drawing import cards_on_offer
from app.rules.events import EmploymentCharged
from app.rules.levels.deductions import DEDUCTIONS, points_due
from app.rules.milestone import districts_short, score_milestone
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Move, Policy, Swap
from app.rules.placement import legal_sites, room_for
from app.rules.previews import hazard_of
from app.rules.specials.as_played import as_played
from app.rules.specials.clauses import Point
from app.rules.state import Phase, Public, Topic
from app.rules.supply import shapes_for
from app.rules.tracks import NUISANCES, UTILITIES, Track, moved, shortages
from app.rules.turn import foresee

OTHER_MOVES = 2
# A move that is more points behind the best one than this is not worth a mention.
NEARLY_AS_GOOD = 3.0


class Motive(StrEnum):
    # A marker or the treasury moves from `before` to `after`. `count` is what depends on it: the scorings to
    # come, the cost of the boards to buy, or the happiness that a shortage no longer costs.
    HAPPINESS = auto()
    EXCESS_HAPPINESS = auto()
    INCOME = auto()
    SUPPLY = auto()
    CLEANER = auto()
    BALANCE = auto()
    # `before` and `after` are the tiles that the milestone lacks.
    FILLS = auto()
    # The card named by `subject` can now earn its reward, or be built at all.
    SETS_UP = auto()
    UNBLOCKS = auto()
    # `count` is the treasury.
    CLEARS_HAND = auto()
    # `before` and `after` are the treasury.
    BLOCKED_CARD = auto()
    WEAK_CARD = auto()
    SWAPS = auto()
    BOARD = auto()
    # `before` and `after` are the skyline. In a win, `count` is the score that it takes.
    SCORES = auto()
    WINS = auto()
    LOSES = auto()
    # Of `count` cards, `after` can be played now, and `before` would earn their reward.
    PILE = auto()
    KEEPS = auto()
    # `count` cards are in the stage piles.
    KNOWN_CARD = auto()
    # The rule of the card named by `subject` holds for `count` scorings; or until milestone `count` is scored,
    # where 0 means until the next policy.
    LASTS = auto()
    POLICY = auto()
    # The role named by `subject` improves `after` of the game's `count` cards; or serves for `count` milestones.
    ROLE_ALTERS = auto()
    ROLE_SERVES = auto()
    # `before` and `after` are the size of the hand.
    LARGER_HAND = auto()
    # The Big Tile named by `subject` takes staff at `count` scorings to come.
    TAKES_STAFF = auto()
    # `after` is the cells of the group of parks that the tile is in, and a garden needs `count`.
    GREENER = auto()
    LEISURE_SITE = auto()
    OFFERS_PROMISE = auto()
    # The tile had to be placed somewhere.
    OUT_OF_THE_WAY = auto()
    VICTORY = auto()
    # The promise named by `subject` brings `after` votes if it is kept, and `before` if not.
    PROMISE = auto()
    # `before` and `after` are the votes, and `count` is the treasury after the bills.
    STAFF = auto()
    # A part of the goal for star `count` moves from `before` to `after`, or the card to be drawn can move it. The
    # `subject` is the part's key (`goal_keys.py`).
    GOAL = auto()
    CARD_FOR_GOAL = auto()
    # The move puts star `count` out of reach.
    STAR_LOST = auto()
    # `count` is the stars that the commission ends with.
    STARS = auto()
    # `before` and `after` are the points that the level named by `subject` would take at a scoring.
    DEDUCTION = auto()


@dataclass(frozen=True, slots=True)
class Ground:
    motive: Motive
    before: int = 0
    after: int = 0
    count: int = 0
    # A track's key, or a card's name.
    subject: str = ""


Grounds = tuple[Ground, ...]


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    grounds: Grounds


@dataclass(frozen=True, slots=True)
class Recommendation:
    # The planner's move, then the others that are nearly as good.
    good: tuple[Advice, ...]
    # If the planner would end the milestone, this is its best safe card to play instead. It is never an exchange, which
    # would only waste money.
    playing_on: Advice | None


def recommend(public: Public) -> Recommendation:
    best, *others = ranked_moves(public)
    # The same card in another place does not count as another suggestion.
    ideas = {_idea(best.move): best.move}
    for move, worth in others:
        if worth > best.worth - NEARLY_AS_GOOD:
            ideas.setdefault(_idea(move), move)
    moves = list(ideas.values())[: 1 + OTHER_MOVES]
    plays = (move for move, _ in others if isinstance(move, Build | BigTile | Policy) and not hazard_of(public, move))
    play = next(plays, None) if best.move == EndMilestone() else None
    playing_on = _advice(public, play) if play else None
    return Recommendation(tuple(_advice(public, move) for move in moves), playing_on)


def _idea(move: Move) -> object:
    return move.card if isinstance(move, Build | BigTile) else move


def _advice(public: Public, move: Move) -> Advice:
    return Advice(move, tuple(grounds_for(public, move)))


def grounds_for(public: Public, move: Move) -> list[Ground]:
    if isinstance(move, Develop):
        paid, plot, _ = pay_for_board(public, move)
        return [Ground(Motive.BOARD, public.treasury, paid.treasury, len(plot.land()))]
    if isinstance(move, Draw):
        if move.pile is None:
            return [*_draw_grounds(public, move), Ground(Motive.KNOWN_CARD, count=public.cards_to_draw)][:1]
        return [_playable(Motive.PILE, public, public.piles[move.pile - 1])]
    after, _ = foresee(public, move)
    if after.pending[0].topic is Topic.STAFF:
        after, _ = score_milestone(after)
    if after.big.victor is not None:
        return [Ground(Motive.VICTORY)]
    if after.result and after.result.stars:
        return [Ground(Motive.STARS, count=after.result.stars)]
    if after.result:
        motive = Motive.WINS if after.result.won else Motive.LOSES
        return [Ground(motive, public.skyline, after.skyline, public.winning_score or 0)]
    match move:
        case Choose() if public.pending[0].topic is Topic.STAFF:
            return [Ground(Motive.STAFF, public.big.votes, after.big.votes, after.treasury)]
        case Choose() if public.pending[0].topic is Topic.PROMISE:
            found = progress(public, promise := after.big.promises[-1])
            return [Ground(Motive.PROMISE, found.if_broken, found.if_kept, subject=promise.name)]
        case BigTile():
            gains = _goal_first(public, after, [*_big_tile_grounds(public, after), *_gains(public, after)])
            return [*(gains[:2] or [Ground(Motive.OUT_OF_THE_WAY)]), *_stars_lost(public, after)]
        case Choose():
            return [_role(public, after)]
        case Build(card) | Policy(card):
            gains = _goal_first(
                public, after, [*_special_grounds(public, after, public.held(card)), *_gains(public, after)]
            )
            helped = _help_for_other_cards(public, after)[:1]
            reasons = [*gains[: 2 - len(helped)], *helped] or [Ground(Motive.CLEARS_HAND, count=after.treasury)]
            return [*reasons, *_level_grounds(public, after), *_stars_lost(public, after)]
        case Exchange(card):
            motive = Motive.BLOCKED_CARD if card_refusal(public, public.held(card)) else Motive.WEAK_CARD
            return [Ground(motive, public.treasury, after.treasury), *_stars_lost(public, after)]
        case Swap(()):
            return [_playable(Motive.KEEPS, public, public.hand)]
        case Swap(cards):
            return [Ground(Motive.SWAPS, public.treasury, after.treasury, len(cards))]
    return [Ground(Motive.SCORES, public.skyline, after.skyline, after.treasury)]


def _goal_first(public: Public, after: Public, gains: list[Ground]) -> list[Ground]:
    """Begins with the part of a goal that the move does most for, and leaves out a gain that says the same."""
    judged, helped = (as_judged(public), as_judged(after)), []
    # Every other reason is about the score already.
    for aim in (aim for aim in GoalValues(public).own_parts() if aim.part.measure is not Tally.SCORE):
        # The figures are those that the goals' panel shows.
        was, now = (measured(each, aim.part) for each in judged)
        if was not in aim.part.bounds and (gain := aim.worth(now) - aim.worth(was)) > 0:
            helped.append((gain, aim.part, Ground(Motive.GOAL, was, now, aim.star, key_of(aim.part))))
    if not helped:
        return gains
    _, part, ground = max(helped, key=lambda each: each[0])
    return [ground, *[each for each in gains if not _is_about(each, part)]]


def _is_about(gain: Ground, part: Part) -> bool:
    if not isinstance(part, Goal):
        return False
    if part.track is None:
        return part.measure is Measure.TREASURY and gain.motive is Motive.INCOME
    return gain.motive is Motive.HAPPINESS if part.track is Track.HAPPINESS else gain.subject == part.track.key


def _stars_lost(public: Public, after: Public) -> list[Ground]:
    def is_lost(position: Public, star: Star) -> bool:
        return any(is_out_of_reach(position, part) for part in star)

    stars = enumerate(public.goals.stars if public.goals else (), start=1)
    return [
        Ground(Motive.STAR_LOST, count=n) for n, star in stars if is_lost(after, star) and not is_lost(public, star)
    ]


def _level_grounds(public: Public, after: Public) -> list[Ground]:
    """The deduction that the move changes most, for better or worse, if there is one."""
    changed = [
        Ground(Motive.DEDUCTION, was, now, subject=level.name)
        for level in public.in_force.levels
        for clause in level.clauses
        if clause.point in DEDUCTIONS and (was := points_due(public, clause)) != (now := points_due(after, clause))
    ]
    return sorted(changed, key=lambda ground: abs(ground.after - ground.before), reverse=True)[:1]


def _draw_grounds(public: Public, move: Draw) -> Iterator[Ground]:
    goals, card = GoalValues(public), next(card for card in public.exchange if card.id == move.card)
    for index, _, steps in goals.card_steps(as_played(public, card)):
        aim = goals.aims[index]
        value = measured(public, aim.part)
        if aim in goals.own_parts() and value not in aim.part.bounds and aim.worth(value + steps) > aim.worth(value):
            yield Ground(Motive.CARD_FOR_GOAL, count=aim.star, subject=key_of(aim.part))


def _playable(motive: Motive, public: Public, cards: tuple[Card, ...]) -> Ground:
    refusal = cost_refusal if public.awaits_board else card_refusal
    playable = [card for card in cards if card.kind is not Kind.NEWS and not refusal(public, card)]
    return Ground(motive, sum(_earns_reward(public, card) for card in playable), len(playable), len(cards))


def _role(public: Public, after: Public) -> Ground:
    role, cards = after.in_force.roles[-1], sum(public.piles, public.open_cards)
    played = (as_played(after, card, public.active_seat) for card in cards)
    if improved := sum(any(each.source == role and _helps(each) for each in card.adjustments) for card in played):
        return Ground(Motive.ROLE_ALTERS, after=improved, count=len(cards), subject=role.name)
    return Ground(Motive.ROLE_SERVES, count=len(public.city.plots), subject=role.name)


def _helps(adjusted: Adjusted) -> bool:
    """A pack may give a role a drawback too."""
    _, clause, before, after = adjusted
    if clause.point is Point.PRICE or clause.track in NUISANCES:
        return after < before
    return after >= before and clause.point not in (Point.REACH_NOWHERE, Point.OFF_SHORE, Point.SMALLEST_TILE)


def _special_grounds(public: Public, after: Public, card: Card) -> Iterator[Ground]:
    if card.lasts and card.kind is Kind.POLICY:
        milestone = 0 if is_open_ended(public.city, public.big) else public.milestone
        yield Ground(Motive.POLICY, count=milestone, subject=card.name)
    elif card.lasts:
        yield Ground(Motive.LASTS, count=len(public.city.plots) - public.milestone + 1, subject=card.name)
    due = sum(step.phase is Phase.DRAW for step in after.pending)
    if (draws := min(due, after.cards_to_draw + len(cards_on_offer(after)))) > 1:
        yield Ground(Motive.LARGER_HAND, len(public.hand), len(public.hand) - 1 + draws)


def _big_tile_grounds(public: Public, after: Public) -> Iterator[Ground]:
    card, scorings = after.city.tiles[-1].card, len(public.city.plots) - public.milestone + 1
    if len(workplaces(after)) > len(workplaces(public)):
        yield Ground(Motive.TAKES_STAFF, count=scorings, subject=card.name)
    if after.pending[0].topic is Topic.PROMISE:
        yield Ground(Motive.OFFERS_PROMISE)
    if sort_of(card) is Sort.GREEN_PLOT:
        if Module.LEISURE in public.big.modules and leisure_cells(after) & ~leisure_cells(public):
            yield Ground(Motive.LEISURE_SITE)
        if Module.GARDENS in public.big.modules:
            cells = joined_parks(after.city, parks(after.city), after.city.tiles[-1].area).bit_count()
            yield Ground(Motive.GREENER, after=cells, count=public.big.figures.garden_cells)


def _gains(public: Public, after: Public) -> Iterator[Ground]:
    """What a tile improves, the most telling first."""
    was, now = public.tracks, after.tracks
    after = after.for_seat(public.active_seat)
    face_down = [board_price(after, plot).value for plot in public.city.plots if not plot.developed]
    if after.skyline > public.skyline:
        yield Ground(Motive.EXCESS_HAPPINESS, public.skyline, after.skyline)
    for track in UTILITIES:
        if now[track] > was[track]:
            without = after._replace(tracks=now._replace(**{track.key: was[track]}))
            yield Ground(Motive.SUPPLY, was[track], now[track], _shortage(without) - _shortage(after), track.key)
    if after.treasury - public.treasury > max(0, now.happiness - was.happiness):
        yield Ground(Motive.INCOME, public.treasury, after.treasury, sum(face_down))
    if now.happiness > was.happiness:
        yield Ground(Motive.HAPPINESS, was.happiness, now.happiness, len(face_down) + 1)
    for track in NUISANCES:
        if now[track] < was[track]:
            yield Ground(Motive.CLEANER, was[track], now[track], subject=track.key)
    if abs(now.employment) < abs(was.employment) and _bill(after) < _bill(public):
        yield Ground(Motive.BALANCE, was.employment, now.employment, subject=Track.EMPLOYMENT.key)
    if (lacks := _tiles_lacking(after)) < (lacked := _tiles_lacking(public)):
        yield Ground(Motive.FILLS, lacked, lacks)


def _shortage(public: Public) -> int:
    """The happiness that a scoring would take (7.1)."""
    return public.figure(Point.SHORTAGE, -sum(value for _, value in shortages(public.tracks))).value


def _bill(public: Public) -> int:
    """The money that a scoring would take (7.3), after staff and special cards."""
    steps = score_milestone(public)[0].scorings[-1].steps
    return sum(step.price for step in steps if isinstance(step, EmploymentCharged))


def _tiles_lacking(public: Public) -> int:
    """The fewest tiles that would let some player end the milestone. A special card may excuse districts."""
    if is_open_ended(public.city, public.big):
        return 0
    short, seats = sorted(tiles for _, tiles in districts_short(public.city)), range(len(public.hands))
    needed = min(public.for_seat(seat).figure(Point.DISTRICTS_EXCUSED, len(short)).value for seat in seats)
    return sum(short[:needed])


def _help_for_other_cards(public: Public, after: Public) -> list[Ground]:
    """What a tile does for the other cards in the hands, the one that gains most first."""
    evaluators = Evaluator(public, FITTED), Evaluator(after, FITTED)
    was, now = (
        Appraisal(evaluator, each, evaluator.survey.district_values)
        for evaluator, each in zip(evaluators, (public, after), strict=True)
    )
    helped = []
    for seat, hand in enumerate(after.hands):
        before, then = public.for_seat(seat), after.for_seat(seat)
        for card in (card for card in hand if not card_refusal(then, card)):
            gain = now.held_cards([card], seat)[0].worth - was.held_cards([card], seat)[0].worth
            if card_refusal(before, card):
                helped.append((gain, Ground(Motive.UNBLOCKS, subject=card.name)))
            elif _earns_reward(then, card) and not _earns_reward(before, card):
                helped.append((gain, Ground(Motive.SETS_UP, subject=card.name)))
    return [ground for _, ground in sorted(helped, key=lambda each: each[0], reverse=True)]


def _earns_reward(public: Public, card: Card) -> bool:
    """Whether the card would earn its reward in any legal place, even one that the planner would not choose."""
    city, card = public.city, as_played(public, card)
    if not card.reward:
        return False
    tracks, _ = moved(public.tracks, card.effects, public.limits)
    room, services = room_for(city, card), card.condition.from_the_map
    # Within a district, only a service's reach differs from place to place.
    rooms = [
        part for each in city.districts if (part := room & each.area) and holds(card.condition, city, part, tracks)
    ]
    shapes = shapes_for(card, public.supply)
    areas = (area for part in rooms for shape in shapes for area in legal_sites(city, card, shape, part))
    return any(all(city.reaches(service, area) for service in services) for area in areas)
