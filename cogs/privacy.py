"""/privacy and /exclude"""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.core.refusal import Refusal
from bot.discord_ui.actors import check_can_attach, user_of
from bot.discord_ui.controls import number
from bot.discord_ui.dispatcher import Answer
from bot.discord_ui.reply import Source
from bot.features.privacy import words as privacy
from bot.features.privacy.commands import EraseMyData, ExcludeMe, ExportMyData, ShowMyData
from bot.features.privacy.feature import parse_duration
from bot.service.requests import Refused
from cogs.base import CasinoCog
from cogs.declare import command


class PrivacyCog(CasinoCog):
    async def cog_load(self) -> None:
        self.dispatcher.route("privacy", self._pressed)

    @command()
    async def privacy(self, source: Source) -> None:
        """See, export or erase what is stored about you."""
        await self.answer(source, ShowMyData(), privacy.overview)

    @command(duration="Such as 12h, 3d, 2w or 6 months")
    async def exclude(self, source: Source, duration: str) -> None:
        """Shut yourself out of this server's casino for a while."""
        actor_id, seconds = user_of(source).id, parse_duration(duration)
        await self.dispatcher.say(source, privacy.confirm_exclusion(actor_id, seconds, self.clock.now()))

    async def _pressed(self, press: discord.Interaction, route: Sequence[str]) -> None:
        match route:
            case ["export"]:
                check_can_attach(press)
                await self.answer(press, ExportMyData(), privacy.exported)
            case [_, user_id, *_] if number(user_id) != press.user.id:
                raise Refusal("not_your_button")
            case ["erase", _, chips]:
                await self.dispatcher.serve(press, self._erase(press, number(chips)), confirms=True)
            case ["exclude", _, seconds]:
                excluded = self.dispatcher.worded(press, ExcludeMe(number(seconds)), privacy.excluded)
                await self.dispatcher.serve(press, excluded, confirms=True)
            case _:
                raise Refusal("unknown_button")

    async def _erase(self, press: discord.Interaction, named: int) -> Answer:
        outcome = await self.dispatcher.worded(press, EraseMyData(named), lambda *_: privacy.erased())
        if not isinstance(outcome, Refused) or outcome.code != "erase_button_stale":
            return outcome
        fresh = privacy.overview(outcome.facts["account"], await self.dispatcher.chips(press))
        text = f"{self.dispatcher.phrasebook.say(outcome)}\n\n{fresh.text}"
        return [replace(fresh, text=text, refusal=outcome, in_place=True)]
