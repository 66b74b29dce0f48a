from playwright.sync_api import expect

from app.rules.moves import Build, Develop, Draw, EndMilestone, Exchange, Swap
from app.rules.options import options
from app.rules.results import Reason
from app.rules.shapes import orientations, shape_of
from app.rules.supply import shapes_for
from app.web.art.outlines import middle
from tests.browser.screens import PHONE, expect_the_ending, is_plain_and_late, play_out, turns_to
from tests.servers import Shadow, short_deal_that_greedy_wins


def test_two_players_at_one_screen_win_by_clicks_alone_and_play_again(screen):
    deal = short_deal_that_greedy_wins(2)
    laptop, game = screen().start(["Ann", "Bob"], deal), Shadow(2, deal)
    play_out(game, [laptop, laptop])
    expect(laptop("#status")).to_contain_text("You won")
    expect_the_ending(laptop, game.public.result)
    expect(laptop("#tiles .tile")).to_have_count(len(game.public.city.tiles))
    laptop.press(laptop.button("Play again"))
    expect(laptop("#lobby-seats .attendance.here").first).to_be_attached()
    laptop.press(laptop.button("Start with 2 players"))
    expect(laptop("#prompt")).to_contain_text("Ann, choose the first board")
    laptop.go("/")
    expect(laptop(".games .state")).to_have_count(2)
    expect(laptop(".games .won")).to_contain_text(str(game.public.result.score))


def test_a_spendthrift_is_warned_and_then_loses_by_clicks_alone(screen):
    laptop, game = screen().start(["Ann"], "spendthrift"), Shadow(1, "spendthrift")

    def squander(public):
        moves = options(public)
        if EndMilestone() in moves:
            laptop.press("#end-milestone")
            expect(laptop("#quote")).to_contain_text("This loses the game: the treasury could not pay")
            laptop.press(laptop.button("Cancel"))
            return EndMilestone()
        empty = sum(district.area for district in public.city.districts if not district.kinds)
        free_of_gain = [
            m
            for m in moves
            if isinstance(m, Build)
            and public.city.grid.area(m.cells) & empty
            and public.held(m.card).kind == "residential"
        ]
        wishes = [Develop("E"), *(m for m in moves if isinstance(m, Exchange)), *free_of_gain, Draw(pile=1)]
        return next((move for move in wishes if move in moves), moves[0])

    play_out(game, [laptop], squander)
    assert game.public.result.reason is Reason.BANKRUPT
    expect(laptop("#status")).to_contain_text("Game lost")
    expect(laptop(".ending")).to_contain_text("and the treasury held")
    expect_the_ending(laptop, game.public.result)


def test_three_browsers_one_a_touch_phone_from_the_invite_to_the_rating(screen):
    deal = short_deal_that_greedy_wins(3)
    ann, bob, cy = screen().start(["Ann"], deal, "Invite friends"), screen(color_scheme="dark"), screen(**PHONE)
    invite = ann.page.get_by_label("Invite link").input_value()
    for guest, name in ((bob, "Bob"), (cy, "Cy")):
        guest.page.goto(invite)
        guest.page.get_by_label("Your name").fill(name)
        guest.press(guest.button("Sit down"))
        expect(guest("main")).to_contain_text("The game in a minute")
    ann.press(ann.button("Start with 3 players"))
    game = Shadow(3, deal)
    play_out(game, [ann, bob, cy], is_routine=is_plain_and_late)
    for each in (ann, bob, cy):
        expect_the_ending(each, game.public.result)
    cy.press(cy.button("Play again"))
    for each in (ann, bob, cy):
        expect(each("#lobby-seats .who b")).to_have_text(["Ann", "Bob", "Cy"])
    assert ann.page.url == bob.page.url == cy.page.url


def test_a_host_is_at_the_first_turn_with_a_guest_in_five_clicks_or_fewer(screen):
    host, guest = screen().start(["Ann"], None, "Invite friends"), screen(**PHONE)
    host.press(host.button("Copy link"))
    guest.page.goto(host.page.get_by_label("Invite link").input_value())
    guest.page.get_by_label("Your name").fill("Bob")
    guest.press(guest.button("Sit down"))
    host.press(host.button("Start with 2 players"))
    host.press("#develop-A")
    expect(host("#status")).to_contain_text("Your turn: play a card")
    assert host.presses + guest.presses <= 5


def test_every_kind_of_move_by_keyboard_alone(screen):
    deal = short_deal_that_greedy_wins(1)
    laptop, game = screen().go("/"), Shadow(1, deal)
    keys = laptop.page.keyboard

    def tab_to(selector):
        expect(laptop(selector)).to_be_enabled()
        for _ in range(150):
            if laptop.page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
            keys.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def use(selector):
        tab_to(selector)
        keys.press("Enter")

    def pick(card):
        keys.press(str([each.id for each in game.public.hand].index(card) + 1))

    def build(move):
        card, wanted = game.public.held(move.card), shape_of(move.cells)
        pick(card.id)
        laptop.holds(card)
        index, shape = next(
            each for each in enumerate(shapes_for(card, game.public.supply)) if wanted in orientations(each[1])
        )
        keys.press("s")
        while not laptop(f'#shapes [data-shape="{index}"][aria-pressed="true"]').count():
            keys.press("s")
        flip, rotations = turns_to(shape, wanted)
        # Four turns change nothing, and put the tile on the map.
        for key in "f" * flip + "r" * (rotations or 4):
            keys.press(key)
        at = laptop("#held").get_attribute("transform").removeprefix("translate(").removesuffix(")").split(",")
        right, down = (
            to - grip - int(corner) // 40
            for to, grip, corner in zip(middle(move.cells), middle(wanted), at, strict=True)
        )
        for key in ["ArrowRight"] * right + ["ArrowLeft"] * -right + ["ArrowDown"] * down + ["ArrowUp"] * -down:
            keys.press(key)
        keys.press("Enter")

    def confirm(words):
        expect(laptop("#quote")).to_contain_text(words)
        keys.press("Enter")

    def make(move):
        if not (routine := is_plain_and_late(game.public, move)):
            laptop.shows(game.version)
        match move:
            case _ if routine:
                laptop.post(game.version, move)
            case Develop(board):
                use(f"#develop-{board}")
            case Build():
                build(move)
            case Exchange(card):
                keys.press("x")
                pick(card)
                confirm("Exchange")
            case EndMilestone():
                keys.press("e")
                confirm("End")
            case Draw(pile=int(pile)):
                keys.press(str(pile))
                keys.press("Enter")
            case Draw(card=card):
                keys.press("4")
                use(f"#card-{card}")
                confirm("Take")
            case Swap(()):
                use("#keep-0")
            case Swap(cards):
                for card in cards:
                    pick(card)
                confirm(f"Swap {len(cards)} card")
        game.follow(move)

    tab_to('[name="player"]:required')
    keys.type("Ann")
    use("summary")
    tab_to('[name="deal"]')
    keys.type(deal)
    keys.press("Enter")
    laptop.shows(0)
    laptop.page.wait_for_load_state()
    keys.press("?")
    expect(laptop("#help")).to_contain_text("Next fit")
    keys.press("Escape")
    game.play_until(lambda _: False, make)
    expect_the_ending(laptop, game.public.result)
