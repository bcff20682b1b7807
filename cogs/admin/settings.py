"""/casino commands on the server's settings and payouts."""

from functools import partial

import discord
from discord.app_commands import Choice

from bot.core.game import GameWithOdds
from bot.core.parsing.payouts import is_payout_name
from bot.core.settings import GuildSettings
from bot.discord_ui.actors import channel_of, check_can_log, place_of
from bot.discord_ui.reply import Context
from bot.discord_ui.table import autocomplete
from bot.features.admin.commands import (
    AllowChannel,
    ChangeSettings,
    SetBonus,
    SetLimits,
    SetLogChannel,
    SetManagerRole,
    SetPayout,
)
from bot.features.admin.settings import SettingsChange
from bot.features.admin.words import settings as wording
from bot.service.settings.values import all_settings
from bot.text.formatting import ChipName
from bot.text.message import Message
from cogs.admin.base import REASON, AdminBase, admin
from cogs.declare import command, completes, offer


class SettingsCommands(AdminBase):
    async def cog_load(self) -> None:
        await super().cog_load()
        self._known = all_settings(self.casino.games.values())
        self._priced = {
            name: game for name, game in self.casino.games.items() if isinstance(game, GameWithOdds)
        }
        offer(self.payout, game=self._priced)
        options = {name: self._known[name] for name in self.settings.clean_params if name in self._known}
        offer(
            self.settings,
            **{name: filter(None, (own.unset, *own.choices)) for name, own in options.items() if own.choices},
        )

    def names_a_bet(self, typed: str) -> bool:
        return any(is_payout_name(typed, game.model(GuildSettings()).rules) for game in self._priced.values())

    async def complete_rule(self, _: discord.Interaction, typed: str) -> list[Choice[str]]:
        rules = (rule.name for game in self.casino.games.values() for rule in game.house_rules)
        return autocomplete.choices("", ((name, "") for name in rules if typed.lower() in name))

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
        chip_name="What chips are called: coins, V-Bucks, $ or an emoji",
        gift_cap="The most a player can give in a day. 0 for no cap",
        gift_after_days="Days in the server before a member can give",
        reason=REASON,
        chip_singular="What one chip is called, such as kiss for kisses",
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
        chip_singular: str | None = None,
    ) -> None:
        """Show or change this server's settings."""
        # Each option is named for the setting that it changes.
        given = {
            name: value
            for name, value in locals().items()
            if isinstance(value, str | bool) and name != "reason"
        }
        await self.answer(ctx, ChangeSettings(given), wording.settings, reason)

    @command(admin, rule="Any game's house rule", value="Its new value, or default", reason=REASON)
    @completes(rule=complete_rule)
    async def house_rule(self, ctx: Context, rule: str, value: str, reason: str | None = None) -> None:
        """Change one of a game's own rules."""
        await self.answer(ctx, ChangeSettings({rule: value}), wording.settings, reason)

    @command(
        admin, role="Whose daily is larger", amount="How much larger. 0 removes the bonus", reason=REASON
    )
    async def bonus(self, ctx: Context, role: discord.Role, amount: str, reason: str | None = None) -> None:
        """Add to the daily of a role's members. Each gets their highest bonus."""
        await self.answer(ctx, SetBonus(role.id, amount), wording.settings, reason)

    @command(
        admin,
        bonus="What each daily in a row adds. 0 turns streaks off",
        days="The day on which it stops growing. 7 until you change it",
        reason=REASON,
    )
    async def streak(
        self, ctx: Context, bonus: str, days: str | None = None, reason: str | None = None
    ) -> None:
        """Make the daily grow for each day in a row that it is taken."""
        values = {"streak_bonus": bonus} | ({} if days is None else {"streak_days": days})
        await self.answer(ctx, ChangeSettings(values), wording.streak, reason)

    @command(
        admin,
        channel="A channel or a category. Leave it out to allow every channel",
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

        def word(change: SettingsChange, chips: ChipName) -> Message:
            def is_allowed(channel_id: int) -> bool:
                assert ctx.guild is not None
                found = ctx.guild.get_channel_or_thread(channel_id) or discord.Object(channel_id)
                return place_of(ctx.guild.id, found).is_among(change.after.channels)

            return wording.channels(change, chips, is_allowed)

        await self.answer(ctx, AllowChannel(channel.id if channel else None, allowed), word, reason)

    @command(
        admin,
        min_bet="The least on a spot here, or default for the server's",
        max_bet="The most on a spot here, or default for the server's",
        reason=REASON,
    )
    async def limits(
        self, ctx: Context, min_bet: str | None = None, max_bet: str | None = None, reason: str | None = None
    ) -> None:
        """Show or change this channel's own betting limits."""
        word = partial(wording.limits, channel=channel_of(ctx))
        await self.answer(ctx, SetLimits(min_bet, max_bet), word, reason)

    @command(admin, role="Leave it out for none", reason=REASON)
    async def manager(
        self, ctx: Context, role: discord.Role | None = None, reason: str | None = None
    ) -> None:
        """Let a role use /casino."""
        await self.answer(ctx, SetManagerRole(role.id if role else None), wording.settings, reason)

    @command(admin, "log", channel="Leave it out for none", reason=REASON)
    async def log_channel(
        self, ctx: Context, channel: discord.TextChannel | None = None, reason: str | None = None
    ) -> None:
        """Post every admin action in a channel."""
        await self.check_admin(ctx)
        check_can_log(channel)
        await self.answer(ctx, SetLogChannel(channel.id if channel else None), wording.settings, reason)

    @command(
        admin,
        game="Which game",
        bet="Such as straight, place 6 or field 12",
        pays="Such as 30, 7:6 or default",
        reason=REASON,
    )
    async def payout(self, ctx: Context, game: str, bet: str, pays: str, reason: str | None = None) -> None:
        """Change what a bet pays on this server, and see its new house edge."""
        await self.answer(ctx, SetPayout(game, bet, pays), wording.payout, reason)
