"""What a member does in Discord: commands, autocomplete, buttons, menus and forms."""

import asyncio
import time
from collections.abc import Awaitable, Iterator, Mapping
from typing import Any

from benchmarks.sweep.recipe import NotMeasured, Step
from benchmarks.sweep.stage import Stage
from loopback import payloads
from loopback.payloads import Json

_CONTROL_SECONDS = 8
"""How long a control may take to appear. A card shows a result for 4 s."""


def worked_out(values: Mapping[str, Any], stage: Stage) -> dict[str, Any]:
    """A value that is known only on the stage is given as a function of it."""
    return {name: value(stage) if callable(value) else value for name, value in values.items()}


class Slash(Step):
    def __init__(self, command: str, /, **options: object) -> None:
        self.name, self._command, self._options = f"/{command}", command, options

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        options = worked_out(self._options, stage)
        return stage.answered(stage.discord.slash(user, stage.channel, self._command, **options))


class Complete(Step):
    def __init__(self, command: str, focused: str, /, **options: str) -> None:
        self.name = f"complete /{command} {focused}"
        self._command, self._focused, self._options = command, focused, options

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def complete() -> None:
            asked = await stage.discord.complete(
                user, stage.channel, self._command, self._focused, **self._options
            )
            if not await asked.answer:
                raise NotMeasured("It offered nothing")

        return complete()


class Press(Step):
    """Use a control of the user's latest reply, or else of the newest public message that has it.

    `words` are the first of its route, without the numbers. `pick` is for a menu.
    """

    def __init__(self, words: str, *, label: str | None = None, pick: object = None) -> None:
        self.name, self._words, self._label, self._pick = f"press {words}", words, label, pick

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        message, control = await self.find(stage, user)
        picked = [str(value) for value in worked_out({"pick": self._pick}, stage).values() if value]
        return stage.answered(stage.discord.use(user, stage.channel, message, control, *picked))

    async def find(self, stage: Stage, user: int) -> tuple[Json, Json]:
        give_up = time.monotonic() + _CONTROL_SECONDS
        while not (found := next(self._matches(stage, user), None)):
            if time.monotonic() > give_up:
                newest = stage.channel.texts()[-1:]
                raise NotMeasured(f"No message has the control for `{self.name}`. The newest is {newest}")
            await asyncio.sleep(0.02)
        return found

    def _matches(self, stage: Stage, user: int) -> Iterator[tuple[Json, Json]]:
        reply = stage.latest[user].reply if user in stage.latest else None
        private = [reply] if reply and reply["flags"] & payloads.EPHEMERAL else []
        for message in (*private, *reversed(stage.channel.messages.values())):
            for control in payloads.components_in(message) if _is_current(message, stage, user) else ():
                words = (part for part in control.get("custom_id", "").split(":")[1:] if not part.isdigit())
                is_named = f"{' '.join(words)} ".startswith(f"{self._words} ")
                if is_named and self._label in (None, control.get("label")) and not control.get("disabled"):
                    yield message, control


def _is_current(message: Json, stage: Stage, user: int) -> bool:
    """A card may be a second behind its table. The user's felt, if it is open, has the table's step."""
    step = ":".join(map(str, stage.felts[user].step)) if user in stage.felts else ""
    routes = (control.get("custom_id", "") for control in payloads.components_in(message))
    is_behind = any(":leave:" in route and not route.endswith(step) for route in routes)
    return int(message["id"]) > stage.since and not is_behind


class PressOnCard(Step):
    """Press a button for the card's current step, whether or not the card shows that button just now."""

    def __init__(self, game: str, verb: str, *arguments: str) -> None:
        self.name = " ".join(["press", game, verb, *arguments[:1]])
        self._game, self._verb, self._arguments = game, verb, arguments

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        card, leave = await Press(f"{self._game} leave").find(stage, user)
        route = leave["custom_id"].replace("leave", self._verb)
        control = leave | {"custom_id": ":".join([route, *self._arguments])}
        return stage.answered(stage.discord.use(user, stage.channel, card, control))


class PressRoute(Step):
    """Press a button that only a mention, or a rare turn of play, would show."""

    def __init__(self, route: str) -> None:
        self.name = " ".join(["press", *(part for part in route.split(":") if part and part[0] != "{")])
        self._route = route

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        route = self._route.format(question=payloads.snowflake(), until=int(time.time()) + 600)
        message = payloads.message(stage.channel.id, payloads.snowflake(), {})
        control = {"type": 2, "custom_id": f"croupier:{route}"}
        return stage.answered(stage.discord.use(user, stage.channel, message, control))


class Submit(Step):
    """Send the form that the user has just opened, whose route starts with `words`."""

    def __init__(self, words: str, /, **fields: object) -> None:
        self.name, self._fields = f"press {words}", fields

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        if not stage.latest[user].form:
            raise NotMeasured("No form was opened")
        return stage.answered(stage.discord.submit(stage.latest[user], **worked_out(self._fields, stage)))


class NewRole(Step):
    """Make the role that `Stage.role` then names."""

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        async def make() -> None:
            stage.role = await stage.discord.add_role(stage.channel)

        return make()


class HideOffice(Step):
    """Hide a channel from the bot, or show it again."""

    def __init__(self, *, hidden: bool) -> None:
        self._hidden = hidden

    async def prepare(self, stage: Stage, user: int) -> Awaitable[object]:
        stage.office.hidden_from = {payloads.BOT_ID} if self._hidden else set()
        return stage.discord.tell(stage.office, "CHANNEL_UPDATE", stage.office.payload())
