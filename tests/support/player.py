"""Someone using the site as a browser would: by its pages, its forms and its cookie."""

import re
from contextlib import suppress
from functools import cached_property
from html import unescape

import requests
from bs4 import BeautifulSoup

from app.core.engine.code import RoundCode
from tests.support import stored
from tests.support.lines import CODE

HTMX = {"HX-Request": "true"}
# The icons and the cards' faces are most of a page's elements, and parsing them slows every test.
DRAWINGS = re.compile(r'(?s)<svg( class="(sprite|icon|scene)[^>]*>|><use).*?</svg>')


class Page:
    def __init__(self, response):
        self.response, self.status, self.html = response, response.status_code, response.text
        self.headers = response.headers

    @cached_property
    def soup(self):
        return BeautifulSoup(DRAWINGS.sub("", self.html), "lxml", multi_valued_attributes=None)

    @property
    def text(self):
        return " ".join(self.soup.get_text().split())

    def all(self, selector):
        return self.soup.select(selector)

    def one(self, selector):
        (element,) = self.all(selector)
        return element

    def stat(self, name):
        return int(re.search(rf'data-stat="{name}" data-value="(-?\d+)"', self.html)[1])

    @property
    def top(self):
        return self.all("[data-pile=foundation] [data-card]")[-1]["data-card"]

    @property
    def cards(self):
        return [card["data-card"] for card in self.all("[data-card]")]

    @property
    def link(self):
        return self.one("a[data-share]")["href"]

    @property
    def invite(self):
        return self.one("a[data-invite]")["href"]

    @property
    def code(self):
        return RoundCode.parse(self.link.rpartition("/")[2])

    @property
    def table_form(self):
        """By pattern, not by parsing, because a round is some four hundred of these."""
        action, form = re.search(
            r'(?s)<form id="table".*? action="(.*?)"(.*?)</form>', self.html
        ).groups()
        return unescape(action), dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', form))


class Player:
    def __init__(self, app):
        self.app, self.client = app, app.test_client()

    def send(self, method, url, follow=True, **options):
        return Page(self.client.open(url, method=method, follow_redirects=follow, **options))

    def get(self, url, **options):
        return self.send("GET", url, **options)

    def post(self, url, **fields):
        """A form that no page offers."""
        token = re.search(r'name="csrf_token" value="(.*?)"', self.get("/help").html)[1]
        return self.send("POST", url, data=fields | {"csrf_token": token})

    def open(self, url=f"/r/{CODE}"):
        self.page = self.get(url)
        return self.page

    def press(self, htmx=True, **button):
        """Submit the table. Whatever comes back with a table in it becomes the page."""
        action, fields = self.page.table_form
        reply = self.send("POST", action, data=fields | button, headers=HTMX if htmx else {})
        if "HX-Redirect" in reply.headers:
            return self.open(reply.headers["HX-Redirect"])
        if "data-stat" in reply.html:
            self.page = reply
        return reply

    def click(self, action, htmx=True):
        """Press a button as a browser does, which heeds the button's own address."""
        address, fields = self.page.table_form
        page = self.get(address) if action == "restart" else self.page  # that is in the menu
        address = page.one(f"[data-action={action}]").get("formaction", address)
        self.page = self.send(
            "POST", address, data=fields | {"action": action}, headers=HTMX if htmx else {}
        )
        return self.page

    def play(self, moves, htmx=True):
        for move in moves:
            reply = self.press(htmx, **({"action": "draw"} if move == "d" else {"column": move}))
            assert reply.status == 200
            assert "data-refused" not in reply.html
        return self.page

    def submit(self, selector, follow=True, **fields):
        """Send the form of the open page that holds this element."""
        element = self.page.one(selector)
        form = element.find_parent("form")
        given = form.select("input[value]:not([type=radio]), [checked]")
        data = {field["name"]: field.get("value", "on") for field in given}
        for option in form.select("option[selected]"):
            data[option.parent["name"]] = option.get("value", option.text)
        data |= fields
        data = {name: value for name, value in data.items() if value is not None}
        return self.send("POST", element.get("formaction", form["action"]), follow, data=data)

    def new_round(self, **fields):
        self.page = self.submit("[data-action=new]", **fields)
        return self.page

    def rename(self, name):
        self.open("/rounds")
        return self.submit("#name", name=name)

    @property
    def cookie(self):
        with self.app.test_request_context():
            return self.client.get_cookie(self.app.session_interface.get_cookie_name(self.app))

    @property
    def in_cookie(self):
        if self.cookie is None:
            self.get("/help")
        with self.client.session_transaction() as session:
            return dict(session)

    @property
    def device(self):
        return self.in_cookie["device"]

    def play_holes(self, code=CODE, **how):
        game = stored.play_holes(self.app, self.device, code, **how)
        self.open(f"/r/{code}?attempt={game.attempt}" if not game.counts else f"/r/{code}")
        return game

    def twin(self, app=None):
        """The same browser in another tab, or coming back to a restarted server."""
        other = Player(app or self.app)
        other.client.set_cookie(self.cookie.key, self.cookie.value)
        return other


class RemotePlayer(Player):
    """The same, over a real socket."""

    def __init__(self, origin):
        self.origin, self.session = origin, requests.Session()
        self.session.trust_env = False

    def send(self, method, url, follow=True, **options):
        url = url if "://" in url else self.origin + url
        return Page(
            self.session.request(method, url, allow_redirects=follow, timeout=30, **options)
        )


def keep_moving(player, confirmed):
    """Draw and undo until the server goes away, noting each version that it confirms."""
    with suppress(requests.RequestException):
        for action in ("draw", "undo") * 2000:
            confirmed.append(int(player.press(action=action).table_form[1]["version"]))
