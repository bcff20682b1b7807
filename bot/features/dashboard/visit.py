"""One request from an admin whose rights have just been checked, and all that a page needs to answer it."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.features.admin.commands import SetBan
from bot.features.admin.words.actions import told
from bot.features.dashboard.books import Books
from bot.features.dashboard.guilds import Guilds, Names
from bot.features.dashboard.protocol import Choice
from bot.features.dashboard.sessions import Session
from bot.language import _
from bot.service.access import LARGEST_NUMBER
from bot.service.casino import Casino
from bot.service.events import AdminActed
from bot.service.requests import Actor, CasinoCommand, Channel, Member, R, Refused, Request
from bot.store.records import Player
from bot.text.felt import as_text
from bot.text.formatting import ChipName, plain
from bot.text.refusals import Phrasebook

_MENTION = re.compile(r"<(#|@&)([0-9]+)>")


@dataclass(frozen=True, kw_only=True)
class Visit:
    session: Session
    actor: Actor
    names: Names
    settings: GuildSettings
    now: float
    casino: Casino
    books: Books
    guilds: Guilds
    phrasebook: Phrasebook

    @property
    def guild_id(self) -> int:
        return self.session.guild_id

    @property
    def chips(self) -> ChipName:
        return ChipName.of(self.settings)

    @property
    def nowhere(self) -> Channel:
        """The channel of a request that is about the whole server."""
        return Channel(self.guild_id, 0)

    async def submit(self, request: Request[R]) -> R:
        """Return what the casino answers, or raise its refusal."""
        outcome = await self.casino.submit(request)
        if isinstance(outcome, Refused):
            raise Refusal(
                "dashboard_repeated" if outcome.code == "repeated" else outcome.code, **outcome.facts
            )
        return outcome.value

    async def ask(self, command: CasinoCommand[R]) -> R:
        """Submit a command that changes nothing."""
        return await self.submit(Request(secrets.token_hex(16), self.actor, self.nowhere, command))

    async def player(self, account: int) -> Player:
        if found := await self.books.players(self.guild_id, [account]):
            return found[account]
        raise Refusal("dashboard_no_member")

    async def member(self, account: int) -> Member:
        player = await self.player(account)
        if not player.user_id:
            raise Refusal("dashboard_no_member")
        return Member(player.user_id, player.name)

    async def ban_of(self, member: Member) -> SetBan:
        """Return a ban with the member's rights, which decide whether a manager may make it."""
        found = (
            None if self.actor.manages_server else await self.guilds.look_up(self.guild_id, member.user_id)
        )
        rights = found[0] if found else Actor(member)
        return SetBan(member, banned=True, roles=rights.roles, manages_server=rights.manages_server)

    def channel(self, channel_id: int) -> Channel:
        """Return a channel that the admin can see, or a thread in one."""
        channel = self.guilds.channel(self.guild_id, channel_id)
        if channel is None or not channel.is_among(self.names.channels):
            raise Refusal("dashboard_needs_channel")
        return channel

    @property
    def channel_choices(self) -> list[Choice]:
        return [Choice(str(channel), f"#{name}") for channel, name in self.names.channels.items()]

    @property
    def role_choices(self) -> list[Choice]:
        return [Choice(str(role), f"@{name}") for role, name in self.names.roles.items()]

    def text(self, markdown: str) -> str:
        """Turn one of the bot's own lines into plain text, with the names of its roles and channels."""
        return as_text(_MENTION.sub(self._named, markdown), self.now)

    def told(self, acted: AdminActed) -> str:
        """Return an action's line in the log, as markdown."""
        return told(acted, self.chips, phrasebook=self.phrasebook)

    def _named(self, mention: re.Match[str]) -> str:
        if mention[1] == "#":
            name = self.names.channels.get(int(mention[2]))
            return f"#{plain(name)}" if name else mention[0]
        name = self.names.roles.get(int(mention[2]))
        return f"@{plain(name)}" if name else _("a deleted role")


def number_in(values: Mapping[str, str], name: str) -> int:
    return whole_number(values.get(name, ""), name)


def whole_number(text: str, name: str) -> int:
    """Read an ID or a number that the page has sent back."""
    if not re.fullmatch("[0-9]{1,19}", text) or int(text) > LARGEST_NUMBER:
        raise Refusal("out_of_range", name=name)
    return int(text)
