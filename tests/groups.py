"""A group on a real server, with a device for each member."""

import re

from app.packs.reading import standard_pack
from tests.servers import KEY, Device, text_of

FIRST, SECOND, *_ = standard_pack().commissions.values()


def visiting(server):
    """A device that has its cookie."""
    device = Device(server)
    device.http.get("/groups")
    return device


def section(page, id):
    return text_of(re.search(f'(?s)<section id="{id}".*?</section>', page)[0])


class Friends:
    def __init__(self, server, names=("Ann", "Bob"), name="Tuesday Builders", founder=None, at="/groups"):
        self.server, self.founder = server, founder or visiting(server)
        made = self.founder.http.post(at, data={"group_name": name, "name": names[0]})
        self.path = made.headers["location"]
        self.id = self.path.removeprefix("/groups/")
        self.devices = [self.founder, *(self.joined(each) for each in names[1:])]

    def joined(self, name, device=None):
        device = device or visiting(self.server)
        assert device.http.post(self.link(), data={"name": name}).headers["location"] == self.path
        return device

    def page(self, device=None, path=""):
        return (device or self.founder).http.get(self.path + path).raise_for_status().text

    def post(self, device, path="", **values):
        return device.http.post(self.path + path, data=values)

    def link(self, device=None):
        return re.search(f"/group/{KEY}", self.page(device))[0]

    def member_ids(self):
        return [
            id
            for (id,) in self.server.sql("select id from group_member where group_id = ? order by joined_at", self.id)
        ]

    def form(self, device=None):
        """The fields as the page has filled them in."""
        page = " ".join(self.page(device).split())
        return {
            "member": re.findall(f'name="member" value="({KEY})" checked', page),
            "known_until": re.search('name="known_until" value="([^"]+)"', page)[1],
            "over_days": 'name="over_days" value="true" checked' in page,
        }

    def start(self, device=None, path=f"/commissions/{FIRST.id}", **values):
        """Returns the game's id. Every member's device then points at its table."""
        device = device or self.founder
        table = self.post(device, path, **self.form(device) | values).headers["location"]
        for each in self.devices:
            each.path = table
        return table.removeprefix("/g/")

    def game_ids(self):
        return [id for (id,) in self.server.sql("select id from game where group_id = ? order by created_at", self.id)]

    def abandon(self, *devices):
        """The first of the devices asks, and the others agree."""
        first, *others = devices or self.devices
        first.do("/abandon", version=0)
        for device in others:
            device.do("/vote", vote=device.vote_id(), agree=True)

    def record_a_win(self, game_id, stars=None, score=60, hints=0):
        """What a group has won is read from the stored result, so no game needs to be played."""
        result = "score = ?, rating = 'grand', reason = 'finished', winning_score = 31, stars = ?, hints_used = ?"
        self.server.sql(f"update game set {result} where id = ?", score, stars, hints, game_id)

    def stars(self, device=None):
        return int(re.search(r"(\d+) of \d+ stars", self.page(device))[1])
