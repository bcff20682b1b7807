from tests.support.scripted import keys, scripted, text_of

PLAYERS = [f"p{number}" for number in range(1, 13)]


def sign_up_card(play):
    return play.messages()[0]


def said(play, words):
    [message] = [message for message in play.messages() if words in message.content]
    return message


async def test_twelve_players_play_a_tournament_through_with_a_restart_in_the_middle(database):
    async with scripted(database) as play:
        await play("admin: /tournament create game:roulette rounds:3 entry:100 prize:800 starts_in:5")
        await play(*(f"{name}: press Join" for name in PLAYERS), "wait 5")
        assert "2,000" in text_of(sign_up_card(play))
        await play("wait 300")
        assert len(said(play, "tournament is on").mentions) == 12

        for number, pocket in enumerate((1, 2, 3), 1):
            bets = [f"{name}: /roulette bet amount:{10 * n} on:red" for n, name in enumerate(PLAYERS, 1)]
            await play(*bets[:6], *["restart"] * (number == 2), *bets[6:], f"next {pocket}", "wait 30")
            if number == 2:
                assert said(play, "The next spin is the tournament's last")
                assert await play.chips("p12") == (900, 100)

        await play("wait 5")
        podium = said(play, "**p12** wins the roulette tournament!")
        assert [file.filename for file in podium.attachments] == ["podium.png"]
        assert "**p12** earns the **Champion** badge" in podium.content
        assert "**p11** and **p10** earn the **Podium** badge" in podium.content
        assert [await play.chips(name) for name in PLAYERS[-4:]] == [
            (900, 0),
            (1300, 0),
            (1500, 0),
            (1900, 0),
        ]
        assert "Join" not in keys(sign_up_card(play))
        assert "p12" in (await play("restart", "p1: press Past winners")).text
        assert "You won a prize in a roulette tournament: **+1,000**" in (await play("p12: /history")).text
        assert "Champion" in (await play("p12: /stats")).text


async def test_a_blackjack_tournament_is_played_by_taps_and_its_results_say_whose_chips_they_were():
    async with scripted() as play:
        await play("admin: /tournament create game:blackjack rounds:1 entry:50", "ann: press Join")
        await play("bob: press Join", "admin: /tournament start", "next cards K 9 10 K 7 8")
        await play("ann: /blackjack bet amount:200", "bob: /blackjack bet amount:300")
        await play("ann: press Deal", "bob: press Deal", "ann: press Stand", "bob: press Stand", "wait 5")
        assert (await play.chips("ann"), await play.chips("bob")) == ((1050, 0), (950, 0))
        assert "The bets that it settled, in tournament chips" in (await play("cat: /verify")).text


async def test_the_dice_pass_over_entrants_who_never_came():
    async with scripted() as play:
        await play(
            "admin: /tournament create game:craps rounds:5", *(f"{name}: press Join" for name in PLAYERS)
        )
        await play("admin: /tournament start", "p11: /craps bet amount:10 on:pass", "wait 61")
        assert await play.turn("craps") == "p11"


async def test_the_table_names_no_broke_leader_and_says_who_must_bet_more():
    async with scripted() as play:
        await play(
            "admin: /tournament create game:roulette rounds:5", *(f"{n}: press Join" for n in PLAYERS[:3])
        )
        await play("admin: /tournament start", "p1: /roulette bet amount:all on:red", "next 2", "wait 30")
        assert "\n-# 2 entrants must bet more often to rank higher" in text_of(play.table())


async def test_an_admin_is_told_of_a_sign_up_that_a_change_does_not_reach():
    async with scripted() as play:
        await play("admin: /tournament create game:craps rounds:5")
        assert "craps in" not in (await play("admin: /casino settings daily_chips:5")).text
        assert "craps in" in (await play("admin: /casino limits min_bet:200")).text
        assert "craps in" in (await play("admin: /casino channel channel:#other")).text
