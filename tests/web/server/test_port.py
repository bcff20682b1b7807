"""What the web port serves, and to whom."""

import asyncio
import logging
import re
from dataclasses import replace

import aiohttp
import click
import pytest
from yarl import URL

from bot.store.engines.shards import Shards
from bot.web.felt.sockets import MOST_CONNECTIONS, MOST_STRANGERS
from bot.web.listening import listen
from bot.web.server import LARGEST_BODY
from tests.web.server.client import PATIENCE_SECONDS, Browser

SPENT = "This link has been used, has expired, or is not whole."


async def assets_of(site):
    return re.findall(r'(?:src|href)="([^"]+)"', await (await site.fetch("/felt/0/roulette")).text())


async def test_a_link_works_once(site):
    link = await site.link()
    assert (await site.redeem(link)).status == 200
    again = await site.redeem(link)
    assert (again.status, again.content_type, await again.text()) == (403, "text/plain", SPENT)


async def test_an_expired_or_forged_link_is_told_the_same_as_a_used_one(site):
    link = await site.link()
    await site.host.clock.advance(5 * 60)
    for token in (link, "1." + "a" * 43, "", "9" * 19 + "." + "a" * 43, "\0"):
        answer = await site.redeem(token)
        assert (answer.status, await answer.text()) == (403, SPENT)


async def test_a_preview_of_a_link_does_not_spend_it(site):
    link = await site.link()
    address = URL(site.server.link("roulette", link))
    assert (address.path_qs, address.fragment) == ("/felt/0/roulette", link)
    assert (await site.fetch(address.path)).status == 200
    assert (await site.fetch(f"/felt/0/session?token={link}", json={"token": link})).status == 405
    assert (await site.redeem(link)).status == 200


async def test_a_link_names_the_public_address_and_its_servers_shard(site):
    await site.restart(url="https://example.com/casino", shard_count=4)
    token = f"{7 << 22}.secret"
    assert site.server.link("craps", token) == f"https://example.com/casino/felt/3/craps#{token}"


@pytest.mark.parametrize(
    "origin", [None, "null", "https://example.com", "http://127.0.0.1:1", "{}.example.com"]
)
async def test_another_origin_can_neither_sign_in_nor_connect(site, origin):
    link, headers = await site.link(), {"Origin": origin.format(site.url)} if origin else {}
    assert (await site.fetch("/felt/0/session", "POST", json={"token": link}, headers=headers)).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.stranger(headers=headers)
    assert (await site.redeem(link)).status == 200


async def test_behind_a_proxy_only_the_public_origin_counts(site):
    await site.restart(url="https://example.com/casino")
    link, public = await site.link(), {"Origin": "https://example.com"}
    assert "CROUPIER_WEB_URL" in await (await site.redeem(link)).text()
    assert (await site.fetch("/felt/0/session", "POST", json={"token": link}, headers=public)).status == 200


async def test_every_answer_has_a_strict_policy(site):
    for path in ("/", "/felt/0/craps", "/nowhere", "/felt/0/socket", f"/{(await assets_of(site))[0]}"):
        headers = (await site.fetch(path)).headers
        policy = dict(part.split(maxsplit=1) for part in headers["Content-Security-Policy"].split("; "))
        assert set(policy.values()) == {"'self'", "'none'"}
        for directive in ("default-src", "base-uri", "form-action", "frame-ancestors"):
            assert policy[directive] == "'none'"
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert headers["Referrer-Policy"] == "same-origin"


async def test_a_session_is_never_cached(site):
    assert (await site.redeem(await site.link())).headers["Cache-Control"] == "no-store"


async def test_all_that_the_page_loads_is_served_beside_it(site):
    types = set()
    for asset in await assets_of(site):
        assert asset.startswith("assets/")
        assert (await site.fetch(f"/{asset}")).status == 200
        types.add((await site.fetch(f"/felt/0/{asset}")).content_type.replace("application/", "text/"))
    assert types >= {"text/css", "text/javascript", "image/svg+xml"}


async def test_a_cache_is_told_that_only_some_browsers_get_an_asset_compressed(site):
    script = next(asset for asset in await assets_of(site) if asset.endswith(".js"))
    plain, packed = [
        await site.fetch(f"/{script}", headers={"Accept-Encoding": coding}) for coding in ("identity", "gzip")
    ]
    assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip")
    assert await plain.text() == await packed.text()
    assert packed.content_length < plain.content_length / 2
    assert plain.headers["Vary"] == packed.headers["Vary"] == "Accept-Encoding"


async def test_health_metrics_and_the_bots_own_files_are_not_on_this_port(site):
    for path in ("/healthz", "/metrics", "/assets/..%2Fserver.py", "/assets/index.html", "/felt/0/poker"):
        assert (await site.fetch(path)).status == 404


