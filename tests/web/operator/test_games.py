"""The list of games on the operator's page, and deleting from it."""

import pytest
from websockets.exceptions import ConnectionClosed

from app.tables.tokens import new_key
from app.web.pages.websocket import TABLE_GONE
from app.web.views.operator import GAMES_ON_A_PAGE, HANDLE_LENGTH
from tests.operators import Operator
from tests.servers import Party, eventually, text_of

MARKUP = '<b onclick="x">&amp;%(x)s{{1}}'


@pytest.fixture
def operator(server):
    return Operator(server)


def made(server, *players):
    return server.http.post("/api/games", json={"players": players}).raise_for_status().json()["id"]


def exists(server, game_id):
    return server.http.get(f"/api/games/{game_id}").status_code == 200


def test_a_game_is_found_by_its_player_id_or_link_and_its_whole_id_is_never_shown(server, operator):
    game_id = made(server, name := new_key(), "Bob")
    handle = game_id[:HANDLE_LENGTH]
    for text in (f"  {name.upper()} ", game_id[:6], game_id, f"https://skyline.test/g/{game_id}/log."):
        assert operator.handles(q=text) == [handle]
    assert [operator.handles(q=name, state=state) for state in ("lobby", "playing", "over")] == [[], [handle], []]
    for page in (operator.page(f"?q={name}"), operator.page(f"/delete?game={handle}")):
        assert f"{name} and Bob Under way" in text_of(page)
        assert game_id not in page
    assert not exists(server, handle)


def test_the_list_is_paged_and_a_wrong_address_is_explained(server, operator):
    name = new_key()
    handles = [made(server, name)[:HANDLE_LENGTH] for _ in range(GAMES_ON_A_PAGE + 1)]
    assert operator.handles(q=name) + operator.handles(q=name, page=2) == handles[::-1]
    assert f'href="/operator?q={name}&amp;page=2#games"' in operator.page(f"?q={name}")
    for query in ({"page": 0}, {"order": "best"}, {"q": "a" * 201}):
        refused = operator.http.get("/operator", params=query)
        assert (refused.status_code, "Check the link" in refused.text) == (422, True)


def test_names_stay_text_on_the_pages_and_out_of_the_log(server, operator):
    party = Party(server, (MARKUP, "Bob"), start=False)
    server.sql("update game set city = ? where id = ?", MARKUP, party.id)
    (handle,) = operator.handles(q=party.id)
    for page in (operator.http.get("/operator", params={"q": MARKUP}).text, operator.page(f"/delete?game={handle}")):
        assert "<b onclick" not in page
        assert f"{MARKUP} {MARKUP} and Bob" in text_of(page)
    operator.do("/delete", game=handle)
    assert f"Game {party.id[:6]} was deleted by the operator" in server.log
    assert ("onclick" in server.log, party.id in server.log) == (False, False)


def test_games_are_deleted_after_a_question_and_an_open_table_is_told(server, operator):
    party, damaged, kept = Party(server), made(server, "Cy"), made(server, "Di")
    server.sql("update game set rules_version = 99 where id = ?", damaged)
    chosen = {"game": [party.id[:HANDLE_LENGTH], damaged[:HANDLE_LENGTH]], "order": "oldest"}
    assert "Delete these 2 games for good?" in operator.http.get("/operator/delete", params=chosen).text
    assert exists(server, party.id)
    with party.host.socket() as socket:
        socket.recv(5)
        assert operator.do("/delete", **chosen).headers["location"] == "/operator?order=oldest&deleted=2#games"
        with pytest.raises(ConnectionClosed) as closed:
            eventually(lambda: not socket.recv(20))
    assert closed.value.rcvd.code == TABLE_GONE
    assert "operator has deleted the game" in party.devices[1].http.get(party.host.path).text
    assert [exists(server, each) for each in (party.id, damaged, kept)] == [False, False, True]
    assert "Nothing was deleted" in operator.http.post("/operator/delete", data=chosen, follow_redirects=True).text


@pytest.mark.parametrize("wrong", [[""], ["a"], ["a" * HANDLE_LENGTH] * GAMES_ON_A_PAGE])
def test_a_form_that_the_page_cannot_have_sent_deletes_nothing(server, operator, wrong):
    game_id = made(server, "Ann")
    assert operator.post("/delete", game=[game_id[:HANDLE_LENGTH], *wrong]).status_code == 422
    assert exists(server, game_id)
