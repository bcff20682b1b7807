import json

import pytest

from bot.installed import GAMES
from tests.support.books import query
from tests.support.scripted import scripted, text_of


async def badges_of(play, name):
    sql = "SELECT badges FROM wallets JOIN members USING (guild_id, account) WHERE name = ?"
    [(badges,)] = query(play.room.database, sql, name)
    return badges.split()


def spin(pocket, on, amount=10):
    return [f"next {pocket}", f"ann: /roulette bet amount:{amount} on:{on}", "ann: /roulette spin"]


def throws(*dice):
    return [line for throw in dice for line in (f"next {throw}", "ann: /craps roll")]


def craps_bet(on):
    return f"ann: /craps bet amount:10 on:{on}"


def hand(cards, *moves):
    """The cards go to ann, the dealer, ann and the dealer, and then as they are drawn."""
    moved = (f"ann: /blackjack {move}" for move in moves)
    return [f"next cards {cards}", "ann: /blackjack bet amount:10", "ann: /blackjack deal", *moved]


FOUR_POINTS = ["1 3", "1 3", "1 4", "1 4", "1 5", "1 5", "2 6", "2 6", "3 6", "3 4"]
PLAYS = {
    "a straight-up hit": (spin(17, "17"), ["roulette.straight_up"]),
    "a straight-up zero": (spin(0, "0"), ["roulette.straight_up", "roulette.zero"]),
    "a zero in a split with a number": (spin(0, "0/1"), []),
    "a hit that loses on the whole": (["ann: /roulette bet amount:500 on:red", *spin(17, "17")], []),
    "four bets that all win": (spin(17, "black, odd, low, dozen 2"), ["roulette.sweep"]),
    "four bets of which one loses": (spin(17, "black, odd, high, dozen 2"), []),
    "twenty throws": (throws("1 3", *["1 4"] * 19), ["craps.long_hand"]),
    "a seven-out on the twentieth": (throws("1 3", *["1 4"] * 18, "3 4"), []),
    "a hardway": ([*throws("1 3"), craps_bet("hard 8"), *throws("4 4")], ["craps.hard_way"]),
    "an easy way": ([*throws("1 3"), craps_bet("hard 8"), *throws("3 5")], []),
    "a fire bet": ([craps_bet("fire"), *throws(*FOUR_POINTS)], ["craps.fire"]),
    "the small": ([craps_bet("small"), *throws("1 1", "1 2", "1 3", "1 4", "1 5")], ["craps.collector"]),
    "a blackjack": (hand("A 9 K 9"), ["blackjack.natural"]),
    "a blackjack that ties": (hand("A K K A"), []),
    "five cards": (hand("2 10 3 7 4 5 6", "hit", "hit", "hit", "stand"), ["blackjack.five_cards"]),
    "a split that wins twice": (hand("9 10 9 7 K K", "split", "stand", "stand"), ["blackjack.split"]),
    "a split that wins once": (hand("9 10 9 7 K 8", "split", "stand", "stand"), []),
    "three sevens": (["next reels 7 7 7", "ann: /slots spin amount:1"], ["slots.jackpot"]),
    "three bars": (["next reels bar bar bar", "ann: /slots spin amount:1"], []),
}


async def test_each_badge_is_earned_by_its_feat_and_not_by_a_near_miss():
    async with scripted() as play:
        for number, (what, (lines, expected)) in enumerate(PLAYS.items()):
            name = f"p{number}"
            await play(f"channel c{number}")
            result = await play(*(line.replace("ann:", f"{name}:") for line in lines))
            assert not result.refused, what
            assert await badges_of(play, name) == expected, what
            assert ("** badge, for" in result.text) == bool(expected), what


@pytest.mark.parametrize("words", [game.words for game in GAMES], ids=lambda words: words.game.name)
def test_every_badge_has_its_words_and_is_earned_above(words):
    assert words.badges.keys() == words.game.badges.keys()
    assert words.badges.keys() <= {badge for _, badges in PLAYS.values() for badge in badges}


async def test_a_badge_is_called_out_once_and_stays_on_stats_through_a_restart_and_a_reset(database):
    async with scripted(database) as play:
        await play(*spin(17, "17"))
        assert "🎯 **ann** earns the **Bullseye** badge, for a straight-up hit." in text_of(play.table())
        await play("restart", "admin: /casino reset player:@ann")
        assert "badge" not in (await play(*spin(5, "5"))).text
        assert "🎯 **Bullseye**, for a straight-up hit" in (await play("bob: /stats player:@ann")).text
        assert "Badges" not in (await play("bob: /stats")).text


async def test_a_crowd_that_earns_one_badge_gets_one_line():
    async with scripted() as play:
        await play("p0: /roulette join mode:shared", "next 17")
        await play(*(f"p{n}: /roulette bet amount:10 on:17" for n in range(12)), "wait 30")
        assert "🎯 12 players earn the **Bullseye** badge" in text_of(play.table())


async def test_badges_and_the_streak_are_exported_and_erased(database):
    async with scripted(database) as play:
        await play(*spin(17, "17"), "ann: /daily", "ann: /privacy", "ann: press Export my data")
        data = json.loads(await play.messages("ann")[-1].attachments[0].read())
        assert (data["badges"], data["streak"]) == (["roulette.straight_up"], 1)
        await play("ann: press Erase my data")
        assert query(database, "SELECT badges, streak FROM wallets") == [("", 0)]
