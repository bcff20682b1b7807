"""/privacy and /exclude"""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.core.refusal import Refusal
from bot.service.privacy import LONGEST_BREAK, parse_duration
from bot.service.reports import Caller, Stale
from bot.ui import privacy_notes
from bot.ui.callers import check_can_attach
from bot.ui.controls import STALE_BUTTON, number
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
            return [await self._overview(caller)]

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
            case [_, user_id, *_] if number(user_id) != caller.member.user_id:
                raise Refusal("That button is someone else's. `/privacy` and `/exclude` give you your own.")
            case ["erase", _]:
                return [await self._erase(caller, None)]
            case ["erase", _, chips]:
                return [await self._erase(caller, number(chips))]
            case ["exclude", _, seconds]:
                until, tables = await self.casino.privacy.exclude(caller, number(seconds, LONGEST_BREAK))
                self.announce(tables)
                return [privacy_notes.excluded(until)]
        raise Refusal(STALE_BUTTON)

    async def _overview(self, caller: Caller) -> Note:
        return privacy_notes.overview((await self.casino.wallets.peek(caller.guild_id, caller.member)).player)

    async def _erase(self, caller: Caller, named: int | None) -> Note:
        try:
            self.announce(await self.casino.privacy.erase(caller, named))
        except Stale as stale:
            fresh = await self._overview(caller)
            return replace(fresh, text=f"{stale.message}\n\n{fresh.text}", refusal=stale, in_place=True)
        return privacy_notes.ERASED
