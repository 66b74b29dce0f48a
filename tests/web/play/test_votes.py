"""A rewind or abandoning the game needs a yes from every person with a seat."""

import json

import pytest

from app.rules.moves import Draw
from tests.servers import Device, Party, Server, eventually, text_of, with_constant

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def impatient(tmp_path_factory):
    """Here the minute that a vote waits is over at once."""
    with Server(
        tmp_path_factory.mktemp("impatient"), with_constant("app.tables.play.voting.SECONDS_UNTIL_OVERDUE", 0)
    ) as server:
        yield server


def drawing(server, names=("Ann", "Bob")):
    party = Party(server, names)
    party.until(lambda public: public.phase == "draw")
    return party


def is_on(party):
    return party.view()["status"] == "playing"


def log_of(party):
    return text_of(party.host.page("/log"))


@pytest.mark.parametrize(("path", "done"), [("/abandon", "gave the city up"), ("/rewind", "rewound the game")])
def test_a_player_who_is_offline_is_asked_like_any_other(server, path, done):
    party = drawing(server, ("Ann", "Bob", "Cy"))
    ann, bob, cy = party.devices
    ann.do(path, version=2, before=2)
    assert "Waiting for Bob and Cy" in text_of(ann.page())
    bob.do("/vote", vote=bob.vote_id(), agree=True)
    assert party.view()["version"] == 2
    cy.do("/vote", vote=cy.vote_id(), agree=True)
    assert f"Ann {done}. Every player agreed." in log_of(party)


def test_looking_away_is_no_yes_and_the_asker_waits_a_minute(server):
    party = drawing(server)
    with party.devices[1].socket() as phone:
        party.host.do("/abandon", version=2)
        phone.send(json.dumps({"type": "alive", "visible": False}))
        eventually(lambda: "attendance away" in phone.recv(15))
    refused = party.host.post("/vote/go-on", vote=party.host.vote_id())
    assert (refused.status_code, "Bob can still answer" in refused.text, is_on(party)) == (409, True, True)
    assert 'id="go-on"' not in party.host.page()


def test_after_the_minute_the_asker_may_go_on_without_those_who_are_not_online(impatient):
    party = drawing(impatient, ("Ann", "Bob", "Cy"))
    ann, bob, _cy = party.devices
    with bob.socket() as socket:
        socket.recv(15)
        ann.do("/abandon", version=2)
        vote = ann.vote_id()
        assert ann.post("/vote/go-on", vote=vote).status_code == 409
        bob.do("/vote", vote=vote, agree=True)
        assert (is_on(party), bob.post("/vote/go-on", vote=vote).status_code) == (True, 403)
    assert "Go on without Cy" in ann.page()
    ann.do("/vote/go-on", vote=vote)
    impatient.kill()
    impatient.start()
    assert "Ann gave the city up. Cy was not online, and did not answer." in log_of(party)
    assert "agreed" not in log_of(party)


@pytest.mark.parametrize("actions", [["take"], ["bot"], ["bot", "take"]])
def test_a_seat_that_changes_hands_during_a_vote_still_waits_for_its_player(server, actions):
    party = drawing(server)
    ann, bob = party.devices
    ann.do("/abandon", version=2)
    for action in actions:
        ann.do(f"/seats/{party.seat_ids()[1]}/{action}")
    ann.do("/vote", vote=ann.vote_id(), agree=True)
    assert is_on(party)
    bob.do("/vote", vote=bob.vote_id(), agree=True)
    assert not is_on(party)


def test_a_device_that_gets_a_seat_during_a_vote_has_no_voice_and_the_one_that_lost_it_has(server):
    party = drawing(server)
    ann, bob, other = *party.devices, Device(server)
    ann.do("/abandon", version=2)
    other.follow_link(ann.link_to(party.seat_ids()[1], reissue=True), "Bob")
    assert "cannot agree for that seat" in other.page()
    assert (other.post("/vote", vote=ann.vote_id(), agree=True).status_code, is_on(party)) == (403, True)
    bob.do("/vote", vote=bob.vote_id(), agree=True)
    assert not is_on(party)


def test_holding_an_absent_players_seat_does_not_make_them_online(impatient):
    party = drawing(impatient)
    with party.host.socket() as socket:
        socket.recv(15)
        party.host.do("/abandon", version=2)
        party.host.do(f"/seats/{party.seat_ids()[1]}/take")
        party.host.do("/vote/go-on", vote=party.host.vote_id())
    assert "Bob was not online" in log_of(party)


def test_a_player_who_reads_the_whole_log_is_online(server):
    party = drawing(server)
    party.host.page("/call")
    assert "Ann is at the table" in party.devices[1].post(f"/seats/{party.seat_ids()[0]}/take").text


def test_the_log_names_a_seat_that_changed_hands_just_before(server):
    party = drawing(server)
    party.host.do(f"/seats/{party.seat_ids()[1]}/take")
    party.host.do("/abandon", version=2)
    assert "Ann gave the city up. Every seat agreed. Bob’s seat had changed hands just before." in log_of(party)


def test_a_player_who_has_lent_their_seat_to_a_bot_is_still_asked(server):
    party = drawing(server)
    party.devices[1].do(f"/seats/{party.seat_ids()[1]}/bot")
    party.host.do("/abandon", version=2)
    assert (is_on(party), 'id="agree"' in party.devices[1].page()) == (True, True)


def test_the_table_is_told_when_a_request_is_refused_withdrawn_or_lapses(server):
    party = drawing(server)
    ann, bob = party.devices
    ann.do("/abandon", version=2)
    assert bob.post("/abandon", version=2).status_code == 409
    assert "voting on something else" in bob.page("/sheets/rewind")
    bob.do("/vote", vote=bob.vote_id(), agree=False)
    ann.do("/abandon", version=2)
    ann.do("/vote", vote=ann.vote_id(), agree=False)
    bob.do("/rewind", version=2, before=2)
    lapsed = ann.vote_id()
    party.make(Draw(pile=1))
    assert ann.post("/vote", vote=lapsed, agree=True).status_code == 409
    for words in ("Bob voted no", "Ann withdrew the request", "Bob ’s request has lapsed"):
        assert text_of(ann.page()).count(words) == 1
    assert (is_on(party), party.view()["version"]) == (True, 3)


def test_a_request_that_is_carried_has_not_lapsed(server):
    party = drawing(server)
    party.carry("/rewind", version=2, before=2)
    assert "lapsed" not in party.host.page()


def test_a_games_other_pages_learn_of_a_vote_that_waits_for_them(server):
    party = drawing(server)
    party.host.do("/abandon", version=2)
    ann, bob, watcher = (json.loads(each.page("/call"))["html"] for each in (*party.devices, party.stranger()))
    assert (ann, text_of(bob), watcher) == ("", "Ann asks to abandon the game. Answer at the table", "")
