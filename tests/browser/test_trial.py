from playwright.sync_api import expect

from tests.drafts import DraftPages
from tests.servers import Server, with_constant


def test_results_arrive_by_themselves_and_lead_to_a_cards_form(screen, tmp_path):
    # On a busy machine, a batch of the usual priority would make the test slow.
    with Server(tmp_path / "data", with_constant("app.tables.workshop.trials.NICENESS", 0)) as server:
        draft, ann = DraftPages(server), screen(server)
        cookie = {"name": "skyline_device", "value": draft.http.cookies["skyline_device"], "url": ann.origin}
        ann.context.add_cookies([cookie])
        ann.go(f"{draft.path}/trial").press("#start-batch")
        ann.press("#score-table summary")
        ann("#stop-batch").focus()
        count = ann("#batch-progress b")
        expect(count).not_to_have_text(count.text_content())
        expect(ann("#score-table table")).to_be_visible()
        expect(ann("#stop-batch")).to_be_focused()
        expect(ann("#start-batch")).to_be_disabled()
        ann.page.keyboard.press("Enter")
        expect(ann("#batch-progress h2")).to_have_text("The batch was stopped")
        expect(ann("#start-batch")).to_be_enabled()
        ann.press("#cards-unknown summary")
        assert ann.accessibility_faults() == []
        expect(ann("#use-cards-3 a")).to_have_attribute("href", f"{draft.path}/cards/3")
        ann.page.close()