async def test_with_no_client_secret_there_is_no_activity(site):
    assert (await site.fetch("/activity/1")).status == 404
    assert (await site.fetch("/felt/0/activity", "POST", json={}, headers=site.origin)).status == 404


async def test_a_body_may_be_four_kilobytes_and_no_more(site):
    body = f'{{"token": "{await site.link()}"}}'
    for size, status in ((LARGEST_BODY + 1, 413), (4_096, 200)):
        answer = await site.fetch("/felt/0/session", "POST", data=body.ljust(size), headers=site.origin)
        assert answer.status == status


async def test_a_malformed_body_is_told_what_is_wanted(site):
    for body in (b"", b"\xff", b"[]", b'{"token": 5}', b'{"token": "\\ud800"}', b"[" * 4_000):
        answer = await site.fetch("/felt/0/session", "POST", data=body, headers=site.origin)
        assert (answer.status, await answer.text()) == (400, "This takes JSON with: token.")


async def test_no_token_or_address_is_logged_whatever_is_sent(site, caplog):
    link = await site.link()
    post = f"POST /felt/0/session HTTP/1.1\r\nHost: x\r\nOrigin: {site.url}\r\n"
    caplog.set_level(logging.DEBUG)
    # It logs each statement, with the hashes in it.
    caplog.set_level(logging.INFO, "aiosqlite")
    caplog.handler.setLevel(logging.DEBUG)
    for request in (
        f"GET /felt/0/roulette#{link} and more HTTP/1.1\r\n\r\n",
        f"{post}Bad header {link}\r\n\r\n",
        f"{post}Content-Length: 500\r\n\r\n{link}",
        f"{post}Content-Encoding: gzip\r\nContent-Length: {len(link)}\r\n\r\n{link}",
        f"{post}Transfer-Encoding: chunked\r\n\r\n{link}\r\n",
    ):
        assert b" 500 " not in await site.say_raw(request.encode())
    with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
        await site.stranger(protocols=[link])
    session = await site.session_for(link)
    await site.redeem(link)
    page = await site.connect(session)
    await page.drop("red")
    await page.ask({"type": session})
    await site.connect([session])
    for secret in (link.partition(".")[2], session.partition(".")[2], "127.0.0.1"):
        assert secret not in caplog.text


async def test_a_fault_in_the_server_is_logged_without_the_visitors_address(host, caplog):
    async def fail(_):
        raise LookupError("the cause")

    app = aiohttp.web.Application()
    app.router.add_get("/", fail)
    runner = await listen(app, "127.0.0.1", 0, "WEB")
    async with Browser(f"http://127.0.0.1:{runner.addresses[0][1]}", host.clock) as browser:
        assert (await browser.fetch("/")).status == 500
    await runner.cleanup()
    assert "LookupError: the cause" in caplog.text
    assert "127.0.0.1" not in caplog.text


async def test_a_connection_that_asks_for_nothing_is_closed(site, monkeypatch):
    monkeypatch.setattr("bot.web.listening.IDLE_SECONDS", 0.01)
    await site.restart()
    reader, writer = await asyncio.open_connection("127.0.0.1", URL(site.url).port)
    assert await asyncio.wait_for(reader.read(), PATIENCE_SECONDS) == b""
    writer.close()


async def test_a_port_that_is_taken_names_the_settings(site):
    with pytest.raises(click.ClickException, match="Check CROUPIER_WEB_PORT and CROUPIER_WEB_HOST"):
        await listen(aiohttp.web.Application(), "127.0.0.1", URL(site.url).port, "WEB")


async def test_the_process_may_open_more_files_than_the_felts_can_take(site):
    resource = pytest.importorskip("resource")
    usual = _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(1_024, most), most))
    try:
        await site.restart()
        assert resource.getrlimit(resource.RLIMIT_NOFILE)[0] >= min(MOST_CONNECTIONS + MOST_STRANGERS, most)
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, usual)


async def test_a_shard_takes_its_own_servers_links_at_its_own_path_and_no_others(site):
    own, other = await site.link(guild=1 << 22), await site.link(guild=2 << 22)
    site.host.options = replace(site.host.options, claim=Shards(ids=(1,), count=2))
    await site.restart(shard_count=2)
    assert URL(site.server.link("craps", own)).path == "/felt/1/craps"
    assert (await site.fetch("/felt/1/craps")).status == 200
    for token, status in ((own, 200), (other, 403)):
        answer = await site.fetch("/felt/1/session", "POST", json={"token": token}, headers=site.origin)
        assert answer.status == status
