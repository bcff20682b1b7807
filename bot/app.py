"""The bot, and the wiring of its parts."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.core.house import House
from bot.core.refusal import Refusal
from bot.games.catalogue import GAMES
from bot.metrics import Metrics
from bot.service.casino import Casino
from bot.service.clock import Clock
from bot.service.results import Results
from bot.settings import Settings
from bot.store.driver import StoreError
from bot.store.shards import ALL, Shards
from bot.ui.admin_log import AdminLog
from bot.ui.delivery import Bars
from bot.ui.desk import Desk
from bot.ui.door import Door
from bot.ui.guild_events import GuildEvents
from bot.ui.reply import Context
from bot.ui.roll_call import RollCall
from bot.ui.syncing import sync_commands
from bot.ui.table.boards import Boards
from bot.ui.table.courier import Courier
from bot.ui.table.crier import Crier
from bot.ui.table.host import TableHost
from bot.ui.table.pace import Pace
from bot.ui.table.slip_keeper import SlipKeeper
from bot.ui.text_form import run_text_command
from bot.ui.views.base import GameView
from bot.ui.views.craps import CrapsView
from bot.ui.views.roulette import RouletteView
from cogs.admin import AdminCog
from cogs.base import Wiring
from cogs.chronicle import ChronicleCog
from cogs.craps import CrapsCog
from cogs.help import HelpCog
from cogs.privacy import PrivacyCog
from cogs.roulette import RouletteCog
from cogs.wallet import WalletCog

VIEWS: tuple[GameView, ...] = (RouletteView(), CrapsView())
COGS = (RouletteCog, CrapsCog, WalletCog, ChronicleCog, PrivacyCog, AdminCog, HelpCog)
LONGEST_RATE_LIMIT_WAIT = 30
"""Told to wait longer than this, a request fails, so that messages cannot pile up behind it."""
PARTING_SECONDS = 2.5
"""How long a bot that is stopping waits for Discord to take its last messages."""


class _Tree(app_commands.CommandTree["Croupier"]):
    async def interaction_check(self, interaction: discord.Interaction["Croupier"], /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return self.client.keystrokes.has_room(interaction.user.id)
        return await self.client.desk.admits(interaction)

    async def on_error(
        self, interaction: discord.Interaction["Croupier"], error: app_commands.AppCommandError, /
    ) -> None:
        await self.client.desk.turn_down(interaction, error)


class Croupier(commands.Bot):
    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        results: Results,
        shards: Shards = ALL,
        **options: Any,  # noqa: ANN401
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            # None of these is privileged: a message that mentions the bot comes with its content.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=LONGEST_RATE_LIMIT_WAIT,
            **options,
        )
        self._settings, self._clock, self._results = settings, clock, results
        self._casino: Casino | None = None
        self.give_up: Callable[[StoreError], None] = lambda _: None
        """Called if another process has taken this one's shards."""
        self._own_shards, self.metrics = shards, Metrics()
        # Discord's limit is for the bot, however many processes it has.
        self._bars, self._pace = Bars(clock), Pace(clock, settings.request_rate * shards.share)
        self._courier = Courier(self, self._chip_name, self._bars, clock)
        self._crier = Crier(self._courier, self._pace, clock)
        # Autocomplete has a limit of its own, so that typing uses up no bets.
        door, self.keystrokes = (Door(clock, settings.flood_rate, settings.flood_burst) for _ in range(2))
        self.desk = Desk(clock, self._chip_name, door, self._bars, self._crier, self.metrics)

    @property
    def casino(self) -> Casino:
        assert self._casino is not None, "The casino opens when the bot logs in"
        return self._casino

    @property
    def is_open(self) -> bool:
        return self._casino is not None and self._casino.is_open

    def is_connected(self) -> bool:
        return self.is_ready() and self.ws is not None and self.ws.open

    async def setup_hook(self) -> None:
        views = {view.game.name: view for view in VIEWS}
        self._casino = await Casino.open(
            self._settings.database,
            GAMES.values(),
            self._clock,
            self._results,
            self._own_shards,
            self.metrics,
        )
        self._casino.recovery.give_up = self.give_up
        self.boards = Boards(self._casino.tables, views, self._courier, self._pace, self._clock)
        slips = SlipKeeper(self.desk.slips, self._casino.tables, views, self._clock)
        host = TableHost(views, self.boards, self._courier, self._crier, slips)
        admin_log = AdminLog(self, self._casino, self._bars)
        GuildEvents(self, self._casino, self.boards, admin_log, self._clock).listen()
        wiring = Wiring(self._casino, self._clock, self.desk, host, admin_log, RollCall(self._clock))
        await self._casino.start(host, self._settings.backups)
        for cog in COGS:
            await self.add_cog(cog(wiring))
        # Only one process at a time can have a shard 0.
        if self.application_id is not None and 0 in self._own_shards.ids:
            await sync_commands(self, self._casino, self._clock)

    async def close(self) -> None:
        await self.close_casino()
        await super().close()

    async def close_casino(self) -> None:
        """Finish the actions in hand, let their answers go out, and close the database."""
        if self._casino is not None and self._casino.is_open:
            self.boards.stop()
            await self._casino.stop()
            with suppress(TimeoutError):
                async with asyncio.timeout(PARTING_SECONDS):
                    await self.desk.finish()
                    await self._crier.finish()
            await self._casino.close()
        self._courier.close()

    async def get_prefix(self, message: discord.Message, /) -> list[str]:
        """A mention of the bot, or of the role that Discord made for it, which looks the same."""
        assert self.user is not None
        role = message.guild.self_role if message.guild else None
        return [f"<@{self.user.id}>", f"<@!{self.user.id}>", *([role.mention] if role else [])]

    async def invoke(self, ctx: Context, /) -> None:
        if ctx.prefix is not None and await self.desk.admits(ctx):
            try:
                await run_text_command(ctx)
            except Exception as error:  # noqa: BLE001 - the desk explains and logs it
                await self.desk.turn_down(ctx, error)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        presses = (discord.InteractionType.component, discord.InteractionType.modal_submit)
        if interaction.type in presses and await self.desk.admits(interaction):
            await self.desk.press(self, interaction)

    async def on_message(self, message: discord.Message, /) -> None:
        if message.guild and not message.flags.ephemeral:
            self.boards.saw_message(message.guild.id, message.channel.id, message.id)
        await self.process_commands(message)

    async def on_command_error(self, ctx: Context, error: commands.CommandError, /) -> None:
        await self.desk.turn_down(ctx, error)

    async def _chip_name(self, guild_id: int) -> str:
        """An answer goes out whatever is wrong with the books."""
        try:
            return (await self.casino.settings_of(guild_id)).chip_name
        except (Refusal, StoreError):
            return House.chip_name


class ShardedCroupier(Croupier, commands.AutoShardedBot):
    async def setup_hook(self) -> None:
        state = self._connection
        parse_ready = state.parsers["READY"]

        def forget_the_unlisted(ready: Any) -> None:  # noqa: ANN401
            """discord.py keeps the servers of a shard's last session, even those that removed the bot."""
            listed = {int(guild["id"]) for guild in ready["guilds"]}
            for guild in self.guilds:
                if guild.shard_id == ready["shard"][0] and guild.id not in listed:
                    state.parsers["GUILD_DELETE"]({"id": guild.id})
            parse_ready(ready)

        state.parsers["READY"] = forget_the_unlisted
        await super().setup_hook()

    def is_connected(self) -> bool:
        return self.is_ready() and not any(shard.is_closed() for shard in self.shards.values())


def build_app(settings: Settings, clock: Clock, results: Results, shards: Shards = ALL) -> Croupier:
    """A bot that is ready to log in. Tests and the practice room bring their own clock and results."""
    if shards == ALL:
        return Croupier(settings, clock, results)
    return ShardedCroupier(
        settings, clock, results, shards, shard_ids=list(shards.ids), shard_count=shards.count
    )
