"""Keeping a bet that was meant for a tournament, and came too late, from staking the wallet."""

from collections.abc import Iterable

from bot.core.actions import Command, Join
from bot.core.refusal import Refusal
from bot.features.tournaments import queries as tournaments
from bot.store.records import TableKey
from bot.store.unit_of_work import UnitOfWork

GUARD_SECONDS = 5 * 60


def guard_wallets(unit: UnitOfWork, key: TableKey, accounts: Iterable[int]) -> None:
    """Guard the wallets of those who sat at a tournament that has just ended."""
    unit.run(*tournaments.add_guards(key, accounts, unit.now + GUARD_SECONDS))
    # Later actions read the guards from the database.
    unit.commit_first = True


async def check_guard(unit: UnitOfWork, key: TableKey, account: int, command: Command) -> None:
    """Refuse a seat to a player whose wallet is guarded here, unless they join, which ends the guard."""
    if not await tournaments.is_guarded(unit.stored.driver, key, account, unit.now):
        return
    if not isinstance(command, Join):
        raise Refusal("contest_just_ended", game=key.game)
    unit.run(*tournaments.end_guard(key, account))
    unit.commit_first = True
