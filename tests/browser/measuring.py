"""Measures a page as it is drawn."""

# An element counts as drawn unless it is hidden, or is there for screen readers alone.
_DRAWN = """
const isDrawn = each => {
    for (let box = each; box; box = box.parentElement)
        if (getComputedStyle(box).clipPath === 'inset(50%)') return false;
    return each.checkVisibility({visibilityProperty: true});
};
const named = each => each.outerHTML.slice(0, 140);
"""

# Text is clipped if it leaves the screen or its control, or a box that hides what does not fit. A box may scroll text
# out of view, but only up and down. A player's or a city's name may end in an ellipsis.
_CLIPPED_TEXT = """
const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement, range = new Range();
    if (!text.data.trim() || parent.closest('svg, select, .brand, .member h2') || !isDrawn(parent)) continue;
    range.selectNode(text);
    const at = range.getBoundingClientRect(), slack = parseFloat(getComputedStyle(parent).fontSize) / 3;
    if (!at.width) continue;
    let scrolls = false;
    for (let box = parent; box; box = box.parentElement) {
        const style = getComputedStyle(box), edge = box.getBoundingClientRect();
        if (style.display === 'contents' || (style.overflowX === 'visible' && !box.matches('button'))) continue;
        scrolls ||= style.overflowY === 'auto';
        const sideways = at.left < edge.left - 1 || at.right > edge.right + 1;
        if (sideways || (!scrolls && (at.top < edge.top - slack || at.bottom > edge.bottom + slack))) {
            found.push(text.data.trim());
            break;
        }
        if (box.matches('#viewport, dialog')) break;
    }
}
return found;
"""

_SMALL_TEXT = """
return [...document.querySelectorAll('body *:not(svg *)')].filter(each =>
    [...each.childNodes].some(node => node.nodeType === Node.TEXT_NODE && /[^\\s:]/.test(node.data))
    && parseFloat(getComputedStyle(each).fontSize) < 10.99 && isDrawn(each)).map(named);
"""

# A link within a sentence is as high as its line.
_SMALL_TARGETS = """
return [...document.querySelectorAll('button, a, input, select, summary')].filter(each => {
    const box = each.getBoundingClientRect();
    return isDrawn(each) && getComputedStyle(each).display !== 'inline' && Math.min(box.width, box.height) < 43.5;
}).map(named);
"""

_OVERLAPS = """
const boxes = [...document.querySelectorAll(selector)].filter(isDrawn)
    .map(each => [each, each.getBoundingClientRect()]);
return boxes.flatMap(([one, a], index) => boxes.slice(index + 1)
    .filter(([, b]) => a.left < b.right - 2 && b.left < a.right - 2 && a.top < b.bottom - 2 && b.top < a.bottom - 2)
    .map(([other]) => `${named(one)} and ${named(other)}`));
"""

_OUT_OF_VIEW = """
return [...document.querySelectorAll(selector)].filter(each => {
    const box = each.getBoundingClientRect(), row = each.closest('button');
    return [[box.left + 2, box.top + 2], [box.right - 2, box.bottom - 2]]
        .some(point => !row.contains(document.elementFromPoint(...point)));
}).map(named);
"""


def _measured(screen, script, selector=None):
    return screen.page.evaluate(f"selector => {{ {_DRAWN} {script} }}", selector)


def misfits(screen):
    """Text that is clipped or under 11 px, figures that lie on each other, and targets too small for a finger."""
    found = {
        "clipped": _measured(screen, _CLIPPED_TEXT),
        "small text": _measured(screen, _SMALL_TEXT),
        "overlapping": _measured(screen, _OVERLAPS, ".track-name, .reading, .track > svg, #glance small")
        + _measured(screen, _OVERLAPS, "#hands :is(.card-line > :not(.unseen), .member > *)")
        + _measured(screen, _OVERLAPS, ".top :is(h1, .pill, .milestone, .top-button, #show-map-tools)"),
        "small targets": _measured(screen, _SMALL_TARGETS) if screen.touch else [],
    }
    return {kind: each for kind, each in found.items() if each}


def out_of_view(screen, selector):
    """Those of these pieces of buttons that are scrolled away or covered."""
    return _measured(screen, _OUT_OF_VIEW, selector)


def page_scroll(screen):
    return screen.page.evaluate(
        "() => [document.body.scrollWidth - innerWidth, document.body.scrollHeight - innerHeight]"
    )


def set_font_size(screen, pixels):
    """As the browser's own setting does."""
    sizes = {"fontSizes": {"standard": pixels, "fixed": pixels}}
    screen.context.new_cdp_session(screen.page).send("Page.setFontSizes", sizes)
