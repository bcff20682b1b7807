"""/casino"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.house import House
from bot.core.payouts import is_payout_name
from bot.core.refusal import Refusal
from bot.games.catalogue import GAMES
from bot.games.roulette.table import Mode
from bot.service.house_rules import AUTO
from bot.service.reports import Caller, Member
from bot.store.writer import Repeated
from bot.ui import house_notes, wallet_notes
from bot.ui.callers import NOT_AN_ADMIN, is_admin, member_of
from bot.ui.notes import Note
from bot.ui.reply import Context
from cogs.base import CasinoCog
from cogs.declare import choices, command, group

CONFIRM_SECONDS = 15 * 60


class AdminCog(CasinoCog):
    async def cog_load(self) -> None:
        self.desk.route("reset", self._reset_confirmed)

    @staticmethod
    def names_a_bet(typed: str) -> bool:
        return any(is_payout_name(typed, game.model(House()).rules) for game in GAMES.values())

    def cog_check(self, ctx: Context) -> bool:
        # A server can override `default_permissions`, and the text form never sees it. This covers both.
        if not is_admin(ctx):
            raise commands.CheckFailure(NOT_AN_ADMIN)
        return True

    @group("casino")
    @app_commands.default_permissions(manage_guild=True)
    async def admin(self, ctx: Context) -> None:
        """Run this server's casino."""

    @command(admin, player="Whose wallet. Leave it out for everyone's")
    async def reset(self, ctx: Context, player: discord.Member | None = None) -> None:
        """Void live bets, then set the starting chips."""

        async def work(caller: Caller) -> list[Note]:
            if player is None:
                return [
                    wallet_notes.confirm_reset(caller.action_id, self.wiring.clock.now() + CONFIRM_SECONDS)
                ]
            return await self._reset(caller, member_of(player))

        await self.desk.serve(ctx, work)

    @command(admin, "set", player="Whose wallet", amount="The new balance, such as 0, 500 or 2k")
    async def set_wallet(self, ctx: Context, player: discord.Member, amount: str) -> None:
        """Set one wallet's balance."""

        async def work(caller: Caller) -> list[Note]:
            return [
                wallet_notes.wallet_set(await self.casino.admin.set_wallet(caller, member_of(player), amount))
            ]

        await self.desk.serve(ctx, work)

    @command(admin)
    async def close(self, ctx: Context) -> None:
        """Close this channel's tables, and return every stake."""

        async def work(caller: Caller) -> list[Note]:
            reports = await self.casino.admin.close(caller)
            return [note for report in reports for note in await self.host.answer(report)]

        await self.desk.serve(ctx, work)

    @command(
        admin,
        starting_chips="What a new or reset wallet holds",
        min_bet="The least on a spot",
        max_bet="The most on a spot",
        mode="Roulette's default mode. Auto takes turns until five are playing",
        roulette_rules="Roulette's default rule set",
        craps_rules="Craps' default rule set",
        lock_mode="Stop players from picking another mode",
        lock_rules="Stop players from picking another rule set",
        shooter_must_bet="The shooter needs a line bet on the come-out",
        field_triple="A 12 pays 3:1 in the field",
        odds_multiple="How many times the flat bet odds may be: 1 to 100, or default for 3-4-5",
    )
    @choices(
        mode=(AUTO, *Mode), roulette_rules=GAMES["roulette"].rule_sets, craps_rules=GAMES["craps"].rule_sets
    )
    async def settings(
        self,
        ctx: Context,
        starting_chips: str | None = None,
        min_bet: str | None = None,
        max_bet: str | None = None,
        mode: str | None = None,
        roulette_rules: str | None = None,
        craps_rules: str | None = None,
        lock_mode: bool | None = None,
        lock_rules: bool | None = None,
        shooter_must_bet: bool | None = None,
        field_triple: bool | None = None,
        odds_multiple: str | None = None,
    ) -> None:
        """Show or change this server's settings."""
        # Each option is named for the setting that it changes.
        given = {name: value for name, value in locals().items() if isinstance(value, str | bool)}

        async def work(caller: Caller) -> list[Note]:
            return [house_notes.settings(await self.casino.house.set(caller, given))]

        await self.desk.serve(ctx, work)

    @command(
        admin,
        game="Which game",
        bet="Such as straight, place 6 or field 12",
        pays="Such as 30, 7:6 or default",
    )
    @choices(game=GAMES)
    async def payout(self, ctx: Context, game: str, bet: str, pays: str) -> None:
        """Change what a bet pays on this server, and see its new house edge."""

        async def work(caller: Caller) -> list[Note]:
            return [house_notes.payout(await self.casino.house.set_payout(caller, game, bet, pays))]

        await self.desk.serve(ctx, work)

    async def _reset_confirmed(
        self, press: discord.Interaction, route: Sequence[str], caller: Caller
    ) -> list[Note]:
        if not is_admin(press):
            raise Refusal(NOT_AN_ADMIN)
        if self.wiring.clock.now() >= int(route[1]):
            raise Refusal("That question has lapsed, and nothing was changed. `/casino reset` asks again.")
        try:
            # Keyed on the question, not the press, so that one question resets once.
            return await self._reset(replace(caller, action_id=f"confirm:{route[0]}"), None)
        except Repeated:
            raise Refusal("That reset is done already. `/casino reset` asks for another.") from None

    async def _reset(self, caller: Caller, member: Member | None) -> list[Note]:
        reset = await self.casino.admin.reset(caller, member)
        for report in reset.tables:
            self.wiring.clock.call_at(report.now, partial(self.host.announce, report))
        return [wallet_notes.reset_done(reset, member)]
