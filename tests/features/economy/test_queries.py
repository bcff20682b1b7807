import random
from fractions import Fraction

from bot.core.actions import PlaceBets
from bot.features.admin.commands import ChangeSettings
from bot.features.economy.commands import ShowLeaderboard, ShowStats
from bot.games.craps.rules.table import Roll
from bot.service.commands import Play
from bot.store.records import TableKey
from tests.support.pure import dice
from tests.support.scripted import keys, scripted, text_of


async def test_ranks_match_a_plain_count_and_ties_share_one(host):
    chance = random.Random(1)
    worths = {
        user: chance.choice([0, 1001, chance.randrange(300), chance.randrange(10**6, 10**6 + 30_000)])
        for user in range(1, 120)
    }
    await host.admin.bulk.load(host.request(999), [(user, "", worth) for user, worth in worths.items()])
    for user, worth in worths.items():
        board = await host.ask(ShowLeaderboard(None, user % 12), user)
        rank, own = board.own
        assert (rank, own.score, board.players) == (1 + sum(w > worth for w in worths.values()), worth, 119)
        assert all(
            rank == 1 + sum(w > standing.score for w in worths.values()) for rank, standing in board.rows
        )


async def test_stats_weigh_luck_against_the_edge_of_each_bet_as_it_was_paid(host):
    await host.ask(ChangeSettings({"field_triple": True}), 9)
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("495", "pass")))
    await host.services.tables.play(host.request(), Play("craps", PlaceBets("36", "field")))
    for total in (6, 5, 6, 4, 7, 2):
        host.results.queue(TableKey(1, 1, "craps"), dice(total))
        await host.services.tables.play(host.request(), Play("craps", Roll()))
    await host.restart()
    stats = await host.ask(ShowStats())
    player = stats.player
    assert (player.wagered, player.won, player.net, player.best_win, player.longest_hand) == (
        531,
        495,
        459,
        495,
        5,
    )
    assert (stats.expected, stats.balances) == (Fraction(-7 - 1), [1000, 964, 1459])


async def test_the_leaderboard_counts_stakes_pages_and_hides_those_who_left_until_they_are_back():
    async with scripted() as play:
        await play(
            *(f"admin: /casino set player:@p{n} amount:{2000 + n}" for n in range(12)),
            "p11: /craps bet amount:all on:pass",
        )
        guild, gone = play.room.server.guild, play.room.member("p10")
        guild.remove_member(gone)
        text = (await play("p0: /leaderboard")).text
        assert ("**p11** · 2,011" in text, "p10" in text, "**#11** of 11" in text) == (True, False, True)
        assert "`11` **p0**" in (await play("p0: press Next")).text
        guild.add_member(gone.user)
        assert "**#2** of 12, with 2,010" in (await play("p10: /leaderboard")).text


async def test_a_season_names_its_winners_starts_afresh_and_stays_on_the_leaderboard():
    async with scripted() as play:
        await play(
            "ann: /daily",
            "ann: /craps bet amount:50 on:pass",
            "admin: /casino season reason:New year",
            "restart",
        )
        text = (await play("admin: press Start new season")).text
        assert ("🥇 **ann** · 1,250" in text, "New year" in text, await play.chips("ann")) == (
            True,
            True,
            (1000, 0),
        )
        assert "You were **#1**" in (await play("ann: /leaderboard", "ann: press Season 1")).text
        assert (await play("ann: /leaderboard season:3")).refused


async def test_history_pages_in_plain_words_and_stats_have_a_chart():
    async with scripted() as play:
        await play("bob: /give player:@ann amount:5")
        for pocket in (1, 2, 1, 2):
            await play("ann: /roulette bet amount:10 on:red", f"next {pocket}", "ann: /roulette spin")
        text = (await play("ann: /history")).text
        assert all(
            words in text
            for words in ("You bet on red: **-10**", "You won on red (result #3): **+10**", "lost the 10")
        )
        await play("ann: press Next")
        assert (
            "**bob** gave you a gift: **+5**" in text_of(play.messages("ann")[-1]),
            keys(play.messages("ann")[-1]),
        ) == (True, ["Previous"])
        assert "Luck: **+1**" in (await play("bob: /stats player:@ann")).text
        assert "high of 1,015" in play.messages("bob")[-1].attachments[0].description


async def test_the_leaderboard_names_imported_members_and_hides_bots_the_banned_and_idle_admins(tmp_path):
    async with scripted() as play:
        ids = [play.room.member("ann").id, play.room.member("cheat").id, play.room.bot.user.id]
        (tmp_path / "in.csv").write_text("id,balance\n" + "".join(f"<@{user}>,9000\n" for user in ids))
        await play(
            f"admin: /casino import file:{tmp_path / 'in.csv'}",
            "admin: press Import",
            "admin: /casino ban player:@cheat",
        )
        assert (await play("bob: /leaderboard")).text.splitlines()[1:-1] == ["`1` 🥇 **ann** · 9,000 chips"]
        assert "The books balance" in (await play("admin: /casino audit")).text


async def test_a_result_is_one_line_of_history_for_each_kind_and_names_each_bet():
    async with scripted() as play:
        await play("ann: /roulette bet amount:10 on:red, 1, black, 2", "next 1", "ann: /roulette spin")
        won, lost, returned = (
            line.partition("> ")[2] for line in (await play("ann: /history")).text.splitlines()[1:4]
        )
        assert won == "You won 10 on red, 350 on straight 1 (result #1): **+360**"
        assert lost == "You lost 20 in all: 10 on black, 10 on straight 2 (result #1)"
        assert returned == "Your stakes of 10 on red, 10 on straight 1 came back (result #1): **+20**"
