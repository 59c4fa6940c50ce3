"""A page of the game in a real browser."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from app.models import queries
from bench.slow_link import slow_down
from tests.support import stored
from tests.support.lines import CODE
from tests.support.waiting import STUCK_SECONDS, wait_until

BURST = 6  # keys


class Tab:
    def __init__(self, page, origin, app):
        self.page, self.origin, self.app, self.errors = page, origin, app, []
        page.set_default_timeout(STUCK_SECONDS * 1000)
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note_violation)

    def _note_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def open(self, address=f"/r/{CODE}"):
        self.page.goto(address if "://" in address else self.origin + address)
        return self

    def card(self, card):
        return self(f"[data-column] [data-card='{card}']")

    def expect(self, **stats):
        for name, value in stats.items():
            expect(self(f"[data-stat={name}]")).to_have_attribute("data-value", str(value))

    def expect_top(self, card):
        expect(self("[data-pile=foundation] [data-card]").last).to_have_attribute(
            "data-card", str(card)
        )

    def settle(self):
        self.page.wait_for_function(
            """() => !document.querySelector(".htmx-request, .unanswered, #air > *")
                && !document.getAnimations().length"""
        )

    def type(self, keys):
        """Press keys that each change the game, and wait until they all have."""
        version = int(self("[name=version]").input_value())
        for typed in self._in_bursts(keys):
            self.wait_for_field("version", version + len(typed))

    def type_moves(self, moves):
        """The same, on a table whose moves travel in its form."""
        before = self("#table [name=moves]").input_value()
        for typed in self._in_bursts(moves):
            self.wait_for_field("moves", before + typed)

    def _in_bursts(self, keys):
        # The browser handles keys before replies, so on a busy machine a long burst would keep a
        # reply waiting until the page took the server to be away.
        for at in range(0, len(keys), BURST):
            self.page.keyboard.type(keys[at : at + BURST])
            yield keys[: at + BURST]

    def wait_for_field(self, name, value):
        field = self(f"#table [name={name}]").input_value
        wait_until(lambda: field() == str(value), progress=field)

    def spot(self, selector):
        """A point near the top of a card, which stays in view while the card is covered."""
        element = self(selector)
        wait_until(lambda: element.evaluate("each => !each.getAnimations().length"))  # the deal
        box = element.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + 12

    def drag(self, start, end, way="mouse", before_letting_go=lambda: None):
        if way == "mouse":
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=4)
            before_letting_go()
            return self.page.mouse.up()
        finger = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in (("touchStart", start), ("touchMove", end)):
            finger.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        before_letting_go()
        return finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def slow_down(self, round_trip_ms):
        slow_down(self.page, round_trip_ms)

    @property
    def invite(self):
        return self("a[data-invite]").get_attribute("href")

    def show_panel(self, name):
        if name in ("settings", "keys"):
            self.show_panel("menu")
        self(f"[popovertarget={name}]:not([popovertargetaction])").first.click()
        expect(self(f"#{name}")).to_be_visible()

    def open_data(self):
        self.open("/rounds")("details:has(#name) summary").click()
        return self

    def found_club(self, club, name):
        self.open("/clubs")("#club").fill(club)
        self("#name").fill(name)
        self("[data-action=found]").click()
        expect(self("#club-link")).to_be_visible()

    @property
    def session(self):
        (cookie,) = self.page.context.cookies()
        serializer = self.app.session_interface.get_signing_serializer(self.app)
        return serializer.loads(cookie["value"])

    @property
    def device(self):
        return self.session["device"]

    @property
    def saved_moves(self):
        with self.app.app_context():
            return queries.find(self.device, CODE).game.hole.moves

    def play_holes(self, code=CODE, **how):
        stored.play_holes(self.app, self.device, code, **how)
        return self.open(urljoin(self.page.url, f"/r/{code}"))
