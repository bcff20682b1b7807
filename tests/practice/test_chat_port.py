import gzip

import aiohttp
from yarl import URL

from bot.practice.chat import open_chat
from tests.support.scripted import scripted


async def test_the_chats_port_inflates_nothing(monkeypatch):
    inflated, begin = [], aiohttp.http_parser.DeflateBuffer.__init__

    def note(self, out, encoding, *more, **options):
        inflated.append(encoding)
        begin(self, out, encoding, *more, **options)

    monkeypatch.setattr(aiohttp.http_parser.DeflateBuffer, "__init__", note)
    async with scripted() as play:
        play.room.member("ann")
        async with open_chat(play.room) as chat, aiohttp.ClientSession(URL(chat.url).origin()) as client:
            request = {"data": gzip.compress(b"{}"), "headers": {"Content-Encoding": "gzip"}}
            assert (await client.post("/api/action", **request)).status == 401
    assert inflated == []
