from tests.support.scripted import scripted


async def test_options_go_in_order_or_by_name_in_any_case():
    async with scripted() as play:
        await play.mention("ann", "Roulette JOIN Shared classic")
        await play.mention("bob", "roulette join buy_in:50")
        await play.mention("bob", "roulette bet all dozen 2, high")
        await play.mention("ann", "craps bet 12 don’t pass, place 6, 8")
        await play.mention("ann", "craps take-down place 6 half")
        await play.mention("ann", "craps take down place 8")
        assert await play.turn("roulette") is None
        assert (await play.chips("ann"), await play.chips("bob")) == ((982, 18), (950, 50))


async def test_bad_text_gets_its_cause_and_the_way_out():
    answers = {
        "": "Try `balance`",
        "roulete bet 1 red": "Did you mean `roulette`?",
        "dialy": "Did you mean `daily`?",
        "craps rol": "Did you mean `craps roll`?",
        "casino wibble": "`casino audit`",
        "good evening": "such as `25 on red`",
        "five on purple": "`purple` is not a bet",
        "bet": "That needs `what`",
        "roulette": "`roulette bet`",
        "roulette bet 10": "That needs `on`. It goes `roulette bet <amount> <on>`.",
        "roulette spin now": "`now`",
        "roulette join 10 fast": "Pick `turns` or `shared`",
        'roulette bet "10 red': "not an amount",
        "craps take-down odds 10": "`on:odds 10` or `on:odds amount:10`",
        "casino payout craps field 2": "`bet:field 2` or `bet:field pays:2`",
        "casino payout craps place 6": "That needs `pays`",
        "casino settings 500": "as `name:value`",
        "balance nobody": "cannot find that member",
        "balance <@{bot}>": "Bots have no wallets",
    }
    async with scripted() as play:
        for typed, answer in answers.items():
            assert answer in (await play.mention("admin", typed.format(bot=play.room.bot.user.id))).content
        assert await play.chips("admin") == (1000, 0)


async def test_a_direct_message_is_sent_to_a_server():
    async with scripted() as play:
        user = play.room.member("ann").user
        await user.send_dm(f"{play.room.bot.user.mention} daily")
        assert "belong to a server" in user.dm_channel.last_message.content


async def test_a_bet_whose_first_word_is_a_bet_too_is_read_whole():
    async with scripted() as play:
        await play("ann: say craps bet 10 don't pass", "ann: say craps take-down don't pass")
        assert await play.chips("ann") == (1000, 0)
