"""Your rounds, and moving them to another device."""


def listed(page):
    return [link["href"] for link in page.all("main .rows a")]


def every_listed(player):
    """On any page of either list."""
    found, pages = set(), ["/rounds"]
    while pages:
        page = player.get(pages.pop())
        found |= set(listed(page))
        pages += [link["href"] for link in page.all("[rel=next]")]
    return found


def transfer_link(player):
    player.open("/rounds")
    return player.submit("form[action$=transfer] button").one("#transfer-link")["href"]


def accept(player, link):
    player.open(link)
    return player.submit("main form button")
