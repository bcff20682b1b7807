"""Messages with any value in any field."""

import itertools
import json
import random
from contextlib import suppress

import pytest

from bot.core.chips import HIGHEST_MAX_BET
from tests.support.books import query

LEFT_OUT = object()
NUMBERS = [
    0,
    -1,
    1,
    0.5,
    1e308,
    float("nan"),
    HIGHEST_MAX_BET,
    HIGHEST_MAX_BET + 1,
    2**53 - 1,
    2**63,
    10**400,
]
TEXTS = ["", " ", "\0", "\ud800", "{bet}", "all", "1e3", "a,b.c:d-efgh", "💥" * 40, "a" * 41, "<@1>"]
SHAPES = [
    LEFT_OUT,
    None,
    True,
    [],
    {},
    [0],
    [-1, -1],
    [2**53 - 1] * 2,
    [0, 0, 0],
    [[0], "0"],
    {"type": "ping"},
]
VALUES = [*NUMBERS, *TEXTS, *SHAPES]


def changed(message, **values):
    return json.dumps({name: value for name, value in (message | values).items() if value is not LEFT_OUT})


def usual_requests(page, chance):
    layout = page.last("layout")["layout"]
    held = [bet for _, bet in page.stacks] or list(layout["bets"])
    return [
        page.request("drop", bet=chance.choice(list(layout["bets"])), chip=chance.choice([1, 6, 30])),
        page.request("move", verb=chance.choice(list(layout["moves"]))),
        page.request(
            "move", verb=chance.choice([*layout.get("changes", ["clear"])]), bet=chance.choice(held)
        ),
        page.request("verify", round=chance.randrange(3)),
    ]


async def answers_to(page, text):
    """How many answers a request gets. None if it ends the connection."""
    start = len(page.heard)
    with suppress(ConnectionError):
        await page.socket.send_str(text)
    if (await page.catch_up()).is_closed:
        return None
    nonce = json.loads(text)["nonce"]
    cause = f"{page.last('welcome')['id']}.{nonce}"
    return sum(heard.get("nonce") == nonce or heard.get("cause") == cause for heard in page.heard[start:])


@pytest.mark.parametrize("game", ["roulette", "craps", "blackjack"])
async def test_a_request_is_answered_once_or_ends_its_own_connection(site, pytestconfig, game):
    chance, session = random.Random(pytestconfig.getoption("seed")), await site.session()
    page, onlooker = await site.connect(session, game), await site.page(2, game)
    fields = [(kind, name) for kind, usual in enumerate(usual_requests(page, chance)) for name in usual]
    # Each field gets a share of the values. With other seeds, it gets the others.
    cases = [(kind, {name: value}) for kind, name in fields for value in chance.sample(VALUES, 4)]
    cases += [(kind, {}) for kind in (0, 0, 1, 2, 3) * 8]
    chance.shuffle(cases)
    for kind, values in cases:
        text = changed(usual_requests(page, chance)[kind], **values)
        assert await answers_to(page, text) in ((1, None) if values else (1,)), text
        await site.host.clock.advance(1)
        page = await (await site.connect(session, game) if page.is_closed else page).catch_up()
        assert page.seats == (await onlooker.catch_up()).seats, text
    assert onlooker.seats == (await site.page(3, game)).seats
    assert not onlooker.is_closed
    assert query(site.host.database, "SELECT id FROM transfers WHERE reason = 'stake'")


async def test_a_hello_with_anything_but_a_session_is_shown_nothing(site):
    for value in VALUES:
        page = await site.stranger()
        await page.socket.send_str(changed({}, session=value))
        await page.ending()
        assert page.heard == page.all("goodbye"), value


async def test_a_hello_that_names_no_game_gets_the_first_or_is_dropped(site):
    session, games = await site.session(), set()
    for value in itertools.chain(TEXTS, SHAPES):
        page = await site.stranger()
        await page.socket.send_str(changed({"session": session}, game=value))
        welcome = await page.until("welcome")
        games.add(welcome and welcome["game"])
    assert games == {"roulette", None}
