"""Using a club's pages."""

from app.engine.code import RoundCode


def found(player, **fields):
    player.open("/clubs")
    fields = {"club": "The Nineteenth", "name": "Ada"} | fields
    player.page = player.submit("[data-action=found]", **fields)
    return player.page.one("#club-link")["href"] if player.page.status == 200 else None


def join(player, link, name):
    player.open(link)
    return player.submit("[data-action=join]", name=name)


def press(player, link, action, **fields):
    player.open(link)
    return player.submit(f"[data-action={action}]", **fields)


def current(player, link):
    return RoundCode.parse(player.open(link).one("[data-club-round]")["href"].rpartition("/")[2])


def standings(player, link):
    table = player.open(link).all("[data-standings] [data-points]")
    return [(row.bdi.text, int(row["data-points"])) for row in table]
