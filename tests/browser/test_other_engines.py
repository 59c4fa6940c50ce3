import pytest

from tests.support import engines
from tests.support.lines import CODE, START, greedy
from tests.support.waiting import wait_until

# Near its top, if it is there and would take a press.
SPOT = """((element) => {
    const box = element?.getBoundingClientRect() ?? {};
    const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + 14)];
    return element?.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
})(document.querySelector(%r))"""


class Hand:
    def __init__(self, browser):
        self.browser = browser

    def see(self, selector):
        wait_until(lambda: self.browser.evaluate(f"!!document.querySelector({selector!r})"))

    def press(self, selector, drop_on=None):
        path = [self._move(selector), {"type": "pointerDown", "button": 0}]
        if drop_on:
            path += [self._move(drop_on), {"type": "pause", "duration": 50}]
        path.append({"type": "pointerUp", "button": 0})
        self.browser.perform([{"type": "pointer", "id": "mouse", "actions": path}])

    def _move(self, selector):
        return {"type": "pointerMove"} | wait_until(lambda: self.browser.evaluate(SPOT % selector))


@pytest.mark.parametrize("engine", [engines.webkit, engines.firefox])
def test_a_hole_with_a_drag_a_panel_and_a_review(engine, server, tmp_path):
    with engine(tmp_path) as browser:
        browser.open(f"{server.url}/r/{CODE}")
        hand, position = Hand(browser), START
        hand.press(".bar [popovertarget=menu]")
        hand.press("#menu [aria-label=Close]")
        for step, move in enumerate(greedy(START)):
            card = position.card_moved_by(move)
            drop_on = "[data-pile=foundation]" if step == 0 else None
            hand.press("#stock" if move == "d" else f"#c-{card}", drop_on)
            hand.see(f"#f-{card}")
            position = position.after(move)
        assert browser.evaluate("getSelection().toString()") == ""
        hand.see("[data-hole='1'][data-score='8']")
        hand.press("#review")
        hand.see("#caddie")
        hand.press("#mistake")
        hand.see("[data-better]")
        assert browser.evaluate("document.documentElement.scrollWidth <= innerWidth")
