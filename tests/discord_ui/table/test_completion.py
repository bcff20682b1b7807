from tests.support.scripted import scripted


async def offered(play, name, command, option, typed="", **filled):
    choices = await play.room.member(name).autocomplete(play.room.channel, command, option, typed, **filled)
    return [choice["name"] for choice in choices]


async def test_bets_are_offered_with_their_payout_only_when_they_are_legal():
    async with scripted() as play:
        assert await offered(play, "ann", "craps bet", "on", "pas") == [
            "pass (pays 1:1)",
            "don't pass (pays 1:1)",
        ]
        await play("ann: /craps bet amount:10 on:pass", "next 2 2", "ann: /craps roll")
        assert await offered(play, "ann", "craps bet", "on", "pas") == ["pass odds (pays 2:1)"]
        assert await offered(play, "bob", "craps bet", "on", "pas") == []
        assert await offered(play, "bob", "craps bet", "on", "come, buy 1") == [
            "come, buy 10 (pays 2:1 less commission)"
        ]
        await play("ann: /craps bet amount:max on:odds")
        assert await offered(play, "ann", "craps bet", "on", "pas") == []
        assert await offered(play, "ann", "craps take-down", "on") == ["pass odds (30 up)", "everything"]


async def test_roulette_offers_the_tables_own_bets_to_the_player_on_turn():
    async with scripted() as play:
        await play(
            "admin: /casino payout game:roulette bet:straight pays:30", "ann: /roulette join rules:classic"
        )
        assert (await offered(play, "ann", "roulette bet", "on", "17"))[0] == "straight 17 (pays 30:1)"
        assert await offered(play, "ann", "roulette bet", "on", "red") == []
        assert len(await offered(play, "ann", "roulette bet", "on")) == 25
        assert await offered(play, "bob", "roulette bet", "on") == []


async def test_amounts_are_those_that_the_limits_the_chips_and_the_bet_allow():
    async with scripted() as play:
        await play("admin: /casino settings min_bet:5 max_bet:60", "admin: /casino set player:@ann amount:40")
        assert await offered(play, "ann", "craps bet", "amount") == [
            *("5", "10", "25"),
            *("half (20 at the moment)", "all (40 at the moment)", "max (40 at the moment)"),
        ]
        assert await offered(play, "ann", "craps bet", "amount", "12", on="6") == ["12 (wins 14 on place 6)"]
        assert await offered(play, "bob", "craps bet", "amount", on="inside") == [
            "22",
            "44",
            "66",
            "110",
            "max (220 in all)",
        ]


async def test_an_amount_that_is_offered_for_one_bet_is_the_number_that_it_shows():
    async with scripted() as play:
        ask = play.room.member("ann").autocomplete
        [half] = await ask(play.room.channel, "roulette bet", "amount", "hal", on="red")
        assert (half["name"], half["value"]) == ("half (500 in all, wins 500 on red)", "500")


async def test_odds_and_nonsense_are_answered_too():
    async with scripted() as play:
        assert await offered(play, "ann", "craps odds", "on", "fi") == ["field", "fire"]
        for typed in ("(" * 99, ",", "9" * 200):
            for option in ("on", "amount"):
                assert len(await offered(play, "ann", "roulette bet", option, typed)) <= 25


async def test_the_first_choice_is_the_bet_that_was_typed():
    async with scripted() as play:
        for command, typed, name in [
            ("roulette bet", "2", "straight 2"),
            ("roulette bet", "17/20", "split 17-20"),
            ("roulette bet", "1-18", "low"),
            ("craps bet", "dp", "don't pass"),
        ]:
            assert (await offered(play, "ann", command, "on", typed))[0].startswith(f"{name} (")
        assert await offered(play, "ann", "craps bet", "amount", on="come") == []
