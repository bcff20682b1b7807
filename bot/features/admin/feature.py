"""Plugs the admins' commands into the casino."""

from functools import partial

from bot.core.parsing.amounts import parse_number
from bot.features.admin import commands
from bot.features.admin.books import audit_books
from bot.features.admin.bulk import BulkActions
from bot.features.admin.gifts_back import GiftsBack
from bot.features.admin.settings import SettingsEditor
from bot.features.admin.single import SingleActions
from bot.service.feature import Feature
from bot.service.services import Services
from bot.service.upkeep.recovery import see_through
from bot.text.refusals import sentences_in


class Admin(Feature):
    sentences = sentences_in("bot.features.admin")

    def __init__(self, services: Services) -> None:
        writer, log, engine, handle = services.writer, services.admin_log, services.engine, services.handle
        self._services = services
        single = self.single = SingleActions(log, engine)
        bulk = self.bulk = BulkActions(writer, log, engine, services.clock, services.options.wallets_a_step)
        settings = self.settings = SettingsEditor(
            log, services.games, services.odds, services.declared_settings
        )
        gifts_back = GiftsBack(writer, log)
        handle(
            commands.ChangeWallet,
            lambda request, asked: single.change_wallet(request, asked.kind, asked.member, asked.amount),
        )
        handle(commands.ResetWallet, lambda request, asked: single.reset(request, asked.member))
        handle(
            commands.SetBan, lambda request, asked: single.set_ban(request, asked.member, banned=asked.banned)
        )
        handle(commands.CloseTables, lambda request, _: single.close(request))
        handle(commands.ResetEveryone, lambda request, _: bulk.reset(request))
        handle(commands.UndoAction, lambda request, asked: bulk.undo(request, parse_number(asked.number)))
        handle(commands.TakeGiftsBack, gifts_back.take)
        handle(commands.AuditBooks, lambda request, _: audit_books(services, request.guild_id))
        handle(commands.ChangeSettings, lambda request, asked: settings.set(request, asked.values))
        handle(
            commands.SetBonus, lambda request, asked: settings.set_bonus(request, asked.role_id, asked.amount)
        )
        handle(
            commands.AllowChannel,
            lambda request, asked: settings.allow_channel(request, asked.channel_id, allowed=asked.allowed),
        )
        handle(
            commands.SetManagerRole, lambda request, asked: settings.set_manager_role(request, asked.role_id)
        )
        handle(
            commands.SetLogChannel, lambda request, asked: settings.set_log_channel(request, asked.channel_id)
        )
        handle(
            commands.SetLimits,
            lambda request, asked: settings.set_limits(request, asked.min_bet, asked.max_bet),
        )
        handle(
            commands.SetPayout,
            lambda request, asked: settings.set_payout(request, asked.game, asked.bet, asked.pays),
        )

    async def start(self) -> None:
        """Finish any bulk action that was cut short."""
        clock = self._services.clock
        for guild_id, bulk_action, _ in await self._services.reader.servers():
            if bulk_action:
                clock.call_at(clock.now(), partial(self.bulk.resume, guild_id))

    async def restart(self) -> None:
        await see_through(self.start, self._services.clock, lambda: self._services.is_open)
