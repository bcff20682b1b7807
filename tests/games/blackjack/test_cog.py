import hmac
import json
import logging
import re

import pytest

from bot.features.imports.exports import export
from bot.service.results import SecureResults
from tests.support.scripted import keys, scripted, text_of
from tests.support.seeds import stored_seeds


async def test_three_players_finish_a_round_with_a_split_and_insurance_by_taps(database):
    async with scripted(database) as play:
        await play("ann: /blackjack join", "ann: pick Bet 100", "bob: press Bet", "cat: pick Bet 50")
        await play("next cards 8 K 6 A 8 Q 5 7 3 K 9 J", *(f"{p}: press Deal" for p in ("ann", "bob", "cat")))
        assert keys(play.table())[:3] == ["Hint", "Insure", "Decline"]
        await play("ann: press Insure", "bob: press Decline", "cat: press Decline")
        await play("ann: press Split", "restart", "cat: press Double")
        card = text_of(play.table())
        assert "**8♤ 3♤ (11)**, 8♤ K♥ (18) · 250, insured" in card
        assert "**K♥ Q♥ (20)** · 10" in card
        assert "6♦ 5♦ 9♦ (20) · 100" in card
        result = await play("ann: press Hit", "ann: press Stand", "bob: press Stand")
        assert "The dealer has **18**: A♧ 7♧" in result.text
        assert [await play.chips(name) for name in ("ann", "bob", "cat")] == [(1050, 0), (1010, 0), (1100, 0)]
        assert "You won on 8♤ 3♤ J♧ (21) (result #1): **+100**" in (await play("ann: /history")).text


async def test_a_double_tap_hits_once_and_anothers_move_spoils_no_tap():
    async with scripted() as play:
        await play("ann: /blackjack bet amount:10", "bob: /blackjack bet amount:10")
        await play("next cards 2 2 9 2 2 9 3 4", "wait 20")
        card = play.table()
        await play.tap("ann", "Hit", card)
        await play.tap("bob", "Hit", card)
        assert "moved on" in (await play.tap("ann", "Hit", card)).response.content
        play.room.witness.take()
        await play("wait 0")
        assert re.findall(r"\(([0-9]+)\)\*\*", text_of(play.table())) == ["7", "8"]


async def test_an_amount_alone_is_for_the_blackjack_table_only_from_one_who_sits_there_or_names_it():
    async with scripted() as play:
        await play("ann: say 20 at blackjack", "ann: say bet 30")
        assert await play.chips("ann") == (950, 50)
        assert (await play("bob: say 50")).refused


async def test_a_typed_amount_is_all_that_the_form_asks():
    async with scripted() as play:
        await play("ann: /blackjack join")
        picked = await play.pick("ann", play.table(), "More bets", "other:")
        await play.room.member("ann").submit_modal(picked, {"amount": "half"})
        assert await play.chips("ann") == (500, 500)


async def test_the_hole_card_and_the_seed_are_in_nothing_that_is_sent_until_the_round_ends(caplog):
    caplog.set_level(logging.DEBUG, "bot")
    async with scripted() as play:
        await play("ann: /blackjack bet amount:10", "bob: /blackjack bet amount:10")
        [seed] = stored_seeds(play.room.database)
        sent, events = [], []

        async def listen(event):
            events.append(repr(event))

        play.room.bot.casino.subscribe(listen)
        for line in (
            "next cards 8 2 A 8 3 7 2 3 4",
            "wait 20",
            "ann: press Hint",
            "ann: press Insure",
            "bob: /blackjack hit",
            "bob: say no insurance",
            "ann: /blackjack split",
            "restart",
            "bob: press Hit",
            *(f"{who}: /blackjack {look}" for who in ("ann", "cat") for look in ("table", "hint", "rules")),
            "cat: /blackjack bet amount:5",
            "cat: press More",
            "cat: /verify round:1",
            "ann: /history",
            "ann: /privacy",
            "ann: press Export my data",
            "admin: /casino audit",
            "ann: press Leave",
        ):
            await play(line)
            sent += play.room.env.http_requests
        ledger = [row async for row in export(play.room.database, play.room.server.guild.id, ledger=True)]
        everything = "".join([repr(sent), *events, caplog.text, repr(ledger)])
        assert "A♦" in repr(sent)
        assert "A♦" in "".join(events)
        assert [secret for secret in ("7♥", json.dumps("7♥")[1:-1], seed) if secret in everything] == []
        assert "A♦ 7♥" in (await play("bob: press Stand")).text
        assert seed in (await play("cat: /verify")).text


async def test_a_refused_amount_and_a_stale_bet_button_are_offered_afresh():
    async with scripted() as play:
        assert (await play("ann: /blackjack bet amount:2.5")).refused
        await play("ann: press Bet 3")
        card = play.table()
        play.room.env.inject_error("DELETE", "*", status=404, code=0, times=2)
        await play("ann: /blackjack table", "next cards A 9 K 9", "ann: /blackjack deal")
        await play.tap("ann", "Bet", card)
        assert await play.chips("ann") == (1004, 0)
        await play("ann: press Bet 10")
        assert await play.chips("ann") == (994, 10)


async def test_the_steps_of_a_proof_name_only_the_interactions_that_the_first_card_came_from():
    async with scripted() as play:
        await play("ann: /blackjack join", "ann: press Bet", "next cards 10 9 8 9", "ann: press Deal")
        text = (await play("ann: press Stand", "ann: /verify")).text
        seed, _, inputs = re.findall(r"`([\w,]+)`", text)[:3]
        bet, deal, _stand = inputs.split(",")
        digest = hmac.digest(seed.encode(), f"{bet},{deal}:0:0".encode(), "sha256").hex()
        assert f"of the first 2 of those and `:0:0` is `{digest}`" in text


async def test_a_deal_that_opens_the_table_is_unproven_whatever_moves_follow(monkeypatch):
    # It deals no ace and no blackjack, so there is a move to make.
    monkeypatch.setattr(SecureResults, "new_seed", lambda _: "SEED")
    async with scripted() as play:
        await play("ann: /blackjack deal amount:10")
        assert "Result #1, unproven" in (await play("ann: press Stand")).text
        text = (await play("ann: /verify")).text
        assert "unproven: its first draws came before anyone had acted" in text
        assert "of none of those and `:0:0`" in text


@pytest.mark.parametrize(
    ("said", "answer", "buttons"),
    [
        ("hint", "`/blackjack hint`", ()),
        ("give me a hint please", "`/blackjack hint`", ()),
        ("what should I do?", "`/blackjack hint`", ()),
        ("I surrender", "no surrender", ()),
        ("hitt", "Did you mean `hit`?", ("Hit",)),
    ],
)
async def test_asking_for_a_hint_or_to_surrender_is_not_taken_for_a_move(said, answer, buttons):
    async with scripted() as play:
        await play("next cards 10 9 10 9", "ann: /blackjack deal amount:10")
        [reply] = (await play(f"ann: say {said}")).said
        assert answer in reply.text
        assert reply.buttons == buttons
