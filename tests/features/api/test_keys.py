import hashlib

import pytest

from bot.core.refusal import Refusal
from bot.features.admin.commands import SetManagerRole
from bot.features.api.commands import MakeApiKey, ReadWallet, RevokeApiKey, TransferChips
from bot.features.api.feature import Api
from bot.features.api.keys import AT_ONCE
from bot.service.requests import Channel, Request
from bot.store.records import AdminKind
from bot.store.statements import SERVER_TABLES
from tests.support.api import make_key
from tests.support.books import query


async def code_for(host, key, guild=1, to_transfer=False):
    """Of the refusal, or None if the key is admitted."""
    try:
        await host.casino.feature(Api).keys.admit(guild, key, to_transfer=to_transfer)
    except Refusal as refusal:
        return refusal.code
    return None


async def test_only_the_hash_of_a_key_is_stored_or_published(host):
    key = await make_key(host)
    await host.restart()
    stored = str([query(host.database, f"SELECT * FROM {table}") for table in SERVER_TABLES])
    assert key.startswith("croupier_")
    assert key.removeprefix("croupier_") not in stored + str(host.events)
    assert hashlib.sha256(key.encode()).hexdigest() in stored
    assert await code_for(host, key) is None


async def test_a_key_reaches_only_its_own_server(host):
    key = await make_key(host)
    await make_key(host, guild=2)
    assert await code_for(host, key, guild=2) == "wrong_server"


async def test_a_new_key_replaces_the_old_one(host):
    old, new = await make_key(host), await make_key(host)
    assert await code_for(host, old) == "bad_api_key"
    assert await code_for(host, new) is None


async def test_a_key_can_be_revoked_once(host):
    key = await make_key(host)
    assert "api_key_revoked" in (await host.submit(RevokeApiKey(), user=9)).value.action.detail
    assert await code_for(host, key) == "bad_api_key"
    assert (await host.submit(RevokeApiKey(), user=9)).code == "no_api_key"


async def test_a_transfer_that_was_admitted_before_its_key_was_revoked_moves_nothing(host):
    actor = await host.casino.feature(Api).keys.admit(1, await make_key(host), to_transfer=True)
    await host.submit(RevokeApiKey(), user=9)
    late = Request("late", actor, Channel(1, 0), TransferChips(AdminKind.GIVE, 1, 50, "a"))
    assert (await host.casino.submit(late)).code == "bad_api_key"
    assert await host.chips() == (1000, 0)


@pytest.mark.parametrize("command", [MakeApiKey(), RevokeApiKey()])
async def test_the_manager_role_is_not_enough(host, command):
    await host.submit(SetManagerRole(5), user=9)
    assert (await host.submit(command, roles=frozenset({5}))).code == "api_needs_owner"


@pytest.mark.parametrize("command", [ReadWallet(1), TransferChips(AdminKind.GIVE, 1, 50, "a")])
async def test_not_even_an_admin_uses_the_apis_commands_without_a_key(host, command):
    assert (await host.submit(command, user=9)).code == "bad_api_key"


async def test_a_key_is_refused_while_the_bot_is_off_its_server(host):
    key = await make_key(host)
    await host.casino.housekeeping.set_removed(1, removed=True)
    assert await code_for(host, key) == "bad_api_key"
    await host.casino.housekeeping.set_removed(1, removed=False)
    assert await code_for(host, key) is None


async def test_the_limit_on_transfers_is_the_servers_and_spares_its_reads_and_other_servers(host):
    key = await make_key(host)
    assert {await code_for(host, key, to_transfer=True) for _ in range(AT_ONCE)} == {None}
    key = await make_key(host)
    assert await code_for(host, key, to_transfer=True) == "rate_limited"
    assert await code_for(host, key) is None
    assert await code_for(host, await make_key(host, guild=2), guild=2, to_transfer=True) is None
