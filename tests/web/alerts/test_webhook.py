"""The webhook's formats, from a real server."""

import json
from email.header import decode_header, make_header

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.settings import Settings
from app.tables.alerts.due import AlertText, Event
from app.tables.alerts.webhook import webhook_post
from tests.alert_receivers import WEBHOOK_SECRET
from tests.servers import Party, eventually

NAME, CITY = "@everyone <!channel> *Zoë*\r\nX: y", "[a](http://b.example) & `台北`"
TEXT = "@everyone <!channel> *Zoë* X: y, it is your turn in [a](http://b.example) & `台北`."


def check_ntfy(request, link):
    assert request.body.decode() == TEXT
    assert (request.headers["Title"], request.headers["Click"], request.headers["X"]) == ("Your turn", link, None)


def check_discord(request, link):
    text = r"@everyone \<!channel\> \*Zoë\* X\: y, it is your turn in \[a\]\(http\://b.example\) & \`台北\`."
    assert json.loads(request.body) == {"content": f"{text}\n{link}", "allowed_mentions": {"parse": []}}


def check_slack(request, link):
    text = "@\u2060everyone &lt;!channel&gt; *Zoë* X: y, it is your turn in [a](http://b.example) &amp; `台北`."
    assert json.loads(request.body) == {"text": f"{text}\n{link}", "mrkdwn": False}


@pytest.mark.slow
@pytest.mark.parametrize(("form", "check"), [("ntfy", check_ntfy), ("Discord", check_discord), ("slack", check_slack)])
def test_names_stay_text_in_each_format(stand_in, tmp_path, form, check):
    webhook = f"{stand_in.webhook}/{form}"
    with stand_in.server(tmp_path / "data", SKYLINE_WEBHOOK_FORMAT=form, SKYLINE_WEBHOOK_URL=webhook) as server:
        # Every request of a party names another host than the server's own.
        party = Party(server, (NAME, "Bob"), start=False)
        party.host.do("/setup", money=12, city=CITY)
        party.host.do("/start")
        (request,) = eventually(lambda: stand_in.sent_to(webhook))
        check(request, f"{server.url}/g/{party.id}")


@pytest.mark.parametrize("title", ["Du bist am Zug – 台北", "=?UTF-8?B?QQ==?=", "a\r\nX: y"])
def test_ntfys_headers_are_ascii_and_read_back_as_they_were(title):
    headers = webhook_post("", "ntfy", AlertText(Event.TURN, title, "", "/"), "https://bücher.example/").headers
    assert all(value.isascii() and value.isprintable() for value in headers.values())
    assert str(make_header(decode_header(headers["Title"]))) == title


@pytest.mark.slow
def test_the_lobby_and_the_table_say_who_can_watch_and_never_where(alerting, server):
    for on in (alerting, server):
        for party in (Party(on, start=False), Party(on)):
            page = party.host.page()
            assert ("can watch every game" in page) == (on is alerting)
            assert WEBHOOK_SECRET not in page


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("WEBHOOK_URL", f"ntfy.example/{WEBHOOK_SECRET}", "must be a full address"),
        ("WEBHOOK_URL", f"https://ntfy.example:port/{WEBHOOK_SECRET}", "must be a full address"),
        ("WEBHOOK_URL", f"file:///{WEBHOOK_SECRET}", "must be a full address"),
        ("WEBHOOK_FORMAT", "teams", "'ntfy', 'discord', 'slack' or 'json'"),
        ("PUSH_CONTACT", "nobody", "must be an email address"),
        ("ALERT_AFTER", "-1", "greater than or equal to 0"),
        ("ALERT_AFTER", "soon", "valid number"),
    ],
)
def test_a_bad_setting_stops_the_start_with_advice(tmp_path, name, value, advice):
    result = CliRunner().invoke(cli, ["serve", "--data-dir", str(tmp_path)], env={f"SKYLINE_{name}": value})
    assert (result.exit_code, result.output.partition(":")[0]) == (1, f"SKYLINE_{name}")
    assert advice in result.output
    assert WEBHOOK_SECRET not in result.output


@pytest.mark.parametrize("contact", ["me@example.org", " mailto:me@example.org "])
def test_a_contact_may_be_written_with_or_without_mailto(contact):
    assert Settings(push_contact=contact).push_contact == "mailto:me@example.org"
