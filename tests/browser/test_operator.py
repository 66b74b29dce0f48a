import pytest
from playwright.sync_api import expect

from app.tables.tokens import new_key
from tests.browser.screens import LAPTOP, PHONE
from tests.operators import operator_link
from tests.servers import Party


@pytest.mark.parametrize(("theme", "device"), [("dark", LAPTOP), ("light", PHONE)], ids=["dark laptop", "light phone"])
def test_the_operator_signs_in_downloads_a_backup_and_deletes_games(screen, server, theme, device):
    name = new_key()
    for is_started in (True, False):
        Party(server, (name, "Bob"), start=is_started)
    operator, faults = screen(color_scheme=theme, expecting=["401"], **device), {}

    def check(page):
        faults[page] = operator.accessibility_faults()
        assert operator.page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]

    operator.go(operator_link(server.data_dir))
    check("link")
    operator.press(operator.button("Sign in on this device"))
    with operator.page.expect_download() as download:
        operator.press(operator.button("Download a new backup"))
    assert download.value.path().read_bytes().startswith(b"SQLite format 3")

    operator.page.get_by_label("City, player, id or link").fill(name)
    operator.press(operator.button("Search"))
    operator.page.wait_for_url(f"**/operator?q={name}*")
    expect(operator("#delete-games")).to_be_disabled()
    operator.press("#all-games")
    expect(operator("#games-ticked")).to_have_text("2")
    check("page")
    operator.press("#delete-games")
    expect(operator("h1")).to_have_text("Delete these 2 games for good?")
    check("question")
    operator.press(operator.button("Delete 2 games"))
    expect(operator("#games")).to_contain_text("2 games were deleted.")
    expect(operator("#games")).to_contain_text("No game matches.")

    operator.press(operator.button("Sign out"))
    expect(operator("main")).to_contain_text("skyline operator link")
    check("closed")
    assert {page: found for page, found in faults.items() if found} == {}
