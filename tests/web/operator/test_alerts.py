"""Failed alerts and the test alert, on the operator's page."""

import json

import pytest

from tests.alert_receivers import WEBHOOK_SECRET, StandIn, Subscriber
from tests.operators import Operator
from tests.servers import Party, eventually, text_of


def send_a_test(operator):
    return operator.http.post("/operator/test-alert", follow_redirects=True)


@pytest.mark.slow
def test_a_test_says_how_it_went_and_failures_are_listed_without_any_address(tmp_path):
    with StandIn() as stand_in, stand_in.server(tmp_path / "data") as server:
        operator = Operator(server)
        assert "No alert has failed." in (empty := operator.page())
        assert "The webhook accepted the test alert." in (accepted := send_a_test(operator).text)
        assert [json.loads(each.body)["event"] for each in stand_in.received] == ["test"]
        stand_in.answers[stand_in.webhook].append((404, {"Location": stand_in.webhook}))
        refused = send_a_test(operator).text
        assert "The test alert failed. The receiver answered with status 404." in refused

        party = Party(server, start=False)
        phones = [Subscriber(stand_in).at(device) for device in party.devices]
        for phone in phones:
            stand_in.answers[phone.endpoint].append((403, {}))
        party.host.do("/start")
        listed = eventually(lambda: "status 403" in (page := operator.page()) and page)
        assert f"Push to a device · A turn · {party.id[:6]}" in text_of(listed)
        assert "Webhook · A test Given up" in text_of(listed)

        secrets = [WEBHOOK_SECRET, f":{stand_in.server_port}", "fcm.googleapis.com", party.id]
        secrets += [each for phone in phones for each in (phone.endpoint.rpartition("/")[2], *phone.keys.values())]
        assert [each for each in secrets if each in empty + accepted + refused + listed] == []


def test_without_a_webhook_the_page_says_how_to_set_one(server):
    operator = Operator(server)
    assert ("SKYLINE_WEBHOOK_URL" in operator.page(), "Send a test alert" in operator.page()) == (True, False)
    refused = send_a_test(operator)
    assert (refused.is_client_error, "webhook" in refused.text) == (True, True)


def test_the_language_can_be_switched_on_a_page_that_refuses_a_test(server):
    switched = server.http.post("/language", headers={"Referer": "http://skyline.test/operator/test-alert"})
    assert switched.headers["location"] == "/operator"
