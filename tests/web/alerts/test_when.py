"""Who is alerted, and when."""

import json
import re
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from app.rules.moves import Build, Swap
from app.rules.state import Phase
from app.store.moves_json import write_move
from tests.alert_receivers import Subscriber
from tests.groups import Friends
from tests.servers import ApiGame, Device, Party, deal_that_reaches, eventually

pytestmark = pytest.mark.slow

ANN, BOB = ("turn", "Ann"), ("turn", "Bob")
THREE = ("Ann", "Bob", "Cy")


def report(socket, **state):
    socket.send(json.dumps({"type": "alive", "visible": True} | state))
    eventually(lambda: socket.recv(20) == '{"type":"alive"}')


@contextmanager
def looking(device):
    with device.socket() as socket:
        report(socket)
        yield socket


def is_turn_of(seat):
    return lambda public: public.phase is Phase.TURN and public.active_seat == seat


def test_each_turn_of_an_api_game_gets_one_alert_however_many_steps_it_has(alerting, stand_in):
    game, expected = ApiGame(alerting), [ANN]
    while game.version < 8:
        assert stand_in.told(game) == expected
        before = game.public.active_seat
        game.make(game.good_move())
        expected += [(ANN, BOB)[game.public.active_seat]] * (game.public.active_seat != before)
    assert 3 < len(expected) < 8
    city = game.view()["city"]
    assert stand_in.posts(game)[0] == {
        "event": "turn",
        "game": game.id,
        "city": city,
        "player": "Ann",
        "text": f"Ann, it is your turn in {city}.",
        "url": f"{alerting.url}/g/{game.id}",
    }


@pytest.mark.parametrize("leaving", [None, {"visible": False}, {"idle": True}], ids=["closes", "hides", "is idle"])
def test_an_alert_is_held_back_until_its_player_leaves_without_moving(alerting, stand_in, leaving):
    party = Party(alerting)
    phone = Subscriber(stand_in).at(party.devices[1])
    with looking(party.devices[1]) as socket:
        party.until(is_turn_of(1))
        assert BOB not in stand_in.told(party)
        assert phone.texts() == []
        report(socket, **leaving) if leaving else socket.close()
        assert phone.texts(1) == [f"Bob, it is your turn in {party.view()['city']}."]
        eventually(lambda: stand_in.told(party).count(BOB) == 1)


def test_a_player_who_moves_is_not_alerted_and_another_game_on_their_screen_holds_nothing_back(alerting, stand_in):
    party, other = Party(alerting), Party(alerting, start=False)
    bob = party.devices[1]
    phone = Subscriber(stand_in).at(bob)
    with looking(bob):
        party.until(is_turn_of(1))
        party.until(is_turn_of(0))
    bob.follow_link(other.host.invite(), "Rob")
    assert BOB not in stand_in.told(party)
    with looking(bob):
        party.until(is_turn_of(1))
        assert len(phone.texts(1)) == 1


def test_an_undo_within_a_turn_is_no_new_turn_and_going_back_to_a_turn_is(alerting, stand_in):
    party = Party(alerting)
    party.until(lambda public: is_turn_of(0)(public) and isinstance(party.good_move(), Build))
    assert stand_in.told(party) == [ANN]
    party.send(party.host, party.good_move()).raise_for_status()
    party.host.do("/undo", version=party.version + 1)
    assert stand_in.told(party) == [ANN]
    party.states += [party.states[-1]] * 2
    build = party.version + 1
    party.until(is_turn_of(1))
    assert stand_in.told(party) == [ANN, BOB]
    party.host.do("/rewind", version=party.version, before=build)
    assert stand_in.told(party) == [ANN, BOB, ("vote", "Bob")]
    assert stand_in.posts(party)[-1]["text"].endswith("Ann asks to go back.")
    party.devices[1].do("/vote", vote=party.host.vote_id(), agree=True)
    assert stand_in.told(party) == [ANN, BOB, ("vote", "Bob"), ANN]


def test_swaps_are_announced_to_all_at_once_and_a_swap_chosen_ahead_ends_that_turn(alerting, stand_in):
    def can_swap(public):
        return public.phase is Phase.SWAP and public.treasury and len({step.seat for step in public.pending}) == 2

    party = Party(alerting, deal=deal_that_reaches(lambda game: can_swap(game.public), 2, "intro"))
    party.until(can_swap)
    first, second = party.public.active_seat, 1 - party.public.active_seat
    told = stand_in.told(party)
    assert (
        "you have a choice to make" in [it for it in stand_in.posts(party) if it["player"] == THREE[second]][-1]["text"]
    )
    party.make(Swap(()))
    assert stand_in.told(party) == told

    # The undo gives the turn back to one player, while the other's has not ended.
    party.devices[first].do("/undo", version=party.version)
    party.states.append(party.states[-2])
    told.append((ANN, BOB)[first])
    assert stand_in.told(party) == told

    swap = Swap((party.public.hands[second][0].id,))
    party.devices[second].do("/swap", seat=second, move=write_move(swap), version=party.version)
    assert stand_in.told(party) == told
    party.make(Swap(()))
    assert party.view()["phase"] == "draw"
    assert stand_in.told(party) == [*told, (ANN, BOB)[second]]


