"""Carrying out the page's forms. A drastic one is held here until the admin confirms it."""

import re
import secrets
from collections.abc import Mapping
from typing import Any

from cachetools import TTLCache

from bot.core.refusal import Refusal
from bot.features.dashboard.desk import Action, Plan
from bot.features.dashboard.protocol import Answer, Confirmation, Filled
from bot.features.dashboard.visit import Visit
from bot.service.access import check_reason
from bot.service.clock import Clock
from bot.service.requests import AdminCommand, Request

CONFIRM_SECONDS = 15 * 60
MOST_QUESTIONS = 2_000

_ACTION_NUMBER = re.compile(r"`(#[0-9]+)`")


class Forms:
    def __init__(self, actions: Mapping[str, Action], clock: Clock) -> None:
        self._actions = actions
        self._asked: TTLCache[tuple[str, str], Filled] = TTLCache(MOST_QUESTIONS, CONFIRM_SECONDS, clock.now)
        """The forms that wait for a yes, by session and question."""

    async def act(self, visit: Visit, filled: Filled) -> Answer:
        check_reason(filled.reason)
        plan = await self._plan(visit, filled)
        if not visit.actor.manages_server and isinstance(plan.command, AdminCommand):
            # The casino checks this too. Here it spares a manager a question that they may not answer.
            plan.command.check_manager(visit.actor, visit.settings)
        if lines := await plan.question() if callable(plan.question) else plan.question:
            question = secrets.token_hex(16)
            self._asked[visit.session.id, question] = filled
            return Answer([visit.text(line) for line in lines], question)
        return await _carry_out(visit, plan, f"{visit.session.id[:16]}.{filled.id}", filled.reason)

    async def confirm(self, visit: Visit, confirmation: Confirmation) -> Answer:
        """Carry out the form that was asked about, and nothing that the page could put in its place."""
        filled = self._asked.get((visit.session.id, confirmation.question))
        if filled is None:
            raise Refusal("dashboard_question_lapsed")
        # It is planned again, as the rights of those whom it names may have changed.
        plan = await self._plan(visit, filled)
        return await _carry_out(visit, plan, secrets.token_hex(16), filled.reason, confirmation.question)

    async def _plan(self, visit: Visit, filled: Filled) -> Plan[Any]:
        if filled.action not in self._actions:
            raise Refusal("out_of_range", name="action")
        return await self._actions[filled.action](visit, filled.values)


async def _carry_out(
    visit: Visit, plan: Plan[Any], request_id: str, reason: str, confirms: str | None = None
) -> Answer:
    request = Request(request_id, visit.actor, plan.channel or visit.nowhere, plan.command, reason, confirms)
    said = _ACTION_NUMBER.sub(r"\1", plan.word(await visit.submit(request)))
    return Answer([visit.text(line) for line in said.splitlines()])
