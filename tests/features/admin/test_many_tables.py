"""A reset or a new season clears a server's tables a few at a time."""

import pytest

from bot.core.actions import PlaceBets
from bot.features.admin import reset
from bot.features.admin.commands import ResetEveryone
from bot.features.economy.commands import EndSeason
from bot.service.commands import Play
from bot.service.events import AdminActed
from tests.support.requests import do


@pytest.fixture
async def crowded(host, monkeypatch):
    """Six tables, of which two fit a step. The admin sits at the last."""
    monkeypatch.setattr(reset, "SEATS_A_STEP", 10)
    for channel, user in enumerate((1, 2, 3, 4, 5, 9), 1):
        await do(host, Play("craps", PlaceBets("10", "pass")), user, channel=channel)
    return host


async def steps_of(host):
    await host.clock.advance(0)
    steps = (event for event in host.events if isinstance(event, AdminActed))
    return [[view.key.channel_id for view in step.tables] for step in steps]


async def test_a_season_closes_the_admins_table_first_and_all_of_them_in_the_end(crowded):
    await do(crowded, EndSeason())
    assert await steps_of(crowded) == [[1, 2, 6], [3, 4], [5]]
    assert [await crowded.chips(user) for user in (1, 5, 9)] == [(1_000, 0)] * 3
    assert crowded.services.cache.count_tables() == 0


async def test_a_reset_reaches_the_other_tables_with_their_players_wallets(crowded):
    await do(crowded, ResetEveryone())
    assert await steps_of(crowded) == [[1, 2, 6, 3, 4, 5]]
    assert [await crowded.chips(user) for user in (1, 5, 9)] == [(1_000, 0)] * 3