def test_a_vote_alerts_each_who_is_asked_once_and_the_end_those_who_did_not_see_it(alerting, stand_in):
    party = Party(alerting, THREE)
    phones = [Subscriber(stand_in).at(device) for device in party.devices]
    ann, bob, cy = party.devices
    city = party.view()["city"]
    assert stand_in.told(party) == [ANN]
    with looking(ann):
        ann.do("/abandon", version=0)
        assert phones[2].texts(1) == [f"Cy, please vote in {city}: Ann asks to abandon the game."]
        phones[1].texts(1)
        assert sorted(stand_in.told(party)[1:]) == [("vote", "Bob"), ("vote", "Cy")]
        bob.do("/vote", vote=ann.vote_id(), agree=True)
        cy.do("/chat", text="Must we?")
        cy.do("/vote", vote=ann.vote_id(), agree=True)
        assert [phone.texts(2)[1:] for phone in phones[1:]] == [
            [f"The game in {city} is over: The city was abandoned."]
        ] * 2
    cy.do("/chat", text="Next time")
    assert stand_in.told(party)[3:] == [("ended", None)]
    assert not any("is over" in text for text in phones[0].texts())


def test_a_refused_vote_does_not_announce_the_turn_again(alerting, stand_in):
    party = Party(alerting)
    assert stand_in.told(party) == [ANN]
    party.devices[1].do("/abandon", version=0)
    assert stand_in.told(party) == [ANN, ("vote", "Ann")]
    party.host.do("/vote", vote=party.host.vote_id(), agree=False)
    assert stand_in.told(party) == [ANN, ("vote", "Ann")]


def test_a_player_with_two_seats_in_a_row_gets_one_alert_and_a_new_holder_gets_their_own(alerting, stand_in):
    party = Party(alerting, THREE)
    ann, bob, _cy = party.devices
    seat = party.seat_ids()[2]
    bob.follow_link(ann.link_to(seat, reissue=True), "Cy")
    party.devices[2] = bob
    phone = Subscriber(stand_in).at(bob)
    party.until(is_turn_of(1))
    phone.texts(1)
    told = stand_in.told(party)
    party.until(is_turn_of(2))
    assert stand_in.told(party) == told

    dee = Device(alerting)
    dee.http.get("/")
    new_phone = Subscriber(stand_in).at(dee)
    dee.follow_link(ann.link_to(seat, reissue=True), "Dee")
    assert "it is your turn" in new_phone.texts(1)[0]
    assert len(phone.texts()) == 1


def test_the_webhook_skips_a_tutorial_and_a_game_held_by_one_browser(alerting, stand_in):
    device = Device(alerting)
    device.http.get("/")
    phone = Subscriber(stand_in).at(device)
    made = [device.http.post("/tutorial"), device.http.post("/", data={"player": ["Ann", "Bob"]})]
    stand_in.told(ApiGame(alerting))
    for reply in made:
        game_id = reply.headers["location"].removeprefix("/g/")
        assert alerting.http.get(f"/api/games/{game_id}").json()["status"] != "lobby"
        assert not any(game_id.encode() in each.body for each in stand_in.received)
    assert phone.texts() == []


def test_a_bots_question_alerts_the_people_and_nobody_alerts_a_bot(alerting, stand_in):
    party = Party(alerting)
    phone = Subscriber(stand_in).at(party.host)
    with looking(party.host):
        for device, seat in zip(party.devices, party.seat_ids(), strict=True):
            device.do(f"/seats/{seat}/bot")
    eventually(lambda: re.search('id="vote-', party.host.page()))
    eventually(lambda: any("Ann, a bot asks whether to end the milestone" in text for text in phone.texts()))
    eventually(lambda: sorted(stand_in.told(party)[-2:]) == [("vote", "Ann"), ("vote", "Bob")])
    assert BOB not in stand_in.told(party)


def test_an_alert_is_in_its_players_language_and_not_in_the_movers(alerting, stand_in):
    party = Party(alerting)
    ann, bob = party.devices
    bob.http.post("/language", data={"code": "de"})
    ann.http.post("/language", data={"code": "zh_Hant"})
    phone = Subscriber(stand_in).at(bob)
    party.until(is_turn_of(1))
    assert phone.texts(1) == [f"Bob, du bist in {party.view()['city']} am Zug."]


def test_a_groups_game_alerts_the_members_whose_seats_wait_and_names_no_group(alerting, stand_in):
    friends = Friends(alerting)
    phones = [Subscriber(stand_in).at(device) for device in friends.devices]
    game = SimpleNamespace(server=alerting, id=friends.start(friends.devices[1]))
    ((event, name),) = stand_in.told(game)
    assert event == "turn"
    assert phones[THREE.index(name)].texts(1)[0].startswith(f"{name}, it is your turn")
    sent = json.dumps([stand_in.posts(game), [phone.messages() for phone in phones]])
    assert "Tuesday" not in sent
    assert friends.id not in sent
