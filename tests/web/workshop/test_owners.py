"""Who may do what with a draft. Every route under a draft's address is tried, so a new one needs no entry."""

import re

from app.web.pages.workshop import ROUTERS
from tests.drafts import DraftPages, member_of_a_group_with, plain
from tests.groups import visiting
from tests.servers import Device

# A member of the owner's groups may use these, and every route that only reads.
OPEN_TO_THE_GROUP = {"/copy", "/play", "/trial", "/trial/stop"}
PREFIX = "/workshop/{draft_id}"
ROUTES = [
    ("POST" if "POST" in route.methods else "GET", route.path.removeprefix(PREFIX))
    for router in ROUTERS
    for route in router.routes
    if route.path.startswith(PREFIX)
]


def statuses(device, routes):
    def status(method, path):
        path = re.sub(r"{\w+}", "0", path)
        return device.http.request(method, device.path + path, data={"version": 0, "name": "Eve"}).status_code

    return {(method, path): status(method, path) for method, path in routes}


def others(found, status):
    return {route: each for route, each in found.items() if each != status}


def test_a_draft_does_not_exist_for_a_stranger_and_its_group_cannot_change_it(server):
    owner = DraftPages(server, start="empty", name="Private plans")
    text, stranger, member = owner.text, visiting(server), member_of_a_group_with(owner)
    stranger.path = owner.path
    assert others(statuses(stranger, ROUTES), 404) == {}
    assert others(statuses(Device(server, owner.path), ROUTES), 404) == {}
    assert "Private plans" not in stranger.http.get("/workshop").text
    changing = [(method, path) for method, path in ROUTES if method == "POST" and path not in OPEN_TO_THE_GROUP]
    assert others(statuses(member, changing), 403) == {}
    assert (owner.text, owner.version) == (text, 0)
    assert "From your groups Private plans Ann · 0 cards" in plain(member.http.get("/workshop").text)
    assert "This is a draft by Ann" in plain(member.page())
    assert 'id="undo"' not in member.page()
    assert member.page("/pack.toml") == text
