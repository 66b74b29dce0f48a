"""Staffing, and what the modules do at each milestone, before step 7.1 (1)."""

from collections.abc import Iterator
from typing import NamedTuple

from app.rules.big_tiles.airport import noise
from app.rules.big_tiles.box import Staff, Yield
from app.rules.big_tiles.gardens import gardens, tram_may_run
from app.rules.big_tiles.module_rules import Workplace
from app.rules.big_tiles.modules import RULES_OF
from app.rules.developing import board_price, frontier
from app.rules.ending import is_last_turn
from app.rules.events import PollutionSummed, ScoringStep, Staffed, Staffing, TramArrived
from app.rules.extensions import Extension
from app.rules.milestone import score_milestone
from app.rules.moves import Choose, Move
from app.rules.refusals import IllegalMove, Refusal
from app.rules.specials.clauses import Point
from app.rules.state import Change, Phase, Public, State, Step, Topic
from app.rules.tracks import Track, moved

# A choice of staff is made of these words. A worker's word is followed by a colon and the building's place in
# `City.tiles`.
CITIZEN, TOURIST, TRAM, DONE = "citizen", "tourist", "tram", "done"


def workplaces(public: Public) -> list[Workplace]:
    """A citizen may not go to the same building at two milestones in a row."""
    places: list[Workplace] = []
    for index, (card, _) in enumerate(public.city.tiles if public.city.big_tiles else ()):
        if card.blueprint and (brings := card.blueprint.staff):
            for rules in RULES_OF.values():
                places += rules.workplaces(public, index, card, brings)
    resting = public.big.last_staff.citizens
    return [place._replace(citizen=None) if place.tile in resting else place for place in sorted(places)]


def _one_more(public: Public, places: list[Workplace], staff: Staff) -> Iterator[tuple[str, Staff]]:
    """Each way to add one worker, with its word. A building holds one worker, and there is one tourist."""
    for tile, citizen, tourist in places:
        if tile != staff.tourist and tile not in staff.citizens:
            if citizen:
                yield f"{CITIZEN}:{tile}", staff._replace(citizens=tuple(sorted((*staff.citizens, tile))))
            if tourist and staff.tourist is None:
                yield f"{TOURIST}:{tile}", staff._replace(tourist=tile)
    if not staff.tram and tram_may_run(public.city, public.tracks):
        yield TRAM, staff._replace(tram=True)


def open_picks(public: Public) -> list[str]:
    return [word for word, _ in _one_more(public, workplaces(public), public.big.staff)]


def with_picks(public: Public, option: str) -> tuple[Public, bool]:
    """The option is one pick, or several with spaces between. Also tells whether the last is `done`."""
    words, places, staff = option.split(" "), workplaces(public), public.big.staff
    done = words[-1] == DONE
    for word in words[:-1] if done else words:
        if (more := dict(_one_more(public, places, staff)).get(word)) is None:
            raise IllegalMove(Refusal.NOT_ON_OFFER, option=word)
        staff = more
    return public._replace(big=public.big._replace(staff=staff)), done


def option_for(staff: Staff, sent: Staff) -> str:
    """The whole choice of staff as one option, leaving out the workers in `sent`."""
    words = [f"{CITIZEN}:{tile}" for tile in staff.citizens if tile not in sent.citizens]
    words += [f"{TOURIST}:{staff.tourist}"] * (staff.tourist != sent.tourist) + [TRAM] * (staff.tram != sent.tram)
    return " ".join([*words, DONE])


class Shift(NamedTuple):
    """The votes, money and pollution that a choice of staff brings."""

    votes: int
    money: int
    industry: int
    recycled: int


def _shift(places: list[Workplace], staff: Staff, made: int) -> Shift:
    """The plant takes off no more pollution than cards, noise and staff have made in this milestone."""
    work = [each.citizen or Yield() for each in places if each.tile in staff.citizens]
    work += [each.tourist or Yield() for each in places if each.tile == staff.tourist]
    industry = sum(max(0, each.pollution) for each in work)
    recycled = min(made + industry, sum(max(0, -each.pollution) for each in work))
    return Shift(sum(each.votes for each in work), sum(each.money for each in work), industry, recycled)


