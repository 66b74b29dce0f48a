"""A player's browser, and how a move is made in it."""

from pathlib import Path

from playwright.sync_api import expect

from app.rules.cards import find
from app.rules.moves import BigTile, Build, Choose, Develop, Draw, EndMilestone, Exchange, Pass, Policy, Swap
from app.rules.shapes import flipped, orientations, rotated, shape_of
from app.rules.specials.as_played import as_played
from app.rules.state import Phase, Topic
from app.rules.supply import shapes_for
from app.store.moves_json import write_move
from app.web.art.outlines import CELL, middle
from app.web.wording.names import verdict
from tests.servers import FRIENDLY_HOST

PATIENCE = 20_000
LAPTOP = {"viewport": {"width": 1280, "height": 720}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PHONE_ON_ITS_SIDE = PHONE | {"viewport": {"width": 640, "height": 360}}
AXE = Path(__file__).parents[1] / "vendor" / "axe" / "axe.min.js"


def turns_to(shape, wanted):
    """Whether to flip, and then how often to rotate."""
    for flip in (False, True):
        turned = flipped(shape) if flip else shape
        for rotations in range(4):
            if turned == wanted:
                return flip, rotations
            turned = rotated(turned)
    raise AssertionError("not the same tile")


class Screen:
    def __init__(self, browser, server, expecting=(), **options):
        """`expecting` are words of console errors that the test provokes on purpose."""
        self.origin = f"http://{FRIENDLY_HOST}:{server.port}"
        self.context = browser.new_context(**LAPTOP | {"reduced_motion": "reduce", "locale": "en-GB"} | options)
        self.context.set_default_timeout(PATIENCE)
        self.page = self.context.new_page()
        self.touch = options.get("has_touch", False)
        self.complaints, self.presses = [], 0

        def logged(message):
            if message.type in ("error", "warning") and not any(words in message.text for words in expecting):
                self.complaints.append(message.text)

        self.page.on("console", logged)
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack))
        self.page.on("request", lambda sent: sent.url.startswith(self.origin) or self.complaints.append(sent.url))

    def __call__(self, selector):
        return self.page.locator(selector)

    def go(self, path):
        self.page.goto(self.origin + path)
        return self

    def sit(self, device, has_missed_moves=False):
        """Opens the table with the cookie of one of a party's devices, and waits for its socket."""
        if not has_missed_moves:
            device.post("/seen", version=10**6)
        self.context.add_cookies(
            [{"name": "skyline_device", "value": device.http.cookies["skyline_device"], "url": self.origin}]
        )
        with self.page.expect_websocket() as opened:
            self.go(device.path)
        self.socket = opened.value
        self.gets(".attendance.here")
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name).filter(visible=True).first

    def press(self, what):
        target = self(what) if isinstance(what, str) else what
        self.presses += 1
        target.tap() if self.touch else target.click()

    def start(self, names, deal, button="Start game", scenario=None):
        self.go("/")
        if scenario:
            self(f'[name="scenario"][value="{scenario}"]').check()
        for number, name in enumerate(names, start=1):
            self.page.get_by_label(f"Player {number}").fill(name)
        if deal:
            self.press("summary")
            self.page.get_by_label("Deal", exact=True).fill(deal)
        self.press(self.button(button))
        self.page.wait_for_url("**/g/*")
        return self

    def gets(self, selector):
        """For waits that come with every move: `expect` describes the whole page each time that it has to wait."""
        self(selector).first.wait_for(state="attached")

    def shows(self, version):
        self.gets(f'#stage[data-version="{version}"]')

    def holds(self, card):
        self.gets(f'#builder:visible #builder-card:text-is("{card.name}")')

    def point_of(self, cell):
        to_screen = (
            "([x, y]) => { const p = new DOMPoint(x, y).matrixTransform(map.getScreenCTM()); return [p.x, p.y] }"
        )
        return self.page.evaluate(to_screen, [(at + 0.5) * CELL for at in cell])

    def press_cell(self, cell):
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self.point_of(cell))

    def pick(self, card):
        self.press(f"#card-{card.id}")
        self.holds(card)

    def position(self, public, move):
        """Picks the card and the shape, turns the tile, and puts it on the move's cells."""
        card = find(public.open_cards + public.big.tiles, move.card)
        if public.phase is Phase.PLACE:
            self.holds(card)
        else:
            if card.blueprint and not self(f"#card-{card.id}").is_visible():
                self.press("#show-tray")
            self.pick(card)
        shapes, wanted = shapes_for(as_played(public, card), public.supply), shape_of(move.cells)
        index = next(index for index, shape in enumerate(shapes) if wanted in orientations(shape))
        if len(shapes) > 1:
            self.press(f'#shapes [data-shape="{index}"]')
        if self.touch:
            # A tap goes to the best fit nearby, so the very cells that the test wants are picked from the list.
            self.press_cell(middle(move.cells))
            words = ", ".join(f"column {x + 1} row {y + 1}" for x, y in move.cells)
            self("#places").select_option(
                label=self("#places option").filter(has_text=f": {words}").first.text_content()
            )
            return
        flip, rotations = turns_to(shapes[index], wanted)
        for control in ["#flip"] * flip + ["#rotate"] * rotations:
            self.press(control)
        self.press_cell(middle(move.cells))

    def make(self, public, move):
        """By clicks or taps alone."""
        match move:
            case Develop(board):
                self.press(f"#develop-{board}")
            case Choose() if public.pending[0].topic is Topic.STAFF:
                self.press("#send-staff")
            case Choose(option):
                self.press(f"#choose-{option}")
            case Build() | BigTile():
                self.position(public, move)
                self.press("#build")
            case Draw(pile=int(pile)):
                self.press(f"#draw-{pile}")
            case Swap(()):
                self.press(f"#keep-{public.active_seat}")
            case _:
                self._ask_for(move)
                self.press("#confirm")

    def post(self, version, move):
        """Without the clicks, which take far longer."""
        script = """sent => fetch(`${location.pathname}/moves`, {method: 'POST', body: new URLSearchParams(sent)})
            .then(reply => reply.status)"""
        assert self.page.evaluate(script, {"version": version, "move": write_move(move)}) == 204

    def _ask_for(self, move):
        match move:
            case Exchange(card):
                self.press("#start-exchange")
                self.press(f"#card-{card}")
            case Policy(card):
                self.press(f"#card-{card}")
            case Pass():
                self.press("#pass")
            case EndMilestone():
                self.press("#end-milestone")
            case Draw(card=card):
                self.press("#draw-exchange")
                self.press(f"#card-{card}")
            case Swap(cards):
                for card in cards:
                    self.press(f"#card-{card}")
                expect(self("#quote")).to_contain_text(f"Swap {len(cards)} card")

    def drag_fingers(self, *strokes):
        """Each stroke is a finger's way, from one point to another."""
        session = self.context.new_cdp_session(self.page)
        for kind, share in (("touchStart", 0), *(("touchMove", step / 5) for step in range(1, 6))):
            points = [{"x": ax + (bx - ax) * share, "y": ay + (by - ay) * share} for (ax, ay), (bx, by) in strokes]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def taps_heard_after_flicks(self, stroke, target, times):
        """Flicks a finger and taps the target at once, so many times. Returns how many taps became clicks."""
        self(target).evaluate("node => { window.heard = 0; node.addEventListener('click', () => { heard += 1 }) }")
        box = self(target).bounding_box()
        for _ in range(times):
            self.drag_fingers(stroke)
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self.page.evaluate("() => new Promise(done => setTimeout(() => done(heard), 200))")

    def hide(self, hidden=True):
        """A headless browser has no background tabs, so the page is told that it is in one."""
        script = """hidden => {
            Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
            document.dispatchEvent(new Event('visibilitychange'));
        }"""
        self.page.evaluate(script, hidden)

    def accessibility_faults(self):
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        # Contrast cannot be judged while a vote fades in.
        self.page.wait_for_function("() => !document.querySelector('.vote')?.getAnimations().length")
        found = self.page.evaluate(
            "() => axe.run({preload: false, resultTypes: ['violations'], rules: {'target-size': {enabled: true}}})"
        )
        return [
            (fault["id"], node["target"], node["failureSummary"])
            for fault in found["violations"]
            for node in fault["nodes"]
        ]


def play_out(game, screen_of_seat, choose=None, is_routine=None):
    """Plays a game to its end, each move on its own seat's screen. Routine moves are posted instead."""
    while not game.public.result:
        move = choose(game.public) if choose else game.good_move()
        screen = screen_of_seat[game.public.active_seat]
        if is_routine and is_routine(game.public, move):
            screen.post(game.version, move)
        else:
            screen.shows(game.version)
            screen.make(game.public, move)
        game.follow(move)
    for screen in screen_of_seat:
        screen.shows(game.version)


def expect_the_ending(screen, result):
    expect(screen(".ending h2")).to_have_text(verdict(result.rating, result.reason))
    *terms, total = (int(text.replace("−", "-").strip("= ")) for text in screen(".sum b").all_text_contents())
    assert sum(terms) == total == result.score


def is_plain(public, move):
    """A draw from a pile or an ordinary card: the game at one screen clicks those."""
    ordinary = isinstance(move, Build) and not public.held(move.card).clauses
    return ordinary or (isinstance(move, Draw) and move.pile is not None)


def is_plain_and_late(public, move):
    """For touch and the keyboard, which make every move of the first milestone."""
    return public.milestone > 1 and is_plain(public, move)
