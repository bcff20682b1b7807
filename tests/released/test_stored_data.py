"""A release's database opens whole on each store, and plays on. inputs/casino.txt says what is in it."""

import asyncio
import re

from tests.released.recordings import breaks, dump, each_release, recorded, upgraded_world
from tests.released.shell import croupier, exports


@each_release
async def test_a_released_database_opens_whole_and_plays_on(release, database):
    # One test for all of these, as starting the bot takes longer than any of them.
    async with upgraded_world(release, database) as world:
        assert breaks(recorded(release, "exports"), await asyncio.to_thread(exports, database)) == []
        await check_roulette_in_turns(world)
        await check_craps(world)
        await check_shared_roulette(world)
        await check_results_and_seeds(world, dump(release, "sqlite"))
        await check_players(world)
        await check_admin_records(world)
    # It exits with 1 if it finds a fault.
    await asyncio.to_thread(croupier, "audit", database=database)


async def check_roulette_in_turns(world):
    await world.play("channel casino")
    assert await world.turn("roulette") == "alice"
    await world.play("alice: /roulette undo")
    assert await world.chips("alice") == (2100, 100)
    # Her buy-in has 400 left.
    assert (await world.play("alice: /roulette bet amount:401 on:1")).refused
    await world.play("alice: /roulette bet amount:400 on:1", "next 1", "alice: /roulette spin")
    # This table pays 30:1, and red frees the stake in prison.
    assert await world.chips("alice") == (2100 + 400 * 30 + 100, 0)
    assert await world.turn("roulette") == "bob"


async def check_craps(world):
    async def throw(dice):
        assert not (await world.play(f"next {dice}", "erin: /craps roll")).refused
        await world.play("wait 5")

    await world.play("channel dice")
    assert await world.turn("craps") == "erin"
    await throw("2 3")
    # His place 5 is off.
    assert await world.chips("frank") == (1958, 42)
    await throw("4 5")
    # Come 9 at 1:1, and its odds at 3:2.
    assert await world.chips("erin") == (1905 + 20 + 50, 65)
    await throw("3 3")
    # The line at 1:1, and its odds at 6:5. Don't pass loses, and this table pays 3:2 on place 6.
    assert await world.chips("erin") == (1975 + 20 + 66, 25)
    assert await world.chips("frank") == (1958 + 18, 22)
    for dice in ("1 1", "1 2", "1 3"):
        await throw(dice)
    # Small pays 30:1. The come bet on 5 still rides.
    assert await world.chips("erin") == (2061 + 310, 15)


async def check_shared_roulette(world):
    # The start and the six throws took 31 of the 35 seconds.
    await world.play("channel lounge", "next 13", "wait 3")
    assert await world.chips("carol") == (1950, 50)
    await world.play("wait 1")
    assert await world.chips("carol") == (1950 + 150, 0)
    assert await world.chips("dave") == (2030 + 40, 0)


async def check_results_and_seeds(world, stored):
    # An old result keeps its seed, and the new one used the seed whose hash the release had shown.
    for line in ("dave: /verify round:3", "dave: /verify"):
        shown = re.findall(r"[0-9a-f]{64}", (await world.play(line)).text)
        assert any(seed in stored for seed in shown), line


async def check_players(world):
    # grace is banned, heidi has shut herself out, and the other two have had today's chips.
    for name in ("grace", "heidi", "alice", "ivan"):
        assert (await world.play(f"{name}: /daily")).refused, name
    await world.play("bob: /daily")
    assert await world.chips("bob") == (2600 + 300, 0)
    first_season = (await world.play("dave: /leaderboard season:1")).text
    assert re.findall("alice|bob|carol", first_season) == ["alice", "carol", "bob"]


async def check_admin_records(world):
    # Action 7 gave bob 500, and action 8 is undone already.
    await world.play("channel office", "admin: /casino undo action:7")
    assert await world.chips("bob") == (2900 - 500, 0)
    assert (await world.play("admin: /casino undo action:8")).refused
    assert "coins" in (await world.play("server Hilltop", "guest1: /balance")).text
