"""Making a move (4): the one way in which a game changes."""

from app.rules.building import build, card_refusal
from app.rules.developing import develop
from app.rules.drawing import can_draw, draw_from_pile, take_from_exchange
from app.rules.ending import end_game, is_won, must_end
from app.rules.events import Events, NothingToDraw
from app.rules.exchanging import exchange, exchange_refusal, exchangeable, swap
from app.rules.milestone import end_milestone, milestone_refusal
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Move, Pass, Policy, Swap
from app.rules.offers import affordable_tiles
from app.rules.placement import room_refusal
from app.rules.refusals import IllegalMove, Refusal
from app.rules.results import Reason
from app.rules.specials.as_played import as_played
from app.rules.specials.policies import play_policy
from app.rules.specials.roles import choose_role
from app.rules.state import Change, Phase, Public, State, Topic

_PHASE_OF = {
    Develop: Phase.DEVELOP,
    Build: Phase.TURN,
    Exchange: Phase.TURN,
    EndMilestone: Phase.TURN,
    Policy: Phase.TURN,
    Choose: Phase.CHOOSE,
    Swap: Phase.SWAP,
    Draw: Phase.DRAW,
    BigTile: Phase.TURN,
    Pass: Phase.TURN,
}


def apply(state: State, move: Move) -> tuple[State, Events]:
    """The next state, and what happened. Raises `IllegalMove`."""
    if isinstance(move, Develop):
        check_timing(state.public, move)
        state, events = _settled(*develop(state, move))
    elif isinstance(move, Draw) and move.pile is not None:
        check_timing(state.public, move)
        state, events = _settled(*draw_from_pile(state, move.pile))
    else:
        public, events = foresee(state.public, move)
        state = State(public, state.hidden)
    return reveal(state, events)


def reveal(state: State, events: Events) -> tuple[State, Events]:
    """Lets each extension turn up what is due from its hidden piles."""
    for extension in state.public.extensions:
        if revealed := extension.reveal(state):
            state, events = _settled(revealed[0], events + revealed[1])
    return state, events


def _settled(state: State, events: Events) -> tuple[State, Events]:
    public, events = settle(state.public, events)
    return State(public, state.hidden), events


def foresee(public: Public, move: Move) -> Change:
    """`apply` for a move that reveals nothing, and so needs nothing hidden. It stops before `reveal`."""
    check_timing(public, move)
    match move:
        case Build():
            return settle(*build(public, move))
        case Exchange():
            return settle(*exchange(public, move))
        case EndMilestone():
            return settle(*end_milestone(public))
        case Policy():
            return settle(*play_policy(public, move))
        case Choose() if public.pending[0].topic is Topic.ROLE:
            return settle(*choose_role(public, move))
        case Choose() | BigTile() | Pass():
            return settle(*_by_an_extension(public, move))
        case Swap():
            return settle(*swap(public, move))
        case Draw(card=str(card)):
            return settle(*take_from_exchange(public, card))
    raise ValueError(f"{move} reveals something, so it cannot be foreseen")


def _by_an_extension(public: Public, move: Choose | BigTile | Pass) -> Change:
    for extension in public.extensions:
        if change := extension.make_move(public, move):
            return change
    if isinstance(move, Pass):
        raise IllegalMove(Refusal.CANNOT_PASS)
    raise IllegalMove(Refusal.NOT_ON_OFFER, option=move.option if isinstance(move, Choose) else move.tile)


def check_timing(public: Public, move: Move) -> None:
    phase = public.phase
    if public.result:
        raise IllegalMove(Refusal.GAME_OVER)
    if _PHASE_OF[type(move)] is not phase and not (phase is Phase.PLACE and isinstance(move, BigTile)):
        raise IllegalMove(Refusal.WRONG_PHASE, phase=phase)
    if phase is Phase.TURN and must_end(public) and not isinstance(move, EndMilestone):
        raise IllegalMove(Refusal.MUST_END_GAME)


def settle(public: Public, events: Events) -> Change:
    """Takes the steps that need no choice, until somebody has one to make."""
    while public.phase is Phase.DRAW and not can_draw(public):
        events = (*events, NothingToDraw(public.active_seat))
        public = public._replace(pending=public.pending[1:])
    for extension in public.extensions:
        if change := extension.after_move(public):
            public, events = change[0], events + change[1]
    if public.phase is Phase.TURN and not can_play_on(public) and milestone_refusal(public) and not is_won(public):
        return end_game(public, Reason.STUCK, events)
    return public, events


def can_play_on(public: Public) -> bool:
    """Whether the active player has a card to exchange or to play, or an offered tile to build."""
    if not exchange_refusal(public) and exchangeable(public.hand):
        return True
    if any(not card_refusal(public, card) for card in public.hand):
        return True
    return any(
        not room_refusal(public.city, public.supply, as_played(public, card)) for card in affordable_tiles(public)
    )
