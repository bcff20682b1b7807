"""Answering one command or press in time, in whichever form it came."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.discord_ui.blocked_channels import Blocked, BlockedChannels, may_post
from bot.discord_ui.payloads import modal_of, to_edit, to_send, within
from bot.discord_ui.table.slips import Slips
from bot.text.message import Message
from bot.text.table.live_message import RESULT_IS_IN_CHANNEL

Context = commands.Context[Any]
Source = Context | discord.Interaction


def interaction_of(source: Source) -> discord.Interaction | None:
    return source if isinstance(source, discord.Interaction) else source.interaction


class Reply:
    def __init__(self, source: Source, slips: Slips, blocked: BlockedChannels) -> None:
        self._source, self._slips, self._blocked = source, slips, blocked
        self._interaction = interaction_of(source)
        self._sending = asyncio.Lock()
        self._thinking = False

    async def defer(self) -> None:
        """Keep an interaction alive past Discord's 3 s. It is private, as the answer may yet be a refusal."""
        async with self._sending:
            if self._interaction and not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._thinking = True

    async def send(self, message: Message) -> None:
        async with self._sending:
            if self._interaction is None:
                assert isinstance(self._source, commands.Context)
                await _answer_text(self._source, message, self._blocked)
                return
            answer = partial(self._answer, self._interaction, message)
            await (self._slips.deliver(self._interaction, message, answer) if message.slip else answer())

    async def _answer(self, interaction: discord.Interaction, message: Message) -> int | None:
        """Returns the ID of the message that now holds the answer."""
        # An interaction's answer may always embed, but a server's "no files" is respected.
        if message.attachments:
            message = within(message, interaction.app_permissions | discord.Permissions(embed_links=True))
        if not interaction.response.is_done():
            if message.form:
                await interaction.response.send_modal(modal_of(message.form))
                return None
            if message.in_place and interaction.message and interaction.message.flags.ephemeral:
                await interaction.response.edit_message(**to_edit(message))
                return interaction.message.id
            return (
                await interaction.response.send_message(**to_send(message), ephemeral=message.private)
            ).message_id
        if self._thinking and not message.private:
            # The first follow-up would take the place of the private "thinking", and stay private.
            await interaction.edit_original_response(content=RESULT_IS_IN_CHANNEL)
        self._thinking = False
        return (await interaction.followup.send(**to_send(message), ephemeral=message.private, wait=True)).id


async def _answer_text(ctx: Context, message: Message, blocked: BlockedChannels) -> None:
    if message.slip:
        # It is public here, and the table has the same buttons.
        message = replace(message, rows=())
    try:
        with blocked.trying(ctx.channel.id, allowed=may_post(ctx.bot_permissions, ctx.channel)):
            await ctx.send(**to_send(within(message, ctx.bot_permissions)))
    except (discord.Forbidden, Blocked):
        with blocked.trying(ctx.author.id):
            # Its buttons would act on the wrong channel.
            await ctx.author.send(**to_send(replace(message, rows=())))
