"""A script that comes after its page, and an answer that comes after the push: neither may cost a player a tap."""

from playwright.sync_api import expect

from app.rules.moves import Exchange

HOLD = """path => {
    const send = fetch;
    const released = new Promise(resolve => { window.release = resolve });
    window.fetch = async (...sent) => {
        if (!`${sent[0]}`.includes(path)) return send(...sent);
        window.fetch = send;
        const reply = await send(...sent);
        const body = await reply.text();
        await released;
        return Object.assign(reply, {text: async () => body, json: async () => JSON.parse(body)});
    };
}"""
# The held answer is read already, so the page has dealt with it by the next timer.
RELEASE = "() => { release(); return new Promise(resolve => setTimeout(resolve)) }"


def hold_the_answer(screen, path):
    """To the next request for that path. Gives a function that lets it through."""
    screen.page.evaluate(HOLD, path)
    return lambda: screen.page.evaluate(RELEASE)


def test_no_button_is_on_show_before_its_script_is_there(screen):
    ann = screen().go("/")

    def dawdle(route):
        ann.page.wait_for_timeout(1500)
        route.continue_()

    ann.page.route("**/js/table/choosing.js", dawdle)
    ann.page.get_by_label("Player 1").fill("Ann")
    ann.press(ann.button("Start game"))
    ann.press("#ask-hint")
    expect(ann(".advice .best")).to_be_visible()


def test_the_answer_to_a_move_leaves_a_hint_open_that_was_asked_for_since(screen, party):
    ann = screen().sit(party.host)
    release = hold_the_answer(ann, "/moves")
    ann.make(party.public, party.good_move())
    ann.shows(party.version + 1)
    ann.press("#ask-hint")
    expect(ann(".advice .best")).to_be_visible()
    release()
    assert ann(".advice .best").is_visible()


def test_the_answer_to_a_move_leaves_a_card_in_play_that_was_picked_since(screen, party):
    ann = screen().sit(party.host)
    release = hold_the_answer(ann, "/moves")
    ann.make(party.public, Exchange(party.public.hand[0].id))
    ann.shows(party.version + 1)
    ann.page.keyboard.press("h")
    ann.press("#hand-1 .card >> nth=0")
    expect(ann("#builder")).to_be_visible()
    release()
    assert ann("#builder").is_visible()


def test_the_answers_to_a_plan_leave_the_next_card_and_the_next_plan_open(screen, party):
    ann = screen().sit(party.host)
    move = party.good_move()
    ann.press("#start-plan")
    expect(ann("#plan")).to_be_visible()
    ann.position(party.public, move)
    release = hold_the_answer(ann, "/plan")
    ann.press("#build")
    ann.pick(next(card for card in party.public.hand if card.id != move.card))
    release()
    expect(ann("#planned .ghost")).to_have_count(1)
    assert ann("#builder").is_visible()

    ann.page.keyboard.press("Escape")
    release = hold_the_answer(ann, "/suggest")
    for name in ("Share", "Close"):
        ann.press(ann("#plan").get_by_role("button", name=name))
    ann.press("#start-plan")
    expect(ann("#plan")).to_be_visible()
    release()
    assert ann("#plan").is_visible()


def test_the_answer_to_a_message_leaves_what_was_typed_since(screen, party):
    ann = screen().sit(party.host)
    release = hold_the_answer(ann, "/chat")
    field = ann("#chat input")
    field.fill("Park first?")
    field.press("Enter")
    expect(ann("#feed")).to_contain_text("Park first?")
    field.press_sequentially("Or not")
    release()
    expect(field).to_have_value("Or not")


def test_a_message_that_is_sent_before_the_last_is_answered_arrives_after_it(screen, party):
    ann = screen().sit(party.host)
    release = hold_the_answer(ann, "/chat")
    field = ann("#chat input")
    for line in ("Park first?", "", "Or not"):
        field.press_sequentially(line)
        field.press("Enter")
    release()
    expect(ann("#feed .chat")).to_contain_text(["Park first?", "Or not"])
    expect(ann("#feed .chat")).to_have_count(2)


def test_a_message_that_is_not_delivered_returns_to_its_field(screen, party):
    ann = screen(expecting=["ERR_FAILED", "Failed to fetch"]).sit(party.host)
    ann.page.route("**/chat", lambda route: route.abort())
    ann("#chat input").fill("Park first?")
    ann("#chat input").press("Enter")
    expect(ann("#notice")).to_contain_text("did not answer")
    expect(ann("#chat input")).to_have_value("Park first?")


def test_the_answer_to_a_sheet_leaves_another_dialog_open(screen, party):
    ann = screen().sit(party.host)
    for name in ("Menu", "Abandon the game"):
        ann.press(ann.button(name))
    release = hold_the_answer(ann, "/abandon")
    ann.press("#sheet [data-closes]")
    expect(ann(".callout.vote, .ending")).to_be_attached()
    ann.page.keyboard.press("Escape")
    ann.press(ann.button("Rules"))
    release()
    assert ann("#help").is_visible()
