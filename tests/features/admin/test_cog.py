from tests.support.scripted import scripted


async def test_resetting_everyone_waits_for_an_admins_press_and_works_once():
    async with scripted() as play:
        await play("ann: /daily")
        await play("admin: say casino reset")
        assert (await play("ann: press Reset everyone")).refused
        assert await play.chips("ann") == (1250, 0)
        await play("restart", "admin: press Reset everyone", "admin: /casino set player:@ann amount:7")
        assert (await play("admin: press Reset everyone")).refused
        assert await play.chips("ann") == (7, 0)


async def test_a_table_is_told_when_its_bets_are_voided_from_another_channel():
    async with scripted() as play:
        await play("ann: /craps bet amount:10 on:pass", "channel office")
        assert "voided **ann**'s bets" in (await play("admin: /casino reset player:@ann")).text


async def test_the_question_of_a_reset_lapses():
    async with scripted() as play:
        assert (
            await play("ann: /daily", "admin: /casino reset", "wait 900", "admin: press Reset everyone")
        ).refused
        assert await play.chips("ann") == (1250, 0)


async def test_a_setting_reaches_the_next_table_and_the_reply_names_the_old_ones():
    async with scripted() as play:
        await play("ann: /craps join", "ann: /roulette join")
        result = await play("admin: /casino settings field_triple:true starting_chips:2k odds_multiple:10")
        assert (f"craps in <#{play.room.channel.id}>" in result.text, "roulette in" in result.text) == (
            True,
            False,
        )
        await play(
            "ann: /craps bet amount:10 on:field", "next 6 6", "ann: /craps roll", "restart", "channel next"
        )
        await play("bob: /craps bet amount:10 on:field", "next 6 6", "bob: /craps roll")
        assert (await play.chips("ann"), await play.chips("bob")) == ((1020, 0), (2030, 0))
        assert "Up to 10× the flat bet" in (await play("bob: /craps rules")).text


async def test_a_changed_payout_pays_shows_on_the_rules_card_warns_and_can_be_restored():
    async with scripted() as play:
        result = await play("admin: /casino payout game:roulette bet:17 pays:30")
        assert ("16.22%" in result.text, "Warning" in result.text) == (True, False)
        assert "**30:1** straight" in (await play("ann: /roulette rules")).text
        await play("ann: /roulette bet amount:10 on:5")
        assert "Warning" in (await play("admin: /casino payout game:roulette bet:straight pays:40:1")).text
        assert "30:1 here, 40:1 at the next" in (await play("ann: /roulette odds on:5")).text
        await play("restart", "next 5", "ann: /roulette spin")
        assert await play.chips("ann") == (1300, 0)
        assert "2.70%" in (await play.mention("admin", "casino payout roulette straight default")).content
        assert "0.00%" in (await play.mention("admin", "casino payout craps place 6 6:5")).content


async def test_a_server_reads_its_whole_ledger_once_at_a_time():
    async with scripted() as play:
        with play.room.bot.casino._services.long_reads.take(play.room.server.guild.id):
            assert "still reading" in (await play("admin: /casino audit")).text
        assert not (await play("admin: /casino audit")).refused


async def test_a_changed_setting_is_answered_in_one_line():
    async with scripted() as play:
        changed = await play("admin: /casino settings min_bet:10 reason:busy night")
        assert changed.text == "`#1` **admin** changed `min_bet` to 10 (was 1). Reason: busy night"
        again = await play("admin: /casino settings min_bet:10")
        assert again.text == "Nothing was changed: `min_bet` is already 10."
        assert "\n" not in (await play("admin: /casino manager")).text


async def test_the_chips_name_changes_amounts_and_no_name_or_reason():
    async with scripted() as play:
        assert (
            "until you set `chip_singular`" in (await play("admin: /casino settings chip_name:kisses")).text
        )
        await play("admin: /casino settings chip_singular:kiss")
        given = await play("admin: /casino give player:@chips amount:1 reason:found 5 chips")
        assert "gave **chips** **1 kiss**. Reason: found 5 chips" in given.text
        await play("admin: /casino settings chip_name:$")
        assert "**$1,001**" in (await play("chips: /balance")).text
        await play.mention("admin", "casino settings chip_name:<:gem:123456789012345678>")
        assert "**1,001 <:gem:123456789012345678>**" in (await play("chips: /balance")).text


async def test_a_channels_limits_are_set_in_public_and_shown_in_private():
    async with scripted() as play:
        assert "come from the server" in (await play("admin: /casino limits")).text
        changed = await play("admin: /casino limits min_bet:100 chips")
        assert changed.text == (
            f"`#1` **admin** changed the limits to 100 to 1,000,000 in <#{play.room.channel.id}>. "
            "They were 1 to 1,000,000."
        )
        [shown] = (await play("admin: /casino limits")).said
        assert shown.private
        assert "**100 to 1,000,000**. Those are this channel's own" in shown.text
        assert (
            "100 to 1,000,000 in"
            in (await play("admin: /casino settings", "admin: press Channels and roles ✏️")).text
        )


async def test_a_player_priced_out_of_a_channel_is_not_called_broke():
    async with scripted() as play:
        await play("admin: /casino limits min_bet:600", "ann: /roulette bet amount:600 on:red", "next 2")
        assert "below this table's minimum of 600" in (await play("ann: /roulette spin")).text


async def test_a_streak_is_explained_to_the_admin_and_told_to_the_player_only_once_it_pays():
    async with scripted() as play:
        assert "from 250 to 550 chips over 7 days" in (await play("admin: /casino streak bonus:50")).text
        assert "in a row" not in (await play("ann: /daily")).text
        assert (await play("wait 86400")).text == ""
        assert "includes 50 for 2 days in a row" in (await play("ann: /daily")).text
        assert "Every daily is 250 chips" in (await play("admin: /casino streak bonus:0")).text


async def test_a_channel_whose_minimum_has_passed_the_servers_maximum_says_how_to_allow_more():
    async with scripted() as play:
        await play("admin: /casino limits min_bet:500", "admin: /casino settings max_bet:100")
        assert "give `max_bet` to allow larger bets here" in (await play("admin: /casino limits")).text
