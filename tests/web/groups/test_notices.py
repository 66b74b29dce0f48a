"""What the home page tells a removed member and a new founder."""

from tests.groups import Friends
from tests.servers import text_of

REMOVED, FOUNDER = "has removed you from the group", "You are now the founder of the group"


def told(device):
    home = text_of(device.http.get("/").text)
    return [words for words in (REMOVED, FOUNDER) if words in home]


def test_a_removed_member_is_told_once_and_learns_nothing_more(server):
    friends = Friends(server, ("Ann", "Bob", "Cy", "Di"))
    (ann, bob, cy, di), ids = friends.devices, friends.member_ids()
    for member in ids[1:3]:
        friends.post(ann, "/remove", member=member)
    friends.post(di, "/leave")
    friends.post(ann, "/name", group_name="Without them")
    friends.joined("Cy", cy)
    ann.http.post("/group-notices/dismiss", data={"about": friends.id})
    assert [told(each) for each in friends.devices] == [[], [REMOVED], [], []]
    assert "Without them" not in bob.http.get("/").text
    bob.http.post("/group-notices/dismiss", data={"about": friends.id})
    assert told(bob) == []


def test_a_new_founder_is_told_for_as_long_as_it_is_true(server):
    friends = Friends(server)
    ann, bob = friends.devices
    friends.post(ann, "/founder", member=friends.member_ids()[1])
    assert (told(ann), told(bob)) == ([], [FOUNDER])
    friends.post(bob, "/leave")
    assert (told(ann), told(bob)) == ([FOUNDER], [])
