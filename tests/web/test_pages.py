import re

import pytest
from websockets.exceptions import InvalidStatus

from app.rules.moves import Draw
from app.store.moves_json import write_move, write_moves
from tests.servers import ApiGame, Device, Party, Server, text_of

MARKUP = "<b x='\"'>%(a)s{{7*7}}"


def everything_shown(party, device):
    """Every page, fragment, push and API reply that this device can get, errors included."""
    card = party.view()["hands"][0][0]["id"]
    paths = ["", "/log", "/parts", "/sheets/stock", "/sheets/districts", "/sheets/rewind", "/nothing", "/plan?moves=[]"]
    paths += ["/replay?at=5", "/replay/moment?at=5", "/look-back", "/postcard.svg", "/studies/par", "/cards", "/packs"]
    paths += [f"/placements?card={card}", "/placements?card=x", f"/quote?move={write_move(Draw(pile=3))}"]
    paths += ["/payoffs", "/district"]
    replies = [device.http.get(device.path + path) for path in paths]
    replies += [device.http.get(path) for path in ("/", f"/api/games/{party.id}", f"/api/games/{party.id}/options")]
    replies += [device.post("/moves", version=version, move=write_move(Draw(pile=9))) for version in (0, party.version)]
    with device.socket() as socket:
        return "".join([socket.recv(5), *(reply.text + str(reply.headers) for reply in replies)])


def test_nothing_shown_holds_the_deal_or_anothers_secret(server):
    party = Party(server, deal="a-deal-to-keep-secret")
    link = party.devices[1].link_to(party.seat_ids()[1])
    party.until(lambda public: len(public.city.tiles) == 3)
    secrets = ["a-deal-to-keep-secret", link.removeprefix("/seat/"), party.devices[1].http.cookies["skyline_device"]]
    secrets += [
        each
        for row in server.sql("select player from seat_grant union select secret_hash from seat")
        for each in row
        if each
    ]
    shown = everything_shown(party, party.host)
    assert [secret for secret in secrets if secret in shown] == []
    shown = everything_shown(party, party.stranger())
    assert [secret for secret in [*secrets, party.host.invite()] if secret in shown] == []
    party.abandon()
    assert "Known deal No hints Show the deal a-deal-to-keep-secret" in text_of(party.host.page())


def test_the_order_of_the_piles_and_the_hidden_faces_show_nowhere(own_server):
    """A changed pack hides other faces, and shuffles the later piles otherwise, under the same open cards."""
    game = ApiGame(own_server)
    game.until(lambda public: public.phase == "turn")
    card = game.public.hand[0].id

    def shown():
        paths = ["/parts", "/log", "/sheets/stock", "/sheets/districts", f"/placements?card={card}"]
        return [
            own_server.http.get(path).text
            for path in (game.path, f"{game.path}/options", *(f"/g/{game.id}{p}" for p in paths))
        ]

    before = shown()
    own_server.kill()
    # The shuffle goes by the cards' ids, which no page shows for a card in a pile.
    ((text,),) = own_server.sql("select text from pack")
    changed = re.sub(r'id = "([a-z-]+)"(\nname = .*\nstage = [23])', r'id = "\1-moved"\2', text).replace(
        ". a a a b b b b b .", ". a a a a a a b b ."
    )
    assert changed.count("-moved") == 50
    assert ". a a a a a a b b ." in changed
    own_server.sql("update pack set text = ?", changed)
    own_server.start()
    assert shown() == before


def test_players_text_stays_text_everywhere(server):
    party = Party(server, (MARKUP, MARKUP + "2"), start=False, deal=MARKUP)
    party.host.do("/setup", city=MARKUP, money=12)
    pages = [party.host.page(), Device(server).http.get(party.host.invite()).text]
    pages += [party.host.post("/seats", name=MARKUP).text, party.host.post(f"/seats/{party.seat_ids()[1]}/link").text]
    pages.append(Device(server).http.get(party.host.link_to(party.seat_ids()[1])).text)
    party.host.do("/start")
    party.until(lambda public: len(public.city.tiles) == 3 and public.phase == "turn")
    party.devices[1].do("/suggest", moves=write_moves((party.good_move(),)))
    party.host.do("/chat", text=MARKUP)
    pages += [party.host.page(path) for path in ("", "/log", "/sheets/rewind")]
    party.abandon()
    pages += [
        *(party.host.page(path) for path in ("", "/replay?at=4", "/look-back", "/postcard.svg")),
        party.host.http.get("/").text,
        party.host.http.post("/", data={"player": MARKUP, "money": 1}).text,
    ]
    for page in pages:
        assert "<b x=" not in page
        assert "&lt;b x=&#39;&#34;&#39;&gt;%(a)s{{7*7}}" in page


