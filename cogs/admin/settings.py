"""/casino commands on the server's settings and payouts."""

from collections.abc import Awaitable, Callable

import discord

from bot.core.house import House
from bot.core.payouts import is_payout_name
from bot.core.refusal import Refusal
from bot.games.catalogue import GAMES
from bot.games.roulette.table import Mode
from bot.service.house_rules import HouseChange
from bot.service.reports import Caller
from bot.service.setting_values import AUTO
from bot.ui import house_notes
from bot.ui.callers import is_admin
from bot.ui.notes import Note
from bot.ui.reply import Context
from cogs.admin.base import REASON, AdminBase, admin
from cogs.declare import choices, command


class SettingsCommands(AdminBase):
    @staticmethod
    def names_a_bet(typed: str) -> bool:
        return any(is_payout_name(typed, game.model(House()).rules) for game in GAMES.values())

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
        turn_seconds="How long a roulette turn lasts",
        countdown_seconds="From a shared table's first bet to its spin",
        betting_seconds="How long the dice wait for bets",
        shooter_seconds="How long a shooter may keep others waiting",
        daily_chips="What the daily gives",
        daily_hour="The hour, UTC, at which a new daily comes",
        rescue_chips="What a broke player gets each hour. 0 for none",
        chip_name="What chips are called, such as coins",
        gift_cap="The most a player can give in a day. 0 for no cap",
        gift_after_days="Days in the server before a member can give",
        reason=REASON,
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
        turn_seconds: str | None = None,
        countdown_seconds: str | None = None,
        betting_seconds: str | None = None,
        shooter_seconds: str | None = None,
        daily_chips: str | None = None,
        daily_hour: str | None = None,
        rescue_chips: str | None = None,
        chip_name: str | None = None,
        gift_cap: str | None = None,
        gift_after_days: str | None = None,
        reason: str | None = None,
    ) -> None:
        """Show or change this server's settings."""
        # Each option is named for the setting that it changes.
        given = {
            name: value
            for name, value in locals().items()
            if isinstance(value, str | bool) and name != "reason"
        }
        await self._set(ctx, reason, lambda caller: self.casino.house.set(caller, given))

    @command(
        admin, role="Whose daily is larger", amount="How much larger. 0 removes the bonus", reason=REASON
    )
    async def bonus(self, ctx: Context, role: discord.Role, amount: str, reason: str | None = None) -> None:
        """Add to the daily of a role's members. Each gets their highest bonus."""
        await self._set(ctx, reason, lambda caller: self.casino.house.set_bonus(caller, role.id, amount))

    @command(
        admin,
        channel="Leave it out to allow every channel",
        allowed="False takes it off the list",
        reason=REASON,
    )
    async def channel(
        self,
        ctx: Context,
        channel: discord.abc.GuildChannel | None = None,
        allowed: bool = True,
        reason: str | None = None,
    ) -> None:
        """Choose the channels that may have tables."""
        channel_id = channel.id if channel else None
        await self._set(
            ctx, reason, lambda caller: self.casino.house.allow_channel(caller, channel_id, allowed=allowed)
        )

    @command(admin, role="Leave it out for none", reason=REASON)
    async def manager(
        self, ctx: Context, role: discord.Role | None = None, reason: str | None = None
    ) -> None:
        """Let a role use /casino."""

        async def change(caller: Caller) -> HouseChange:
            if not is_admin(ctx):
                raise Refusal("Only someone with Manage Server can choose the manager role. Ask one of them.")
            if role and role.is_default():
                raise Refusal("That would let everyone run the casino. Pick a narrower role.")
            return await self.casino.house.set(caller, {"manager_role": role.id if role else None})

        await self._set(ctx, reason, change)

    @command(admin, "log", channel="Leave it out for none", reason=REASON)
    async def log_channel(
        self, ctx: Context, channel: discord.TextChannel | None = None, reason: str | None = None
    ) -> None:
        """Post every admin action in a channel."""

        async def change(caller: Caller) -> HouseChange:
            if not is_admin(ctx):
                raise Refusal("Only someone with Manage Server can move the log. Ask one of them.")
            if channel and not channel.permissions_for(channel.guild.me).send_messages:
                raise Refusal(
                    f"I may not post in {channel.mention}. Allow that first, or pick another channel."
                )
            return await self.casino.house.set(caller, {"log_channel": channel.id if channel else None})

        await self._set(ctx, reason, change)

    @command(
        admin,
        game="Which game",
        bet="Such as straight, place 6 or field 12",
        pays="Such as 30, 7:6 or default",
        reason=REASON,
    )
    @choices(game=GAMES)
    async def payout(self, ctx: Context, game: str, bet: str, pays: str, reason: str | None = None) -> None:
        """Change what a bet pays on this server, and see its new house edge."""

        async def work(caller: Caller) -> list[Note]:
            change = await self.casino.house.set_payout(caller, game, bet, pays)
            self.log(change.done)
            return [house_notes.payout(change)]

        await self.serve(ctx, reason, work)

    async def _set(
        self, ctx: Context, reason: str | None, edit: Callable[[Caller], Awaitable[HouseChange]]
    ) -> None:
        async def work(caller: Caller) -> list[Note]:
            change = await edit(caller)
            self.log(change.done)
            return [house_notes.settings(change)]

        await self.serve(ctx, reason, work)
