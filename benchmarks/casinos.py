"""Setting a casino up for a benchmark."""

from collections.abc import Iterable

from bot.features.imports.commands import ImportBalances
from bot.features.imports.readers.rows import Sheet
from bot.installed import feature_makers, game_rules
from bot.service.casino import Casino
from bot.service.clock import Clock, SystemClock
from bot.service.requests import HOST, Accepted, Actor, CasinoCommand, Channel, Member, R, Request
from bot.service.results import SecureResults
from bot.service.services import Options, Services
from bot.store.engines.location import Location
from loopback.payloads import snowflake
from loopback.rest import TOKEN


async def open_services(database: Location, clock: Clock | None = None) -> Services:
    games, options = game_rules(), Options(features=feature_makers(), token=TOKEN, wallets_a_step=10_000)
    return await Services.open(database, games, clock or SystemClock(), SecureResults(), options)


async def open_casino(database: Location, clock: Clock | None = None) -> Casino:
    return Casino(await open_services(database, clock))


async def accepted(
    casino: Casino, command: CasinoCommand[R], guild: int, channel: int = 0, user: int = 0
) -> R:
    """Submit a command as a player or, with no user, as the host."""
    actor = Actor(Member(user, "player")) if user else HOST
    outcome = await casino.submit(Request(str(snowflake()), actor, Channel(guild, channel), command))
    assert isinstance(outcome, Accepted), outcome
    return outcome.value


async def fund(casino: Casino, guild: int, balances: Iterable[tuple[int, int]]) -> None:
    await accepted(
        casino, ImportBalances(Sheet("", [(user, "player", chips) for user, chips in balances])), guild
    )
