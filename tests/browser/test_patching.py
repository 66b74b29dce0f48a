"""Pushes change a page in place. It must end up as a fresh page would be, with controls that work."""

from app.rules.moves import Draw

PARTS = """() => {
  const attributes = (node) => node.getAttributeNames().filter((name) => name !== "hx-swap-oob").sort();
  const describe = (node) => node.nodeType === Node.TEXT_NODE ? node.data.trim() : [
    node.nodeName,
    attributes(node).map((name) => `${name}=${node.getAttribute(name)}`),
    [...node.childNodes].map(describe).filter(Boolean),
  ];
  const parts = document.querySelectorAll("#map .layer, .hand, .member, .track, #forecast, #prompt, #undo");
  return Object.fromEntries([...parts].map((part) => [part.id, describe(part)]));
}"""


def test_a_page_that_follows_a_game_equals_a_fresh_one_and_its_controls_work(screen, party):
    follower = screen().sit(party.host)

    def make(move):
        party.make(move)
        follower.shows(party.version)

    party.play_until(lambda public: public.milestone == 2 and public.phase == "draw" and public.active_seat == 0, make)
    assert follower.page.evaluate(PARTS) == screen().sit(party.host).page.evaluate(PARTS)
    follower.make(party.public, Draw(1))
    follower.shows(party.version + 1)


def test_a_card_keeps_the_focus_when_one_before_it_leaves_the_hand(screen, party):
    party.until(lambda public: getattr(party.good_move(), "card", None) == public.hands[public.active_seat][0].id)
    seat, watcher = party.public.active_seat, screen().sit(party.devices[1 - party.public.active_seat])
    card = watcher(f"#card-{party.public.hands[seat][-1].id}").element_handle()
    card.focus()
    party.make(party.good_move())
    watcher.shows(party.version)
    assert card.evaluate("card => card === document.activeElement")
