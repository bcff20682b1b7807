"""What pages are told of a blackjack table, and what they are not."""

import json

from bot.games.blackjack.rules.game import BLACKJACK
from bot.store.records import TableKey
from tests.support.seeds import stored_seeds


async def pages_of(site, *users):
    return [await site.page(user, "blackjack") for user in users]


def stack_the_shoe(site, cards):
    site.host.results.queue(TableKey(1, 1, "blackjack"), *BLACKJACK.read_next(f"cards {cards}"))


async def deal(*pages):
    for page in pages:
        assert await (await page.catch_up()).drop("blackjack") is None
    for page in pages:
        assert await page.move("deal") is None
    for page in pages:
        await page.catch_up()


def ranks(hand):
    return [card and card["rank"] for card in hand["cards"]]


def all_heard(pages):
    return json.dumps([page.heard for page in pages], ensure_ascii=False)


async def test_the_hole_card_and_the_seed_reach_no_page_until_the_round_ends(site):
    pages = await pages_of(site, 1, 2)
    stack_the_shoe(site, "8 A 8 6 2 3 4")
    await deal(pages[0])
    [seed] = stored_seeds(site.host.database)
    assert await pages[0].move("insure") is None
    assert await pages[0].move("split") is None
    for page in pages:
        await (await page.catch_up()).socket.close()
    ann, onlooker = await pages_of(site, 1, 2)
    pages += [ann, onlooker]
    assert [ranks(hand) for hand in ann.seats[1]["hands"]] == [["8", "2"], ["8", "3"]]
    assert await ann.move("hit") is None
    assert await ann.move("double") == "blackjack.cannot_double"
    assert await ann.move("stand") is None
    assert await ann.ask(ann.request("verify", round=1)) == "no_such_result"
    await onlooker.catch_up()

    # The hole card is the only 6, and makes the only soft 17.
    secrets = (seed, "6♣", "6♧", "6 of clubs", '"rank": "6"', "soft 17")
    assert [secret for secret in secrets if secret in all_heard(pages)] == []
    houses = [table["house"] for page in pages for table in page.all("table") if table["house"]]
    assert {(*ranks(house), house["count"], house["points"]) for house in houses} == {("A", None, "11", 11)}

    await ann.move("stand")
    await (await onlooker.catch_up()).ask(onlooker.request("verify"))
    assert [secret for secret in secrets if secret not in all_heard([onlooker])] == []


async def test_a_showdown_has_each_of_the_dealers_cards_and_what_each_hand_won(site):
    ann = await site.page(1, "blackjack")
    stack_the_shoe(site, "8 6 8 5 10 3 2 4")
    await deal(ann)
    for verb in ("split", "stand", "stand"):
        assert await ann.move(verb) is None
    showdown = ann.last("table")["result"]["showdown"]
    assert [hand["count"] for hand in showdown["house"]] == ["6", "11", "13", "17"]
    assert [(hand["count"], hand["net"]) for hand in showdown["seats"][0]["hands"]] == [
        ("18", 10),
        ("11", -10),
    ]
    assert ann.last("table")["house"] is None


async def test_anothers_move_spoils_no_tap_and_a_repeated_tap_is_refused(site):
    ann, bob = await pages_of(site, 1, 2)
    stack_the_shoe(site, "2 2 9 3 3 9 2 2")
    await deal(ann, bob)
    first, second = ann.request("move", verb="hit"), ann.request("move", verb="hit")
    assert await bob.move("hit") is None
    assert [await ann.ask(first), await ann.ask(second)] == [None, "table_moved_on"]
    assert ranks(ann.seats[1]["hands"][0]) == ["2", "3", "2"]


async def test_each_player_has_their_own_time_and_hears_only_the_table_of_anothers_move(site):
    ann, bob = await pages_of(site, 1, 2)
    stack_the_shoe(site, "2 2 9 3 3 9 2")
    await deal(ann, bob)
    dealt_at, heard = site.host.clock.now(), len(ann.heard)
    await site.host.clock.advance(10)
    await bob.move("hit")
    await ann.catch_up()
    assert [message["type"] for message in ann.heard[heard:] if message["type"] != "pong"] == ["table"]
    assert [round(page.last("you")["countdown"]["until"] - dealt_at) for page in (ann, bob)] == [30, 40]

    await site.host.clock.advance(21)
    waiting = (await ann.catch_up()).last("you")
    assert (waiting["countdown"], waiting["status"]) == (None, "Waiting for the others")
    assert "hit" not in waiting["moves"]


async def test_verify_proves_a_result_of_the_felts_own_game(site):
    async def spin():
        await bob.drop("red")
        assert await bob.move("spin") is None

    ann, bob = await site.page(1, "blackjack"), await site.page(2, "roulette")
    await spin()
    assert await ann.ask(ann.request("verify")) == "felt_other_result"

    stack_the_shoe(site, "A 9 K 9")
    await deal(ann)
    await spin()
    await ann.ask(ann.request("verify"))
    assert [label for _, _, label in ann.last("proof")["draws"]] == ["A♠", "9♥", "K♦", "9♣"]
