import re
from itertools import count

import pytest

from app.bots.advice import recommend
from app.bots.search.planner import planner_move
from app.rules.moves import Draw, EndMilestone, Exchange
from app.store.moves_json import read_move
from tests.servers import KEY, Device, Party, Server, Shadow, eventually, text_of

pytestmark = pytest.mark.slow


class WithBot(Party):
    """Ann and a bot. The shadow follows the bot's moves by reading the log."""

    def __init__(self, server, deal=None):
        super().__init__(server, ("Ann", "Bob"), deal=deal)
        self.host.do(f"/seats/{self.seat_ids()[1]}/bot")

    def catch_up(self):
        rows = self.server.sql("select move from log where game_id = ? and version > ?", self.id, self.version)
        for (move,) in rows:
            self.follow(read_move(move))

    def question(self):
        found = re.search(f'"vote":"({KEY})"', self.host.page("/parts"))
        return found and found[1]

    def wait_for_the_bot(self):
        def stopped():
            self.catch_up()
            return self.public.result or self.public.active_seat == 0 or self.question()

        eventually(stopped)
        self.catch_up()

    def first_turn(self):
        self.until(lambda public: public.active_seat == 1)


@pytest.fixture(scope="module")
def slow_server(tmp_path_factory):
    """Its bots never get round to a move."""
    with Server(tmp_path_factory.mktemp("slow"), SKYLINE_BOT_PACE="60") as running:
        yield running


def test_bots_sit_down_in_the_lobby_and_never_become_the_host(server):
    party = Party(server, start=False)
    for _ in range(2):
        party.devices[1].do("/bots")
    assert "All 4 seats are taken" in party.host.post("/bots").text
    assert party.stranger().post("/bots").status_code == 403
    ann, bob, first, second = party.seat_ids()
    party.host.do(f"/seats/{first}/position", position=0)
    party.host.do(f"/seats/{ann}/leave")
    party.devices[1].do(f"/seats/{second}/leave")
    assert "at least one person" in party.devices[1].post(f"/seats/{bob}/leave").text
    assert server.sql("select name from seat where game_id = ? and host", party.id) == [("Bob",)]
    party.devices[1].do("/start")
    eventually(lambda: party.view()["active_seat"] == 1)
    assert (party.view()["players"], party.view()["bots"], len(party.view()["tiles"])) == (["Surveyor", "Bob"], [0], 1)


def test_the_home_page_seats_bots_up_to_four_players(server):
    home = Device(server).http
    reply = home.post("/", data={"player": ["Ann", "Bob"], "bots": 3})
    assert (reply.status_code, "the names and bots come to 5" in reply.text) == (422, True)
    path = home.post("/", data={"player": ["surveyor"], "bots": 3}).headers["location"]
    view = home.get(path.replace("/g/", "/api/games/")).json()
    assert (view["players"], view["bots"]) == (["surveyor", "Architect", "Engineer", "Gardener"], [1, 2, 3])


def test_a_bot_takes_over_on_the_turn_of_a_player_who_has_left_and_says_why(server):
    party = Party(server, ("Ann", "Bob", "Cy"))
    party.until(lambda public: public.active_seat == 1)
    cy, bobs_seat = party.devices[2], party.seat_ids()[1]
    with party.devices[1].socket() as socket:
        socket.recv(5)
        assert cy.post(f"/seats/{bobs_seat}/bot").status_code == 403
    eventually(lambda: cy.post(f"/seats/{bobs_seat}/bot").status_code == 204)
    eventually(lambda: party.view()["active_seat"] == 2)
    words = text_of(cy.page())
    assert "Cy handed Bob’s seat to a bot" in words
    assert re.search(r"Bob drew .* The bot’s reason: \d+ of \d+ could be played now", words)
    party.devices[1].do(f"/seats/{bobs_seat}/take")
    assert party.view()["bots"] == []


