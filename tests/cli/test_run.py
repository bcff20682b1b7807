import asyncio

import discord
import pytest

from bot.discord_ui.actors import NEEDED_PERMISSIONS
from bot.settings import load_settings
from loopback.rest import TOKEN
from loopback.server import loopback_discord


@pytest.mark.parametrize(
    ("token", "words"), [("", "is not set"), ("wrong.token", "rejected"), ("two\nlines", "rejected")]
)
async def test_a_missing_or_rejected_token_gets_one_sentence(tmp_path, token, words):
    async with loopback_discord(tmp_path) as server:
        bot = await server.launch(DISCORD_TOKEN=token)
        status = await bot.ended()
    [line] = bot.log.splitlines()
    assert (status, words in line, "wrong.token" in line) == (1, True, False)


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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_env_file_is_read_however_it_was_saved(tmp_path, monkeypatch, encoding):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    (tmp_path / ".env").write_bytes('DISCORD_TOKEN = "abc"\r\n# Zoë\r\n'.encode(encoding))
    assert load_settings(tmp_path / ".env").token.get_secret_value() == "abc"
