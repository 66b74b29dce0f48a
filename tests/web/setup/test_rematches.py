"""After a game: taking an abandoned one up again, and finding the group in its next one."""

import json

import pytest

from tests.servers import Device, Party, text_of


@pytest.fixture
def abandoned(server):
    party = Party(server)
    party.until(lambda public: public.city.tiles)
    party.abandon()
    return party


def sequel(device, kind="again"):
    return device.do("/rematch", sequel=kind).headers["location"]


def seats_at(device, path):
    return device.http.get(path).text.split('data-mine="')[1].split('"')[0]


def test_an_abandoned_game_is_taken_up_again_with_everyone_in_their_seats(server):
    party = Party(server, deal="")
    ann, bob = party.devices
    ann.do("/moves", version=0, move='{"type":"develop","board":"A"}')
    ann.do("/hint")
    before = party.view()
    party.abandon()
    ended = party.view()
    path = sequel(bob, "resume")
    resumed = server.http.get(f"/api/games/{path[3:]}").json()
    assert resumed == before | {"id": path[3:], "known_deal": True}
    assert ([seats_at(each, path) for each in party.devices], party.view()) == (["0", "1"], ended)
    assert sequel(ann, "resume") == sequel(ann) == path
    assert "Bob took the abandoned game up again" in text_of(ann.http.get(path).text)


def test_a_game_can_be_taken_up_after_a_rematch_was_set_up_but_only_if_it_was_abandoned(server, abandoned):
    assert len({sequel(abandoned.host, kind) for kind in ("again", "same_deal", "resume")}) == 3
    finished = Party(server, ("Ann",))
    finished.until()
    assert "Only a game that was abandoned" in finished.host.post("/rematch", sequel="resume").text
    assert 'id="resume"' not in finished.host.page()


def test_taking_a_game_up_brings_along_whoever_waits_in_the_lobby_of_its_rematch(abandoned):
    ann, bob = abandoned.devices
    ann.path = sequel(ann)
    resumed = sequel(bob, "resume")
    assert f'data-next="{resumed}"' in ann.page()
    ann.do("/start")
    assert 'data-next=""' in ann.page()


def test_the_old_invite_and_the_postcard_lead_a_player_on_and_a_watcher_stays(abandoned):
    ann, bob = abandoned.devices
    invite, watcher = ann.invite(), abandoned.stranger()
    path = sequel(ann)
    assert (bob.http.get(invite).headers["location"], watcher.http.get(invite).status_code) == (path, 200)
    assert "This game is over" in watcher.http.get(invite).text
    assert [json.loads(each.page("/call"))["next"] for each in (bob, watcher)] == [path, None]
    # Whoever opens the old game later has come to look at it.
    assert json.loads(bob.page(f"/call?next={path[3:]}"))["next"] is None


def test_an_old_seats_link_gives_the_seat_in_the_latest_game(server, abandoned):
    ann, bob = abandoned.devices
    link = bob.link_to(abandoned.seat_ids()[1])
    ann.path = bob.path = sequel(ann)
    ann.do("/start")
    abandoned.carry("/abandon", version=0)
    third, phone = sequel(ann), Device(server)
    phone.follow_link(link, "Bo")
    assert (phone.path, seats_at(phone, third), seats_at(phone, f"/g/{abandoned.id}")) == (third, "1", "1")
    assert phone.http.get(link).headers["location"] == third
    assert abandoned.view()["players"] == ["Ann", "Bob"]


@pytest.mark.parametrize("reissue", [True, False])
def test_an_old_seats_link_does_not_give_a_seat_that_was_reissued_or_handed_on(server, abandoned, reissue):
    ann, bob = abandoned.devices
    link, old, phone = bob.link_to(abandoned.seat_ids()[1]), ann.path, Device(server)
    ann.path = sequel(ann)
    ((seat,),) = server.sql("select id from seat where game_id = ? and position = 1", ann.path[3:])
    ann.link_to(seat, reissue=reissue)
    phone.follow_link(link, "Bob")
    assert (phone.path, seats_at(phone, ann.path)) == (old, "")


def test_a_link_that_is_made_in_the_old_game_gives_only_what_its_maker_could_give_in_the_new(server, abandoned):
    ann, bob = abandoned.devices
    ann.path = sequel(ann)
    anns_seat, bobs_seat = abandoned.seat_ids()
    phone, other = Device(server), Device(server)
    phone.follow_link(bob.link_to(bobs_seat), "Bob")
    assert seats_at(phone, ann.path) == "1"
    ((seat,),) = server.sql("select id from seat where game_id = ? and position = 1", ann.path[3:])
    ann.do(f"/seats/{seat}/leave")
    other.follow_link(bob.link_to(anns_seat), "Ann")
    assert (other.path, seats_at(other, ann.path)) == (bob.path, "")
