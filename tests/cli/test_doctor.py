import asyncio
import errno
import socket
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from bot.cli.ports import FELT, state_of
from bot.settings import SetupError
from loopback import payloads
from loopback.rest import TOKEN
from loopback.server import loopback_discord
from loopback.world import Fault
from tests.support.shell import launch
from tests.support.stores import as_setting


@pytest.fixture
async def server(tmp_path):
    async with loopback_discord(tmp_path) as server:
        yield server


async def doctor(server, *ports, **settings):
    """Its status, and its line about each subject. `ports` are the subjects that only some hosts have."""
    process = await launch(server, "bot", "doctor", **{"DISCORD_TOKEN": TOKEN} | settings)
    status = await process.ended()
    assert TOKEN not in process.log
    *lines, _ = process.log.splitlines()
    subjects = ["Settings", "Database", *ports, "Token", "Commands"]
    assert [line[6:].partition(":")[0] for line in lines] == subjects
    return status, *lines


def free_ports():
    with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
        return one.getsockname()[1], other.getsockname()[1]


async def test_before_the_first_start_nothing_is_wrong_and_nothing_is_made(server, tmp_path):
    status, settings, database, token, commands = await doctor(server)
    assert status == 0
    assert settings.startswith("ok")
    assert f"{tmp_path / 'data' / 'croupier.db'} is new" in database
    assert token.startswith("ok")
    assert "`croupier run` sends them" in commands
    assert not (tmp_path / "data").exists()
    assert server.rest.syncs == 0


async def test_a_running_bot_is_in_order_and_is_not_disturbed(server, database):
    channel = server.add_channel()
    await server.start(CROUPIER_DATABASE=as_setting(database))
    await server.ask(1, channel, "daily")
    server.rest.commands.append({"name": "launch", "type": 4})
    status, *lines = await doctor(server, CROUPIER_DATABASE=as_setting(database))
    assert (status, [line.split()[0] for line in lines]) == (0, ["ok"] * 4)
    assert f"{database} holds 1 wallet on 1 server" in lines[1]
    assert (server.rest.syncs, server.gateway.identified.qsize()) == (1, 0)
    assert await server.ask(2, channel, "daily")


async def test_wrong_books_and_commands_that_differ_are_named(server, tmp_path):
    channel, file = server.add_channel(), tmp_path / "data" / "croupier.db"
    bot = await server.start()
    await server.ask(1, channel, "daily")
    await bot.stop()
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE wallets SET balance = balance + 1")
    [roulette] = (command for command in server.rest.commands if command["name"] == "roulette")
    roulette["options"] = [option for option in roulette["options"] if option["name"] != "spin"]
    server.rest.commands.append({"name": "slots", "type": 1})
    before = file.read_bytes()
    status, _, database, _, commands = await doctor(server)
    assert status == 1
    assert "`croupier audit` says where" in database
    assert "Discord lacks /roulette spin. Croupier does not know /slots." in commands
    assert file.read_bytes() == before


async def test_wrong_settings_are_all_that_is_checked(server, tmp_path):
    (tmp_path / ".env").write_text(f'DISCORD_TOKEN="{TOKEN}\n')
    status, settings, *others = await doctor(server)
    assert status == 1
    assert settings.startswith("FIX   Settings: Line 1 of .env")
    assert [line.split()[0] for line in others] == ["skip"] * 3


@pytest.mark.parametrize(
    ("path", "database_words", "typed", "token_words"),
    [
        (".", "is a folder", "", "is not set"),
        ("notes.txt", "croupier restore", "wrong.token", "rejected"),
        ("notes.txt/casino.db", "is not a folder", TOKEN, "Discord knows it"),
    ],
)
async def test_the_database_and_the_token_are_checked_apart(
    server, tmp_path, path, database_words, typed, token_words
):
    (tmp_path / "notes.txt").write_text("This is no database. " * 20)
    status, _, database, token, _ = await doctor(server, CROUPIER_DATABASE=path, DISCORD_TOKEN=typed)
    assert status == 1
    assert database_words in database
    assert token_words in token


async def test_a_discord_that_does_not_answer_is_not_blamed_on_the_token(server):
    server.rest.faults.append(Fault("GET /users", status=503))
    status, _, _, token, _ = await doctor(server)
    assert (status, "Check this machine's network" in token) == (1, True)


async def test_an_interactions_endpoint_takes_the_commands_from_the_bot(server, monkeypatch):
    monkeypatch.setitem(payloads.APPLICATION, "interactions_endpoint_url", "https://example.com")
    status, *_, commands = await doctor(server)
    assert (status, "Clear Interactions Endpoint URL" in commands) == (1, True)


async def test_ports_that_the_running_bot_has_are_in_order(server):
    health_port, web_port = free_ports()
    settings = {
        "CROUPIER_HEALTH_PORT": str(health_port),
        "CROUPIER_WEB_PORT": str(web_port),
        "CROUPIER_WEB_URL": "https://casino.example.com",
    }
    await server.start(**settings)
    status, _, _, health, felt, *_ = await doctor(server, "Health", "Felt", **settings)
    assert status == 0
    assert health == f"ok    Health: A running Croupier listens on port {health_port} of 127.0.0.1."
    assert felt == f"ok    Felt: A running Croupier listens on port {web_port} of 127.0.0.1."


async def test_a_port_that_another_program_has_needs_mending_and_a_free_one_does_not(server):
    taken, free = server.url.rpartition(":")[2], str(free_ports()[0])
    status, _, _, health, felt, *_ = await doctor(
        server, "Health", "Felt", CROUPIER_HEALTH_PORT=taken, CROUPIER_WEB_PORT=free
    )
    assert status == 1
    assert health.startswith(f"FIX   Health: Another program has port {taken}")
    assert "change CROUPIER_HEALTH_PORT" in health
    assert felt.startswith(f"note  Felt: The bot can listen on port {free}")
    assert "set CROUPIER_WEB_URL to an HTTPS address" in felt


async def test_a_client_secret_without_the_felt_is_pointed_out(server):
    status, _, _, felt, *_ = await doctor(server, "Felt", DISCORD_CLIENT_SECRET="unused")
    assert status == 0
    assert "does nothing until CROUPIER_WEB_PORT is set" in felt


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (PermissionError(errno.EACCES, ""), "Set CROUPIER_WEB_PORT to another, above 1023"),
        (OSError(errno.EADDRNOTAVAIL, ""), "Set CROUPIER_WEB_HOST to 127.0.0.1"),
        (socket.gaierror(socket.EAI_NONAME, ""), "Set CROUPIER_WEB_HOST to 127.0.0.1"),
    ],
)
async def test_a_port_that_the_system_refuses_names_the_setting_at_fault(monkeypatch, error, advice):
    monkeypatch.setattr(asyncio.get_running_loop(), "create_server", AsyncMock(side_effect=error))
    with pytest.raises(SetupError, match=advice):
        await state_of(FELT, "127.0.0.1", 80)


async def test_a_server_that_withholds_create_events_is_a_note(server):
    server.rest.events.forbidden.add(server.add_channel().guild_id)
    process = await launch(server, "bot", "doctor", DISCORD_TOKEN=TOKEN)
    assert await process.ended() == 0
    assert "note  Events: The bot lacks Create Events on server" in process.log
