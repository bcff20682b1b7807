"""/privacy and /exclude"""

from collections.abc import Sequence

import discord

from bot.core.refusal import Refusal
from bot.service.privacy import parse_duration
from bot.service.reports import Caller
from bot.ui import privacy_notes
from bot.ui.callers import check_can_attach
from bot.ui.desk import STALE_BUTTON
from bot.ui.notes import Note
from bot.ui.reply import Context
from cogs.base import CasinoCog
from cogs.declare import command


class PrivacyCog(CasinoCog):
    async def cog_load(self) -> None:
        self.desk.route("privacy", self._pressed)

    @command()
    async def privacy(self, ctx: Context) -> None:
        """See, export or erase what is stored about you."""

        async def work(caller: Caller) -> list[Note]:
            return [
                privacy_notes.overview(
                    (await self.casino.wallets.peek(caller.guild_id, caller.member)).player
                )
            ]

        await self.desk.serve(ctx, work)

    @command(duration="Such as 12h, 3d, 2w or 6 months")
    async def exclude(self, ctx: Context, duration: str) -> None:
        """Shut yourself out of this server's casino for a while."""

        async def work(caller: Caller) -> list[Note]:
            return [
                privacy_notes.confirm_exclusion(
                    caller.member.user_id, parse_duration(duration), self.wiring.clock.now()
                )
            ]

        await self.desk.serve(ctx, work)

    async def _pressed(self, press: discord.Interaction, route: Sequence[str], caller: Caller) -> list[Note]:
        match route:
            case ["export"]:
                check_can_attach(press)
                with self.casino.long_reads.turn(caller.member.user_id):
                    return [privacy_notes.exported(await self.casino.privacy.export(caller))]
            case [_, user_id, *_] if int(user_id) != caller.member.user_id:
                raise Refusal("That button is someone else's. `/privacy` and `/exclude` give you your own.")
            case ["erase", _]:
                self.announce(await self.casino.privacy.erase(caller))
                return [privacy_notes.ERASED]
            case ["exclude", _, seconds]:
                until, tables = await self.casino.privacy.exclude(caller, int(seconds))
                self.announce(tables)
                return [privacy_notes.excluded(until)]
        raise Refusal(STALE_BUTTON)
