"""Answering one command or press in time, in whichever form it came."""

import asyncio
from dataclasses import replace
from functools import partial
from typing import Any

import discord
from discord.ext import commands

from bot.ui.delivery import Barred, Bars, may_post
from bot.ui.notes import Note
from bot.ui.slips import Slips

Context = commands.Context[Any]
Source = Context | discord.Interaction


def interaction_of(source: Source) -> discord.Interaction | None:
    return source if isinstance(source, discord.Interaction) else source.interaction


class Reply:
    def __init__(self, source: Source, slips: Slips, bars: Bars) -> None:
        self._source, self._slips, self._bars = source, slips, bars
        self._interaction = interaction_of(source)
        self._sending = asyncio.Lock()
        self._thinking = False

    async def defer(self) -> None:
        """Keep an interaction alive past Discord's 3 s. It is private, as the answer may yet be a refusal."""
        async with self._sending:
            if self._interaction and not self._interaction.response.is_done():
                await self._interaction.response.defer(ephemeral=True, thinking=True)
                self._thinking = True

    async def send(self, note: Note) -> None:
        async with self._sending:
            if self._interaction is None:
                assert isinstance(self._source, commands.Context)
                await _answer_text(self._source, note, self._bars)
                return
            answer = partial(self._answer, self._interaction, note)
            await (self._slips.deliver(self._interaction, note, answer) if note.slip else answer())

    async def _answer(self, interaction: discord.Interaction, note: Note) -> int | None:
        """Returns the ID of the message that now holds the note."""
        # An interaction's answer may always embed, but a server's "no files" is respected.
        if note.pictures:
            note = note.within(interaction.app_permissions | discord.Permissions(embed_links=True))
        if not interaction.response.is_done():
            if note.form:
                await interaction.response.send_modal(note.form)
                return None
            if note.in_place and interaction.message and interaction.message.flags.ephemeral:
                await interaction.response.edit_message(**note.edits())
                return interaction.message.id
            return (
                await interaction.response.send_message(**note.arguments(), ephemeral=note.private)
            ).message_id
        if self._thinking and not note.private:
            # The first follow-up would take the place of the private "thinking", and stay private.
            await interaction.edit_original_response(content="Done. The result is in the channel.")
        self._thinking = False
        return (await interaction.followup.send(**note.arguments(), ephemeral=note.private, wait=True)).id


async def _answer_text(ctx: Context, note: Note, bars: Bars) -> None:
    if note.slip:
        # It is public here, and the table has the same buttons.
        note = replace(note, rows=())
    try:
        with bars.trying(ctx.channel.id, allowed=may_post(ctx.bot_permissions, ctx.channel)):
            await ctx.send(**note.within(ctx.bot_permissions).arguments())
    except (discord.Forbidden, Barred):
        with bars.trying(ctx.author.id):
            # Its buttons would act on the wrong channel.
            await ctx.author.send(**replace(note, rows=()).arguments())