@pytest.mark.parametrize("seats", [1, 4])
def test_every_moment_of_a_game_can_be_shown_to_anyone(server, seats):
    party = Party(server, tuple("ABCD"[:seats]))
    viewers = [party.devices[-1], party.stranger()]

    def look_and_move(move):
        for viewer in viewers:
            assert f'data-version="{party.version}"' in viewer.page()
            assert "Cancel" in viewer.page(f"/quote?move={write_move(move)}")
        party.make(move)

    party.play_until(lambda _: False, look_and_move)
    assert all("You won" in viewer.page() for viewer in viewers)


def test_pages_answer_head_and_give_their_errors_as_pages(server):
    game = ApiGame(server)
    for path, status in (
        ("/", 200),
        (f"/g/{game.id}", 200),
        ("/rules", 200),
        ("/rules/cards", 200),
        ("/import", 200),
        (f"/g/{game.id}/replay", 200),
        ("/challenge/x", 404),
        ("/g/nothing", 404),
        ("/nothing", 404),
        ("/join/x", 404),
        ("/seat/x", 404),
    ):
        with server.client() as browser:
            got, head = browser.get(path), browser.head(path)
        assert (got.status_code, head.status_code, head.content) == (status, status, b"")
        assert got.text.startswith("<!doctype html>")
        assert "default-src 'self'" in got.headers["content-security-policy"]


@pytest.mark.parametrize(("second", "cause"), [("x" * 41, "at most 40 characters"), ("ann", "called Ann already")])
def test_a_bad_form_comes_back_as_it_was_typed(server, second, cause):
    reply = Device(server).http.post("/", data={"player": ["Ann", second], "city": "Mytown"})
    assert reply.status_code == 422
    assert all(words in reply.text for words in (cause, 'value="Ann"', 'value="Mytown"'))


@pytest.mark.parametrize(
    "headers", [{"Origin": "http://elsewhere.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "cross-site"}]
)
def test_another_site_cannot_act_with_a_players_cookie(server, headers):
    party = Party(server)
    assert party.host.http.post(f"{party.host.path}/chat", data={"text": "Hi"}, headers=headers).status_code == 403
    with pytest.raises(InvalidStatus), server.socket(party.id, **headers):
        pass


@pytest.mark.parametrize("prefix_is_passed_on", [True, False])
@pytest.mark.slow
def test_every_address_keeps_to_the_path_prefix(tmp_path, prefix_is_passed_on):
    prefix = "/games/skyline"
    with Server(tmp_path / "data", SKYLINE_BASE_URL=f"https://example.test{prefix}/") as server:

        def local(path):
            return path if prefix_is_passed_on else path.removeprefix(prefix)

        made = server.http.post(local(f"{prefix}/"), data={"player": "Ann"})
        assert f"Path={prefix};" in made.headers["set-cookie"]
        cookie = {"Cookie": made.headers["set-cookie"].split(";")[0]}
        page = server.http.get(local(made.headers["location"]), headers=cookie).text
        addresses = set(re.findall(r'(?:href|src|action|hx-get|hx-post|data-game)="([^"#]+)"', page))
        assert len(addresses) > 20
        assert [address for address in addresses if not address.startswith(f"{prefix}/")] == []
        assert all(server.http.get(local(address)).is_success for address in addresses if "/static/" in address)
        assert f"https://example.test{prefix}/join/" in page


def test_what_needs_a_started_game_is_refused_in_the_lobby(server):
    host = Party(server, start=False).host
    paths = [f"/sheets/{name}" for name in ("stock", "districts", "rewind", "abandon", "export")]
    paths += ["/plan?moves=[]", "/placements?card=cottages", f"/quote?move={write_move(Draw(pile=1))}"]
    paths += ["/payoffs", "/district"]
    replies = [host.http.get(host.path + path, headers={"Accept": "application/json"}) for path in paths]
    assert {(reply.status_code, reply.json()["code"]) for reply in replies} == {(409, "not_started")}
