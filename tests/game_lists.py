"""Reading a player's lists of games from their pages."""

import re
from copy import copy

from tests.servers import KEY, Device, text_of


def rows(device, section, path="/"):
    """Returns the text of each row of the page's section with this id, by the game's id and in the page's order."""
    page = device.http.get(path).raise_for_status().text
    found = re.search(f'<section[^>]* (?:id|class)="[^"]*{section}".*?</section>', page, re.S)
    links = re.findall(f'<a href="/g/({KEY})" class="game-row">(.*?)</a>', found[0] if found else "", re.S)
    return {game_id: text_of(row) for game_id, row in links}


def offers(device):
    return dict(re.findall(r'id="([\w-]+)" class="offer" href="([^"]+)"', " ".join(device.http.get("/").text.split())))


def another_party(party, start=True):
    """A second game of the same people. Each gets a `Device` for it that has their cookie."""
    again = copy(party)
    again.states, again.devices = party.states[:1], [Device(party.server) for _ in party.devices]
    (deal,), *_ = party.server.sql("select deal from game where id = ?", party.id)
    names = [
        name for (name,) in party.server.sql("select name from seat where game_id = ? order by position", party.id)
    ]
    for new, old in zip(again.devices, party.devices, strict=True):
        new.http.cookies.update(old.http.cookies)
    again.host = host = again.devices[0]
    host.path = host.http.post("/", data={"player": names[0], "deal": deal, "start": "lobby"}).headers["location"]
    again.id = host.path.removeprefix("/g/")
    for device, name in zip(again.devices[1:], names[1:], strict=True):
        device.follow_link(host.invite(), name)
    if start:
        host.do("/start")
    return again
