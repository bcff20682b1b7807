"""The chat view: the practice room's channel as Discord would show it, on simcord's preview page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any

import click
import simcord
from aiohttp import web
from simcord.preview._server import PreviewServer

from bot.discord_ui.payloads import to_send
from bot.practice.room import Room
from bot.text.guide import guide

REPORT_SECONDS = 0.25

_TOPIC = "Type / for commands, or press a button. “Viewing as” switches player. /roulette felt leads back."

_STYLE = """
#toolbar > :not(.viewer-control, #action-status), #messages-sidebar, #drawer-scrim { display: none; }
#toolbar { height: auto; min-height: 44px; flex-wrap: nowrap; }
#action-status:not(.trouble), .pressed .gallery-item { visibility: hidden; }
"""

_SCRIPT = """{
  const send = window.fetch, viewer = new URLSearchParams(location.search).get("as");
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
  const messages = document.getElementById("channel-message-list");
  const status = document.getElementById("action-status");
  let ahead = 0;  // The room's clock, less the browser's, in seconds.
  document.title = "Croupier: chat";

  window.fetch = async (path, options) => {
    if (path === "/api/pages") options = { ...options, body: JSON.stringify({ viewer_id: viewer }) };
    const response = await send(path, options), now = response.headers.get("X-Room-Time");
    if (now) ahead = now - Date.now() / 1000;
    return response;
  };

  function countDown() {
    for (const time of messages.querySelectorAll("time.discord-timestamp")) {
      if (/:|\\d{4}/.test(time.textContent)) continue;  // A time of day, or a date.
      const left = Math.ceil(Date.parse(time.dateTime) / 1000 - Date.now() / 1000 - ahead);
      const [unit, size] = units.find(([, size]) => Math.abs(left) >= 1.5 * size) ?? ["second", 1];
      const text = words.format(Math.round(left / size), unit);
      time.ariaLive = "off";
      if (time.textContent !== text) time.textContent = text;
    }
  }
  setInterval(countDown, 200);
  new MutationObserver(countDown).observe(messages, { childList: true, subtree: true });

  // A card keeps the last result's wheel until the next is drawn, so a pressed card hides its picture.
  new MutationObserver(() => {
    const { pendingAction, lastAction, transport, contextId, authorized } = window.simcordPreview;
    const pressed = pendingAction?.kind === "click" && pendingAction.targetId;
    for (const message of messages.children) {
      message.classList.toggle("pressed", message.dataset.messageId === pressed);
    }
    const cutOff = ["error", "uncertain"].includes(transport.state) || (contextId && !authorized);
    status.classList.toggle("trouble", Boolean((cutOff || lastAction?.rejected) && !pendingAction));
  }).observe(status, { childList: true });
}
"""


class _ChatServer(PreviewServer):
    """simcord's server, with a page that is for playing and not for debugging.

    simcord has no options for any of this, so these methods override private ones of its pinned version.
    """

    def __init__(self, preview: simcord.Preview, room: Room) -> None:
        super().__init__(preview)
        self._room = room
        self._acting = asyncio.Lock()
        """simcord fails a click that overlaps a refresh, and the page then takes no more."""
        self._act = preview._action
        preview._action = self._act_on_latest  # type: ignore[method-assign]

    async def _act_on_latest(self, context_id: str | None, body: Any) -> dict[str, Any]:  # noqa: ANN401
        """Take a click from a page that is a moment behind, as Discord does. simcord would turn it away."""
        if isinstance(body, dict) and "published_revision" in body:
            body = body | {"published_revision": self.preview._get_page(context_id).revision}
        return await self._act(context_id, body)

    async def start(self) -> None:
        await super().start()
        # As on the bot's own ports, no request's body is inflated.
        self.runner.server._kwargs["auto_decompress"] = False

    async def _static(self, request: web.Request) -> web.Response:
        response: web.Response = await super()._static(request)
        if request.path == "/":
            await self._start_at_newest_message()
        elif request.path == "/preview.css":
            response.text = f"{response.text}{_STYLE}"
        elif request.path == "/app.js":
            response.text = f"{_SCRIPT}{response.text}"
        return response

    async def _pages(self, request: web.Request) -> web.Response:
        return self._with_time(await super()._pages(request))

    async def _state(self, request: web.Request) -> web.Response:
        """Answer a page's poll with all that the bot has sent by now."""
        if self._room.env.http_requests and not self._acting.locked():
            async with self._acting:
                await self._refresh()
        return self._with_time(await super()._state(request))

    async def _action(self, request: web.Request) -> web.Response:
        """Answer a click only once the card shows it, so that nobody clicks on the card as it was."""
        async with self._acting:
            response: web.Response = await super()._action(request)
            await self._room.bot.cards.flush()
        return response

    async def _refresh(self) -> None:
        with suppress(simcord.SetupError):  # A script's step is in hand: the next poll tries again.
            await self.preview.refresh()
            self._room.env.http_requests.clear()

    async def _start_at_newest_message(self) -> None:
        async with self._acting:
            if history := self._room.channel.history(viewer=self.preview.viewers[0]):
                with suppress(simcord.SetupError):
                    await self.preview.show(history[-1])

    def _with_time(self, response: web.Response) -> web.Response:
        response.headers["X-Room-Time"] = str(self._room.clock.now())
        return response


@asynccontextmanager
async def open_chat(room: Room, *, welcome: bool = True) -> AsyncIterator[simcord.Preview]:
    """Serve the room's channel on loopback, to the members that it has now, with its clock running."""
    room.env.backend.edit_channel(room.channel.id, {"topic": _TOPIC})
    if welcome:
        others = sorted({command.name for command in room.bot.tree.get_commands()} - set(room.bot.words))
        await room.bot.get_partial_messageable(room.channel.id).send(
            **to_send(guide(list(room.bot.words.values()), others))
        )
    room.env.http_requests.clear()
    chat = room.env.preview(room.channel, viewers=room.members, layout="channel")
    room.lobby.chat_address = partial(chat_address, chat)
    chat._server = _ChatServer(chat, room)
    async with room.clock.running(), chat:
        reporting = asyncio.create_task(_report_problems(room))
        try:
            yield chat
        finally:
            reporting.cancel()


def chat_address(chat: simcord.Preview, name: str) -> str:
    """The address that opens the chat as the member with this name, in any case. Raises KeyError if none."""
    viewer = {member.name.casefold(): member for member in chat.viewers}[name.casefold()]
    return chat.url.replace("#", f"?as={viewer.id}#", 1)


async def _report_problems(room: Room) -> None:
    while True:
        await asyncio.sleep(REPORT_SECONDS)
        for problem in room.witness.take()[1]:
            click.echo(problem, err=True)
