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
