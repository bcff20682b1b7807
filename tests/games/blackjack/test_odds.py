from tests.support.scripted import keys, scripted, text_of


def deal(cards, stake=100):
    """The cards are the player's, the up card, the player's and the hole card, then any more."""
    return f"next cards {cards}", f"ann: /blackjack deal amount:{stake}"


def slip(play):
    return play.messages("ann")[-1]


async def test_the_hint_is_private_with_the_best_move_first_and_buttons_to_move():
    async with scripted() as play:
        await play(*deal("10 K 6 9 5"), "ann: /blackjack hint")
        lines = [line for line in text_of(slip(play)).splitlines() if line.startswith("- ")]
        assert lines == [
            "- Hit: **-53.98** (-0.5398 a chip) ← **best**",
            "- Stand: **-54.04** (-0.5404 a chip)",
            "- Double: **-107.97** (-1.0797 a chip)",
        ]
        assert "chip size" not in text_of(slip(play))
        assert keys(slip(play)) == ["Hit", "Stand", "Double"]
        await play.tap("ann", "Hit", slip(play))
        await play.room.settle()
        assert await play.chips("ann") == (1_100, 0)


async def test_the_hint_is_the_same_whatever_the_hole_card():
    hints = set()
    for hole_card in ("6", "K"):
        async with scripted() as play:
            hints.add((await play(*deal(f"10 9 6 {hole_card}"), "ann: /blackjack hint")).text)
    assert len(hints) == 1


async def test_the_hint_page_follows_the_hand_until_the_round_is_over():
    async with scripted() as play:
        await play(*deal("5 K 4 9 7"), "ann: press Hint")
        await play.tap("ann", "Hit")
        await play("wait 1")
        assert "(16)** against" in text_of(slip(play))
        await play("wait 30")
        assert "No cards are dealt" in text_of(slip(play))
        assert keys(slip(play)) == []


async def test_with_no_hand_the_hint_says_so():
    async with scripted() as play:
        result = await play("ann: /blackjack hint")
        assert (result.refused, "No cards are dealt" in result.text) == (True, True)
        assert "You have no hand" in (await play(*deal("10 K 6 9"), "bob: /blackjack hint")).text


async def test_under_an_ace_the_hint_prices_insurance():
    async with scripted() as play:
        text = (await play(*deal("A A K 9"), "ann: /blackjack hint")).text
        assert "Decline: **+103.85** (+1.0385 a chip) ← **best**" in text
        assert "Insure: **+100.00**" in text
        assert keys(slip(play)) == ["Insure", "Decline"]


async def test_the_hint_says_which_moves_the_player_cannot_afford():
    async with scripted() as play:
        text = (await play(*deal("6 6 5 9", stake=600), "ann: /blackjack hint")).text
        assert "(+0.6674 a chip), but it takes 600 more, and you have 400" in text
        assert "(+0.3337 a chip) ← **best that you can afford**" in text


async def test_a_split_is_worth_less_as_the_room_for_more_hands_runs_out():
    async with scripted() as play:
        hint = "ann: /blackjack hint"
        assert "Split: **+40.93**" in (await play(*deal("8 6 8 10 8 8 8 3 8 2"), hint)).text
        text = (await play("ann: /blackjack split", hint)).text
        assert "Split: **+25.46**" in text
        assert "your other pair" in text
        assert "Split:" not in (await play("ann: /blackjack split", "ann: /blackjack split", hint)).text


async def test_a_house_rule_changes_the_odds_at_once_and_the_hint_at_the_next_table():
    async with scripted() as play:
        assert "**0.511734%**" in (await play(*deal("A 6 8 9"), "ann: /blackjack odds")).text
        change = "admin: /casino house-rule rule:dealer_hits_soft_17 value:on"
        text = (await play(change, "ann: /blackjack odds")).text
        assert "**0.731096%**" in text
        assert "`dealer_hits_soft_17` off here, on at the next" in text
        assert "makes:\n- Stand" in (await play("ann: /blackjack hint")).text
        text = (await play("admin: /casino close", *deal("A 6 8 9"), "ann: /blackjack hint")).text
        assert "makes:\n- Double" in text


async def test_a_changed_payout_shows_its_edge():
    async with scripted() as play:
        assert "1.864627%" in (await play("admin: /casino payout game:blackjack bet:blackjack pays:6:5")).text
        assert "Warning" in (await play("admin: /casino payout game:blackjack bet:insurance pays:3")).text


async def test_a_simulation_needs_no_bet_named():
    async with scripted() as play:
        message = await play.mention("ann", "blackjack simulate 10k")
        assert "10,000 rounds: observed" in message.embeds[0].description
        assert "exact **0.511734%**" in message.embeds[0].description
        assert len(message.attachments) == 1


async def test_luck_counts_the_first_stake_and_insurance_under_the_rules_that_dealt_them():
    async with scripted() as play:
        await play(
            "admin: /casino set player:@ann amount:10m",
            "admin: /casino house-rule rule:dealer_hits_soft_17 value:on",
            *deal("8 A 8 9 3 3 K K", stake="1m"),
            "admin: /casino house-rule rule:dealer_hits_soft_17 value:off",
            *(f"ann: /blackjack {move}" for move in ("insure", "split", "double", "double")),
        )
        text = (await play("ann: /stats")).text
        assert "Wagered: **4,500,000**" in text
        assert f"an expected net of {-round(1_000_000 * 0.00731096 + 500_000 / 13):,}" in text