def test_nobody_moves_for_a_bot_until_it_is_paused(slow_server):
    party = WithBot(slow_server)
    party.first_turn()
    for device in party.devices:
        assert "Pause the bots to move for it" in party.send(device, party.good_move()).text
    assert party.stranger().post("/bots/pause", paused=True).status_code == 403
    party.host.do("/bots/pause", paused=True)
    party.make(party.good_move(), party.host)
    assert "Ann , for Bob," in text_of(party.host.page())


def test_a_bot_carries_on_unwatched_after_a_restart_and_a_paused_one_stays_paused(tmp_path):
    with Server(tmp_path / "data", SKYLINE_BOT_PACE="60") as first:
        playing, paused = WithBot(first), WithBot(first)
        for party in (playing, paused):
            party.first_turn()
        paused.host.do("/bots/pause", paused=True)
    with Server(tmp_path / "data") as second:
        playing.server = paused.server = second
        eventually(lambda: second.sql("select count(*) from log where why is not null") == [(2,)])
        assert playing.view()["active_seat"] == 0
        assert paused.view()["version"] == paused.version
        paused.host.http.base_url = second.url
        paused.host.do("/bots/pause", paused=False)
        eventually(lambda: paused.view()["active_seat"] == 0)


def deal_in_which_the_bot_would_end_the_first_milestone():
    for number in count():
        game = Shadow(2, f"asks-{number}")
        while (move := planner_move(game.public)) != EndMilestone():
            game.follow(move)
        if game.public.active_seat == 1 and recommend(game.public).playing_on:
            return f"asks-{number}"
    raise AssertionError


@pytest.mark.parametrize("agree", [True, False])
def test_a_bot_asks_before_it_ends_a_milestone_and_heeds_the_answer(server, agree):
    party = WithBot(server, deal_in_which_the_bot_would_end_the_first_milestone())
    while party.public.active_seat == 0:
        party.make(planner_move(party.public))
        party.wait_for_the_bot()
    assert "Bob’s bot would like to end the milestone. The skyline goes from 0 to" in text_of(party.host.page())
    assert re.search("If not, it will build", party.host.page())
    asked_at = party.version
    party.host.do("/vote", vote=party.question(), agree=agree)
    eventually(lambda: party.view()["version"] > asked_at)
    party.catch_up()
    assert bool(party.states[asked_at + 1].public.scorings) == agree


def test_undo_reaches_past_a_bots_move_that_revealed_nothing(tmp_path):
    with Server(tmp_path / "data", SKYLINE_BOT_PACE="1.5") as server:
        party = WithBot(server)
        party.host.do("/bots/pause", paused=True)
        party.until(lambda public: public.phase == "turn")
        put_down = party.public.hand[0].id
        party.make(Exchange(put_down))
        party.make(Draw(pile=2))
        for _ in range(3):
            party.make(party.good_move(), party.host)
        before = party.view()
        party.make(Draw(card=put_down))
        party.host.do("/bots/pause", paused=False)
        eventually(lambda: party.view()["version"] > party.version)
        party.host.do("/undo", version=party.version)
        assert party.view() == before | {"version": party.version + 2}


def test_a_rewind_waits_for_no_bot_and_pauses_one_whose_move_is_taken_back(server):
    party = WithBot(server)
    party.first_turn()
    seen = party.version
    party.wait_for_the_bot()
    party.carry("/rewind", version=seen, before=seen + 1)
    view = party.view()
    assert (view["active_seat"], len(view["tiles"]), view["rewound"]) == (1, 1, True)
    assert "Bob’s bot is paused" in text_of(party.host.page())


def test_a_rematch_keeps_the_bots_and_gives_a_lent_seat_back(server):
    party = Party(server, start=False)
    party.host.do("/bots")
    party.host.do("/start")
    party.host.do(f"/seats/{party.seat_ids()[1]}/bot")
    party.abandon()
    path = party.host.do("/rematch").headers["location"]
    party.host.http.post(f"{path}/start").raise_for_status()
    assert server.http.get(path.replace("/g/", "/api/games/")).json()["bots"] == [2]