def best_staff(public: Public) -> Staff:
    """The staff that brings the most points and money and still pays this milestone's bills.

    It includes the workers who are sent already.
    """
    places, big, tracks = workplaces(public), public.big, public.tracks
    if not places and not tram_may_run(public.city, tracks):
        return big.staff
    loud, cleaned = noise(public.city), big.figures.garden_cleans * len(gardens(public.city, big))
    is_last = big.victor is not None or not any(public.piles) or is_last_turn(public)
    board = min((board_price(public, plot).value for plot in frontier(public.city) if not is_last), default=None)

    def merit(staff: Staff) -> tuple[int, float, int]:
        shift = _shift(places, staff, big.pollution_made + loud)
        employment = tracks.employment + staff.tram
        bill = public.figure(Point.EMPLOYMENT_BILL, abs(employment - len(staff.citizens))).value
        left = public.treasury + shift.money - bill
        made = ((Track.POLLUTION, shift.industry + loud - cleaned - shift.recycled),)
        points = shift.votes / big.figures.votes_for_a_point - moved(tracks, made, public.limits)[0].pollution
        # Money scores nothing at the end. Until then, a coin is worth a little more than a point, and it is worth
        # something to keep employment near 0.
        ahead = 0.01 * left if board is None else 1.1 * left - 0.3 * abs(employment)
        return min(0, left - (board or 0)), points + ahead, -len(staff.citizens)

    # Workplaces with the same yield are interchangeable, so few distinct choices remain.
    seen: dict[tuple[Shift, int, bool, bool], Staff] = {}
    front = [big.staff]
    while front:
        staff = front.pop()
        key = _shift(places, staff, 1_000), len(staff.citizens), staff.tourist is None, staff.tram
        if seen.setdefault(key, staff) is staff:
            front += [more for _, more in _one_more(public, places, staff)]
    return max(seen.values(), key=merit)


def _work_shift(public: Public, staff: Staff) -> tuple[Public, list[ScoringStep]]:
    """The staff bring their votes and money, the tram brings a citizen, and then all pollution is summed."""
    big, city, tracks = public.big, public.city, public.tracks
    loud, cleaned = noise(city), big.figures.garden_cleans * len(gardens(city, big))
    shift = _shift(workplaces(public), staff, big.pollution_made + loud)
    steps: list[ScoringStep] = []
    if staff.citizens or staff.tourist is not None:
        steps.append(Staffed(len(staff.citizens), staff.tourist is not None, shift.votes, shift.money))
    if staff.tram:
        steps.append(TramArrived(tracks.employment, tracks.employment + 1))
    made = shift.industry + loud - cleaned - shift.recycled
    after, _ = moved(tracks, ((Track.EMPLOYMENT, int(staff.tram)), (Track.POLLUTION, made)), public.limits)
    if shift.industry or loud or cleaned or shift.recycled:
        steps.append(PollutionSummed(shift.industry, loud, cleaned, shift.recycled, tracks.pollution, after.pollution))
    big = big._replace(
        votes=big.votes + shift.votes, pollution_made=0, staff=Staff(), staff_is_chosen=False, last_staff=staff
    )
    return public._replace(big=big, tracks=after, treasury=public.treasury + shift.money), steps


def score_with_staff(public: Public, staff: Staff) -> Change:
    """What ending the milestone brings with exactly this staff."""
    return score_milestone(public._replace(big=public.big._replace(staff=staff, staff_is_chosen=True)))


class StaffingRules(Extension[Public, State]):
    def ask_before_scoring(self, public: Public) -> Change | None:
        if not open_picks(public):
            return None
        seat = public.active_seat
        choice = Step(seat, Phase.CHOOSE, topic=Topic.STAFF, before_scoring=True)
        return public._replace(pending=(choice, Step(seat, Phase.TURN))), (Staffing(seat),)

    def further_moves(self, public: Public) -> list[Move]:
        return [Choose(word) for word in (*open_picks(public), DONE)] if public.pending[0].topic is Topic.STAFF else []

    def make_move(self, public: Public, move: Move) -> Change | None:
        if not (isinstance(move, Choose) and public.pending[0].topic is Topic.STAFF):
            return None
        public, done = with_picks(public, move.option)
        return score_with_staff(public, public.big.staff) if done else (public, (Staffing(public.active_seat),))

    def before_scoring(self, public: Public) -> tuple[Public, list[ScoringStep]]:
        return _work_shift(public, public.big.staff if public.big.staff_is_chosen else best_staff(public))

    def extra_jobs(self, public: Public) -> int:
        """Each citizen who was sent has a job."""
        return len(public.big.last_staff.citizens)
