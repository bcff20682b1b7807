"""Restoring a backup so that it gives nothing away: no old seed, key or session, and no lifted ban."""

import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from bot.core.events import Misdealt
from bot.core.game import Game
from bot.core.refusal import Refusal
from bot.features.admin.commands import SetBan
from bot.features.admin.feature import Admin
from bot.features.admin.single import SingleActions
from bot.service.clock import Clock
from bot.service.feature import Feature
from bot.service.requests import HOST, Channel, Member, Request
from bot.service.results import SecureResults
from bot.service.services import Options, Services
from bot.service.tables.reseeding import needs_seed, reseed
from bot.service.tables.voiding import void
from bot.service.wallets.accounts import onlooker_for
from bot.service.wallets.departures import erase_admin, erase_player, exclude_player
from bot.store import rollback
from bot.store.engines.bookmark import has_foreign_log
from bot.store.engines.driver import StoreError
from bot.store.engines.location import Location
from bot.store.engines.shards import ALL
from bot.store.maintenance import backups
from bot.store.maintenance.departures import Departures, Marks, Person, departures_since
from bot.store.maintenance.restoring import SignIns, checked_copy, count_sign_ins
from bot.store.records import WAITS, Erased, Player
from bot.store.schema import migrate
from bot.store.unit_of_work import UnitOfWork


@dataclass
class Restored:
    """What a restore did."""

    ended: SignIns
    tables: int = 0
    misdeals: int = 0
    """How many players got the stakes of a hand back."""
    bans: int = 0
    exclusions: int = 0
    erasures: int = 0
    unreadable: str = ""
    """Why nothing was carried over from the replaced database, if it could not be read."""
    kept: Path | None = None
    """Where the replaced file is now."""


class Restorer:
    def __init__(
        self,
        games: Iterable[Game],
        features: Sequence[Callable[[Services], Feature]],
        clock: Clock,
        pots: Sequence[str] = (),
    ) -> None:
        self._games, self._features, self._clock, self._pots = list(games), features, clock, pots

    async def restore(self, source: Path, database: Path) -> Restored:
        """Replace a database file with a backup. If this raises StoreError, the file is as it was."""
        async with checked_copy(source, database, self._pots) as candidate:
            done = Restored(await count_sign_ins(candidate))
            try:
                if has_foreign_log(database):
                    raise StoreError("The database that held them had been overwritten.")
                departures = await departures_since(candidate, database, self._clock.now())
            except StoreError as error:
                departures, done.unreadable = {}, str(error)
            await self._bring_up_to_date(candidate, departures, done)
            done.kept = backups.swap_in(candidate, database)
        return done

    async def finish(self, database: Location, replaced: Location | None) -> Restored:
        """Make a database safe after another tool, such as pg_restore, restored it. Raises StoreError."""
        await migrate(database)
        done = Restored(await count_sign_ins(database))
        departures = await departures_since(database, replaced, self._clock.now()) if replaced else {}
        await self._bring_up_to_date(database, departures, done)
        return done

    async def _bring_up_to_date(
        self, database: Location, departures: dict[int, Departures], done: Restored
    ) -> None:
        options = Options(features=self._features, reconnects=False)
        services = await Services.open(database, self._games, self._clock, SecureResults(), options)
        try:
            await _forget_secrets(services)
            for key, table in services.cache.all_tables().items():
                if needs_seed(table):
                    decide = partial(reseed, engine=services.engine, key=key)
                    view = await services.writer.submit(key.guild_id, None, decide)
                    done.tables += 1
                    done.misdeals += sum(isinstance(e, Misdealt) and e.chips > 0 for e in view.events)
            for guild_id, on_server in departures.items():
                await _carry_over(services, guild_id, on_server, done)
            # The seeds made above are dropped unused, as only the bot has the token that locks a seed.
            await _forget_secrets(services)
        finally:
            await services.close()


async def _forget_secrets(services: Services) -> None:
    await services.cache.database.driver.commit(rollback.forget_secrets(ALL))
    await services.cache.start_over()


async def _carry_over(services: Services, guild_id: int, departures: Departures, done: Restored) -> None:
    """Repeat on one server the erasures, exclusions and bans that came after the backup."""
    submit = partial(services.writer.submit, guild_id)
    # No ban can be made while an admin action is half done.
    await services.feature(Admin).bulk.resume(guild_id)
    for user_id in departures.erased_admins:
        await submit(_new_id(), partial(_forget, services, user_id))
    for user_id in departures.erasures:
        await submit(_new_id(), partial(_erase, services, user_id))
    if departures.erased:
        await submit(_new_id(), partial(_keep_marks, departures.erased))
    for person in departures.exclusions:
        await submit(_new_id(), partial(_exclude, services, person))
    for person, reason in departures.bans:
        ban = SetBan(Member(person.user_id, person.name), banned=True)
        request = Request(_new_id(), HOST, Channel(guild_id, 0), ban, reason)
        try:
            await SingleActions(services).set_ban(request, ban)
        except Refusal as refusal:
            # The backup may know of the ban from before an erasure.
            if refusal.code != "already_banned":
                raise
    done.erasures += len({*departures.erasures, *departures.erased_admins})
    done.exclusions += len(departures.exclusions)
    done.bans += len(departures.bans)


def _new_id() -> str:
    return f"restore-{uuid.uuid4()}"


async def _forget(services: Services, user_id: int, unit: UnitOfWork) -> None:
    """Erase what names a user, apart from their wallet."""
    erase_admin(unit, user_id)
    for feature in services.features:
        await feature.erase(unit, user_id)


async def _erase(services: Services, user_id: int, unit: UnitOfWork) -> None:
    """Erase a player who, in the backup, may have chips at stake."""
    player = (await unit.find_players([user_id]))[user_id]
    await _forget(services, user_id, unit)
    await void(unit, services.engine, {player.account}, eject=True)
    await erase_player(unit, services.engine, await unit.player(player.account))


async def _keep_marks(erased: dict[str, Marks], unit: UnitOfWork) -> None:
    """Store the bans and exclusions of erased people, which hold if they come back."""
    stored = await unit.stored.erased(unit.guild_id, list(erased))
    no_waits = Erased({name: Player._field_defaults[name] for name in WAITS}, unit.server.admin_actions)
    for fingerprint, marks in erased.items():
        kept = stored.get(fingerprint, no_waits)
        later = {
            name: max(at, kept.waits[name] or 0) for name, at in marks._asdict().items() if at is not None
        }
        unit.changes.erased[unit.guild_id, fingerprint] = kept._replace(waits=kept.waits | later)
    # A server that the backup lacks needs a row, or its data would never be deleted.
    unit.set_server()


async def _exclude(services: Services, person: Person, unit: UnitOfWork) -> None:
    player = await onlooker_for(unit, Member(person.user_id, person.name))
    until = max(person.marks.excluded_until or 0, player.excluded_until or 0)
    await exclude_player(unit, services.engine, player, until)
