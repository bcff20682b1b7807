"""What every cog is given."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from discord.ext import commands

from bot.core.refusal import Refusal
from bot.discord_ui.blocked_channels import BlockedChannels
from bot.discord_ui.dispatcher import Dispatcher
from bot.discord_ui.felt.links import FeltLinks
from bot.discord_ui.machine.presenter import MachinePresenter
from bot.discord_ui.reply import Mention
from bot.discord_ui.table.announcer import Announcer
from bot.discord_ui.table.painter import Painter
from bot.discord_ui.table.presenter import TablePresenter
from bot.discord_ui.table.request_budget import RequestBudget
from bot.discord_ui.table.sender import Sender
from bot.language import in_this_language
from bot.service.casino import Casino
from bot.service.clock import Callback, Clock
from bot.service.upkeep.recovery import see_through
from bot.service.workers.worker import Worker


@dataclass(frozen=True, kw_only=True)
class Wiring:
    bot: commands.Bot
    casino: Casino
    clock: Clock
    dispatcher: Dispatcher
    presenter: TablePresenter
    machines: MachinePresenter
    sender: Sender
    announcer: Announcer
    budget: RequestBudget
    blocked: BlockedChannels
    painter: Painter
    felts: FeltLinks
    charts: Worker
    web_url: str
    """Where players reach the web port. It is empty if the host serves none."""
    web_link: Callable[[str, str], str]
    """Makes a link of a page's name and a token."""


class CasinoCog(commands.Cog):
    def __init__(self, wiring: Wiring) -> None:
        self.casino, self.clock, self._charts = wiring.casino, wiring.clock, wiring.charts
        self.dispatcher, self.presenter, self.felts = wiring.dispatcher, wiring.presenter, wiring.felts
        self.machines, self.answer = wiring.machines, wiring.dispatcher.answer
        self.wiring = wiring

    @staticmethod
    def feature_arguments(bot: commands.Bot) -> dict[str, Any]:
        """Return what this cog's feature needs from Discord, as keyword arguments for it."""
        return {}

    async def check_mention(self, mention: Mention) -> None:
        """Raise a Refusal to turn a mention down before its options are read."""

    async def see_through(self, work: Callback) -> None:
        """Do work that Discord asks for only once, and try again while the database fails."""
        await see_through(work, self.clock, lambda: self.casino.is_open)

    async def chart(self, draw: Callable[[], bytes]) -> bytes | None:
        """Draw a chart in a worker process. Return None if the worker is busy: the text is enough."""
        with suppress(Refusal):
            return await self._charts.run(in_this_language(draw))
        return None
