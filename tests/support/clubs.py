"""Using a club's pages."""

from app.core.engine.code import RoundCode

PAGES = dict.fromkeys(("change", "new-season", "renew", "close", "put-back"), "/manage")
PAGES["open-round"] = "/ask/week"


def found(player, **fields):
    """Its weeks close on Tuesdays, so the first ends six days after the `clock` fixture's day."""
    player.open("/clubs")
    fields = {"club": "The Nineteenth", "name": "Ada", "weekday": "1"} | fields
    player.page = player.submit("[data-action=found]", **fields)
    return player.page.one("#club-link")["href"] if player.page.status == 200 else None


def join(player, link, name):
    player.open(link)
    player.page = player.submit("[data-action=join]", name=name)
    return player.page


def press(player, link, action, **fields):
    player.open(link + PAGES.get(action, ""))
    return player.submit(f"[data-action={action}]", **fields)


def ask(player, link, question, **numbers):
    """Open the page that asks first, and say yes."""
    player.page = player.get(f"{link}/ask/{question}", query_string=numbers)
    return player.submit(".danger")


def claim(player, link, name):
    buttons = player.open(link).all("[data-action=claim]")
    (number,) = (button["value"] for button in buttons if button.bdi.text == name)
    return player.submit(f"[data-action=claim][value='{number}']", number=number)


def current(player, link):
    return RoundCode.parse(player.open(link).one("[data-club-round]")["href"].rpartition("/")[2])


def standings(player, link):
    table = player.open(link).all("[data-standings] [data-points]")
    return [(row.bdi.text, int(row["data-points"])) for row in table]


def winners(player, link):
    """Of each past round, the earliest first."""
    rounds = player.open(link).all("[data-past] li")
    return [[name.text for name in each.select("bdi")] for each in reversed(rounds)]


def play_week(organiser, link, *cards):
    """Each card is a player and their style. Then the next round is opened."""
    code = current(organiser, link)
    for player, style in cards:
        player.play_holes(code, style=style)
    press(organiser, link, "open-round")
    return code


def rivals(page):
    return [(row.bdi.text, int(row["data-thru"])) for row in page.all("[data-rivals] [data-thru]")]


def table(page):
    """A week's table, as the text of its cells."""
    rows = page.all("[data-week] [data-points]")
    return [[" ".join(cell.text.split()) for cell in row.select("td")] for row in rows]
