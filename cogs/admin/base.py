"""What every /casino command shares: the check, the reason, the questions and the log."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

import discord
from discord.ext import commands

from bot.core.refusal import Refusal
from bot.service.deeds import Done, check_reason
from bot.service.reports import Caller
from bot.store.writer import Repeated
from bot.ui import admin_notes
from bot.ui.callers import caller_of, is_admin
from bot.ui.controls import STALE_BUTTON, number
from bot.ui.desk import PressHandler, Work
from bot.ui.notes import Note
from bot.ui.reply import Context, Source
from cogs.base import CasinoCog
from cogs.declare import group

CONFIRM_SECONDS = 15 * 60
CONFIRMED = "confirm:"
"""Starts the action ID of an answer, which goes on with its question's."""
REASON = "Why, for the record"

_NOT_AN_ADMIN = "`/casino` needs the Manage Server permission or the manager role. Ask an admin to do this."


class AdminBase(CasinoCog):
    # Not hidden behind a default permission: Discord would hide it from the manager role too.
    @group("casino")
    async def admin(self, ctx: Context) -> None:
        """Run this server's casino."""

    async def cog_check(self, ctx: Source) -> bool:
        """Covers the slash form, the text form and, through `route`, every button."""
        try:
            caller = caller_of(ctx)
            manager = (await self.casino.settings_of(caller.guild_id)).manager_role
        except Refusal as refusal:
            raise commands.CheckFailure(refusal.message) from None
        if not is_admin(ctx) and manager not in caller.roles:
            raise commands.CheckFailure(_NOT_AN_ADMIN)
        return True

    async def serve(self, ctx: Context, reason: str | None, work: Work) -> None:
        async def with_reason(caller: Caller) -> Sequence[Note]:
            return await work(replace(caller, reason=check_reason(reason or "")))

        await self.desk.serve(ctx, with_reason)

    async def act(self, ctx: Context, reason: str | None, deed: Callable[[Caller], Awaitable[Done]]) -> None:
        async def work(caller: Caller) -> list[Note]:
            return [self.tell(await deed(caller))]

        await self.serve(ctx, reason, work)

    def tell(self, done: Done, *more: str) -> Note:
        """The answer to an action. Its tables and the log channel hear of it too."""
        self.announce(done.tables)
        self.log(done)
        return admin_notes.answer(done, *more)

    def log(self, done: Done | None) -> None:
        if done:
            self.wiring.clock.call_at(self.wiring.clock.now(), partial(self.wiring.admin_log.post, done))

    def route(self, name: str, handler: PressHandler) -> None:
        async def checked(press: discord.Interaction, route: Sequence[str], caller: Caller) -> Sequence[Note]:
            await self.cog_check(press)
            return await handler(press, route, caller)

        self.desk.route(name, checked)

    def ask(self, caller: Caller, name: str, text: str, answers: Mapping[str, str]) -> Note:
        """Ask a question whose buttons, by label, send their answer to the handler given to `on_answer`."""
        until = int(self.wiring.clock.now() + CONFIRM_SECONDS)
        routes = {label: (name, caller.action_id, until, answer) for label, answer in answers.items()}
        return admin_notes.question(text, dict(routes), until, caller.reason)

    def on_answer(
        self, name: str, handler: Callable[[discord.Interaction, Caller, str], Awaitable[Note]]
    ) -> None:
        async def answered(press: discord.Interaction, route: Sequence[str], caller: Caller) -> list[Note]:
            if len(route) != 3:
                raise Refusal(STALE_BUTTON)
            question_id, until, answer = number(route[0]), number(route[1]), route[2]
            if self.wiring.clock.now() >= until:
                raise Refusal(
                    f"That question has lapsed, and nothing was changed. `/casino {name}` asks again."
                )
            # Keyed on the question, not the press, so that one question acts once.
            caller = replace(
                caller, action_id=f"{CONFIRMED}{question_id}", reason=admin_notes.reason_in(press.message)
            )
            try:
                return [await handler(press, caller, answer)]
            except Repeated:
                raise Refusal(f"That question is answered already. `/casino {name}` asks another.") from None

        self.route(name, answered)


admin = AdminBase.admin
