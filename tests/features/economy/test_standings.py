from tests.support.scripted import scripted


def board_in(message):
    return message.embeds[0].description


async def test_the_leaderboard_is_private_until_it_is_posted():
    async with scripted() as play:
        await play("ann: /daily", "ann: /leaderboard")
        assert play.messages() == []
        await play("restart", "ann: press Post to channel", "bob: /leaderboard public:true")
        by_ann, by_bob = play.messages()
        assert "**ann** is **#1** of 1" in board_in(by_ann)
        assert "You are" not in board_in(by_ann) + board_in(by_bob)


async def test_a_posted_leaderboard_stays_put_and_its_buttons_answer_privately():
    async with scripted() as play:
        await play(*(f"admin: /casino give player:@p{n} amount:{n}" for n in range(1, 13)))
        await play("p12: /leaderboard public:true")
        posted = [board_in(message) for message in play.messages() if message.embeds]
        assert "Page 2 of 2" in (await play("p1: press Next")).text
        assert "You are **#11** of 12" in (await play("p2: press My rank")).text
        assert [board_in(message) for message in play.messages() if message.embeds] == posted


async def test_a_leaderboard_asked_for_by_mention_names_who_asked():
    async with scripted() as play:
        await play("ann: /daily")
        assert "**ann** is **#1**" in board_in(await play.mention("ann", "leaderboard"))


async def test_only_an_admin_reads_another_members_history_and_its_pages():
    async with scripted() as play:
        await play(*(f"admin: /casino give player:@ann amount:{n}" for n in range(1, 13)))
        assert (await play("bob: /history player:@ann")).refused
        assert "An admin gave you some" in (await play("ann: /history player:@ann")).text
        assert (
            "An admin gave them some (action #12): **+12**"
            in (await play("admin: /history player:@ann")).text
        )
        assert "Their wallet was opened" in (await play("restart", "admin: press Next")).text


async def test_a_members_history_asked_for_by_mention_is_not_shown_to_the_channel():
    async with scripted() as play:
        await play("ann: /daily")
        offer = await play.mention("admin", f"history {play.room.member('ann').mention}")
        assert not offer.embeds
        assert (await play("bob: press Show history")).refused
        assert "They took the daily" in (await play("admin: press Show history")).text
        assert not any(message.embeds for message in play.messages())


async def test_verify_shows_the_bets_that_a_result_settled_with_the_askers_first():
    async with scripted() as play:
        await play("ann: /roulette join mode:shared", "ann: /roulette bet amount:10 on:red")
        await play("bob: /roulette bet amount:5 on:17", "next 17", "wait 30", "restart", "bob: /verify")
        assert play.messages("bob")[-1].embeds[1].description.splitlines() == [
            "**bob**: 5 on straight 17 won 175, paid 180",
            "**ann**: 10 on red lost 10, paid 0",
        ]


async def test_verify_attaches_the_bets_that_do_not_fit():
    async with scripted() as play:
        numbers = ", ".join(map(str, range(1, 21)))
        await play("p0: /roulette join mode:shared")
        await play(
            *(f"p{n}: /roulette bet amount:1 on:{numbers}" for n in range(4)), "wait 30", "p0: /verify"
        )
        [file] = play.messages("p0")[-1].attachments
        assert len((await file.read()).decode().splitlines()) == 1 + 80


async def test_verify_leaves_out_a_line_bet_that_only_got_its_point():
    async with scripted() as play:
        assert (
            "It settled no bet."
            in (
                await play(
                    "ann: /craps bet amount:10 on:pass", "next 2 2", "ann: /craps roll", "ann: /verify"
                )
            ).text
        )
