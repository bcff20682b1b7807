"""No port inflates what it is sent."""

import gzip
import json

import aiohttp
import pytest
from aiohttp import web

from bot.web.listening import listen
from tests.support.api import Caller, make_key, refusal_in

GZIP = {"Content-Encoding": "gzip"}


@pytest.mark.parametrize("encoding", ["gzip", "deflate", "br", "zstd"])
async def test_a_port_hands_a_body_on_as_it_came(encoding):
    async def echo(request):
        return web.Response(body=await request.read())

    app, packed = web.Application(), gzip.compress(bytes(100_000))
    app.router.add_post("/", echo)
    runner = await listen(app, "127.0.0.1", 0, "HEALTH")
    async with aiohttp.ClientSession(f"http://127.0.0.1:{runner.addresses[0][1]}") as client:
        answer = await client.post("/", data=packed, headers={"Content-Encoding": encoding})
        assert await answer.read() == packed
    await runner.cleanup()


async def test_a_compressed_transfer_is_refused_with_its_cause(site):
    request = {"headers": GZIP | {"Idempotency-Key": "a"}, "data": gzip.compress(b'{"amount": 50}')}
    answer = await Caller(site, await make_key(site.host)).send("/users/1/transfers", "POST", **request)
    assert refusal_in(answer) == (400, "malformed_request")
    assert "do not compress it" in answer[1]["message"]


async def test_a_compressed_frame_ends_the_connection_unread(site):
    page = await site.stranger(compress=15)
    assert page.socket.compress == 0
    await page.socket.send_str(json.dumps({"session": await site.session(), "game": "roulette"}), compress=15)
    await page.until("you")
    assert (page.is_closed, page.heard) == (True, [])
