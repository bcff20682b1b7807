import asyncio
import json
import re
from pathlib import Path

import discord
import pytest

from bot.discord_ui.actors import NEEDED_PERMISSIONS
from loopback.rest import TOKEN
from loopback.server import loopback_discord, until
from tests.support.stores import as_setting


@pytest.mark.parametrize(
    ("token", "words", "exit_status"),
    [
        ("", "is not set", 1),
        ("wrong.token", "rejected", 78),
        ("two\nlines", "no token has", 1),
        ('"wrong.token', "a lone quote", 1),
    ],
)
async def test_a_missing_or_rejected_token_gets_one_sentence(tmp_path, token, words, exit_status):
    async with loopback_discord(tmp_path) as server:
        bot = await server.launch(DISCORD_TOKEN=token)
        status = await bot.ended()
    [line] = bot.log.splitlines()
    assert (status, words in line, "wrong.token" in line) == (exit_status, True, False)


async def test_the_bot_prints_its_invite_syncs_once_and_stops_on_sigterm(tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nCROUPIER_LOG_LEVEL=debug\n")
    async with loopback_discord(tmp_path) as server:
        for _ in range(2):
            bot = await server.launch(DISCORD_TOKEN="")
            identity = await asyncio.wait_for(server.gateway.identified.get(), 60)
            assert (await bot.stop(), TOKEN in bot.log, "Traceback" in bot.log) == (0, False, False)
            assert (
                f"client_id=42&scope=bot+applications.commands&permissions={NEEDED_PERMISSIONS.value}"
                in bot.log
            )
    privileged = discord.Intents(members=True, presences=True, message_content=True)
    assert (server.rest.syncs, identity["intents"] & privileged.value) == (1, 0)
    assert (tmp_path / "data" / "croupier.db").exists()


async def test_a_wrong_setting_stops_the_bot_before_it_makes_a_database(tmp_path):
    (tmp_path / ".env").write_text("CROUPEIR_DATABASE=real.db\n")
    async with loopback_discord(tmp_path) as server:
        bot = await server.launch()
        assert await bot.ended() == 1
    assert "Did you mean CROUPIER_DATABASE?" in bot.log
    assert not (tmp_path / "data").exists()


async def test_the_bot_says_which_database_is_open_and_whether_it_is_new(tmp_path, database):
    settings = {"CROUPIER_DATABASE": f'"{as_setting(database)}"', "DISCORD_TOKEN": f'"Bot {TOKEN}"'}
    async with loopback_discord(tmp_path) as server:
        first = await server.start(**settings)
        await first.stop()
        second = await server.start(**settings, CROUPIER_LOG_FORMAT="json")
        await second.stop()
    assert f"Made a new database: {database}\n" in first.log
    assert f"Opened the database: {database}" in [json.loads(x)["message"] for x in second.log.splitlines()]


@pytest.mark.parametrize(
    ("code", "shards", "advice"),
    [
        (4004, "", "copy a new one"),
        (4010, "--shards 1 --shard-count 2", "Check --shards"),
        (4011, "", "needs more shards"),
        (4012, "", "Upgrade Croupier"),
        (4013, "", "Upgrade Croupier"),
        (4014, "", "does not allow an intent"),
        (4014, "--shards 1 --shard-count 2", "does not allow an intent"),
    ],
)
async def test_a_final_close_code_is_not_tried_again(tmp_path, code, shards, advice):
    async with loopback_discord(tmp_path) as server:
        server.gateway.refusal = code
        bot = await server.launch(*shards.split())
        assert await bot.ended() == 78
    assert server.gateway.refused == 1
    last_line = bot.log.splitlines()[-1]
    assert last_line.startswith(f"Error: Discord closed the connection, with code {code}.")
    assert advice in last_line
    assert "Traceback" not in bot.log


async def test_a_token_that_is_reset_while_the_bot_runs_ends_it(tmp_path):
    async with loopback_discord(tmp_path) as server:
        channel = server.add_channel()
        bot = await server.start()
        await server.ask(1, channel, "daily")
        await server.gateway.go_down(4004)
        assert await bot.ended() == 78
    assert bot.log.splitlines()[-1].startswith("Error: Discord closed the connection, with code 4004.")


async def test_any_other_close_code_is_tried_again(tmp_path):
    async with loopback_discord(tmp_path) as server:
        server.gateway.refusal = 4000
        bot = await server.launch()
        await until(lambda: server.gateway.refused)
        server.gateway.refusal = None
        await until(lambda: server.gateway.identified.qsize() + server.gateway.resumed.qsize())
        assert await bot.stop() == 0


def test_nothing_that_is_shipped_restarts_a_refused_bot_for_ever():
    root = Path(__file__).parents[2]
    bot_service = (root / "deploy/compose.yaml").read_text().partition("services:")[0]
    assert "\nRestartPreventExitStatus=78\n" in (root / "deploy/croupier@.service").read_text()
    assert re.findall(r"restart: (\S+)", bot_service) == ["on-failure:10"]
    assert re.findall(r"docker run .*--restart (\S+)", (root / "docs/hosts/hosting.md").read_text()) == [
        "on-failure:10"
    ]
