"""The home page's lists, the next game that waits, and hidden games."""

from tests.game_lists import another_party, rows
from tests.servers import Device, Party, text_of


def to_bobs_turn(party):
    party.until(lambda public: public.active_seat == 1)
    return party


def next_after(device, party):
    count = device.http.get("/next/count", params={"after": party.id}).json()
    return device.http.get("/next", params={"after": party.id}).headers["location"], count


def test_the_home_page_leads_with_what_has_waited_longest_and_names_whose_turn_it_is(server):
    moving = Party(server)
    voting, lobby, anns = another_party(moving), another_party(moving, start=False), another_party(moving)
    voting.host.do("/abandon", version=0)
    ann, bob = to_bobs_turn(moving).devices
    solo = bob.http.post("/", data={"player": ["Bob", "Cy"]}).headers["location"].removeprefix("/g/")
    waiting = rows(bob, "your-turn")
    assert list(waiting) == [lobby.id, voting.id, moving.id]
    for words, row in zip(("Your seat is waiting", "Your vote", "Your turn"), waiting.values(), strict=True):
        assert row.endswith(f"Ann and Bob · since {words}")
    theirs, others = rows(bob, "their-turn"), rows(bob, "cities")
    assert (list(theirs), list(others)) == ([anns.id], [solo])
    assert others[solo].endswith("Resume")
    assert theirs[anns.id].endswith("Ann’s turn")
    assert rows(ann, "your-turn")[lobby.id].endswith("Ready to start")
    assert rows(ann, "their-turn")[voting.id].endswith("Waiting for Bob")


def test_the_next_game_is_the_longest_waiting_other_one_and_a_lobby_only_until_it_was_seen(server):
    first = Party(server)
    lobby, second = another_party(first, start=False), another_party(first)
    bob = to_bobs_turn(second).devices[1]
    to_bobs_turn(first)
    assert next_after(bob, first) == (lobby.host.path, 2)
    lobby.devices[1].do("/seen")
    assert next_after(bob, first) == (second.host.path, 1)
    second.until(lambda public: public.active_seat == 0)
    assert next_after(bob, first) == next_after(Device(server), first) == ("/", 0)


def test_unread_chat_is_counted_for_each_player_and_outlasts_a_restart(own_server):
    party = Party(own_server)
    ann, bob = party.devices
    for text in ("One", "Two", "Three"):
        ann.do("/chat", text=text)
    assert "unread" not in rows(ann, "your-turn")[party.id]
    assert "3 unread messages" in rows(bob, "their-turn")[party.id]
    bob.do("/seen", message=2)
    bob.do("/seen", message=1)
    assert own_server.stop() == 0
    own_server.start()
    assert "1 unread message " in rows(bob, "their-turn")[party.id]
    # A mark cannot run ahead of the chat.
    bob.do("/seen", message=10**30)
    ann.do("/chat", text="Four")
    assert "1 unread message " in rows(bob, "their-turn")[party.id]


def test_a_hidden_game_comes_back_only_when_it_next_begins_to_wait(server):
    party = Party(server)
    ann, bob = party.devices
    ann.do("/hide", hidden=True)
    assert rows(ann, "your-turn") | rows(ann, "their-turn") | rows(ann, "cities") == {}
    assert list(rows(ann, "hidden-games", "/hidden")) == list(rows(bob, "their-turn")) == [party.id]
    assert "1 hidden game" in text_of(ann.http.get("/").text)
    to_bobs_turn(party).until(lambda public: public.active_seat == 0)
    assert "Hidden" in rows(ann, "your-turn")[party.id]
    to_bobs_turn(party)
    assert rows(ann, "your-turn") | rows(ann, "their-turn") | rows(ann, "cities") == {}
    ann.do("/hide", hidden=False)
    assert (list(rows(ann, "their-turn")), rows(ann, "hidden-games", "/hidden")) == ([party.id], {})


def test_a_city_that_was_taken_up_again_is_listed_once(server):
    party = Party(server)
    for _ in range(2):
        party.abandon()
        path = party.host.do("/rematch", sequel="resume").headers["location"]
        party.id = path.removeprefix("/g/")
        for device in party.devices:
            device.path = path
    assert (list(rows(party.devices[1], "their-turn")), rows(party.devices[1], "cities")) == ([party.id], {})


def test_a_tutorial_keeps_its_label_once_the_coach_is_closed(server):
    device = Device(server)
    device.path = device.http.post("/tutorial").headers["location"]
    device.do("/tutorial/leave")
    device.http.post("/", data={"player": "Ann"})
    assert ["Tutorial" in row for row in rows(device, "cities").values()] == [False, True]
    device.do("/hide", hidden=True)
    assert ["Tutorial" in row for row in rows(device, "hidden-games", "/hidden").values()] == [True]


def test_a_game_that_ended_unseen_stands_at_the_top_until_the_player_has_looked(server):
    party = Party(server)
    ann, bob = party.devices
    bob.do("/seen")
    party.abandon()
    assert (list(rows(bob, "ended")), rows(bob, "cities")) == ([party.id], {})
    # Ann has no mark, like a player of an earlier release.
    assert (rows(ann, "ended"), list(rows(ann, "cities"))) == ({}, [party.id])
    bob.do("/seen", version=10**6)
    assert (rows(bob, "ended"), list(rows(bob, "cities"))) == ({}, [party.id])


def test_hiding_showing_and_deleting_are_confirmed_at_the_top(server):
    ann = Party(server).host
    replies = [ann.do("/hide", hidden=True), ann.do("/hide", hidden=False), ann.do("/delete")]
    for reply, words in zip(replies, ("is hidden", "is back in your list", "is deleted"), strict=True):
        assert "#" not in reply.headers["location"]
        assert f"The game {words}" in ann.http.get(reply.headers["location"]).text
