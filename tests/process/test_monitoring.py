import asyncio
import json
import resource
import sys

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from loopback.postgres import free_port
from loopback.server import loopback_discord, until
from tests.support.live import prepare


async def get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


async def until_health(port, status, **parts):
    async with asyncio.timeout(30):
        while await get(port, "/healthz") != (status, json.dumps(parts)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)


@pytest.mark.skipif(sys.platform != "linux", reason="This uses Linux's prlimit")
@pytest.mark.parametrize("options", [(), ("--shards", "1", "--shard-count", "2")], ids=["whole", "a shard"])
async def test_health_metrics_and_json_logs_tell_what_happens(tmp_path, options):
    port = free_port()
    async with loopback_discord(tmp_path) as discord:
        channel = discord.add_channel()
        await prepare(tmp_path / "data" / "croupier.db", [channel])
        bot = await discord.start(*options, CROUPIER_HEALTH_PORT=str(port), CROUPIER_LOG_FORMAT="json")
        for on in ("red", "black", "purple"):
            await discord.ask(1, channel, "roulette bet", amount="1", on=on)
        await until_health(port, 200, gateway=True, store=True)
        await until(lambda: any("Result #1" in text for text in channel.texts()))
        families = text_string_to_metric_families((await get(port, "/metrics"))[1])
        seen = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
        assert seen["croupier_actions_total", "/roulette bet", "done"] == 2
        assert seen["croupier_refusals_total", "rules"] == seen["croupier_open_tables",] == 1
        assert (seen["croupier_answer_seconds_count",], seen["croupier_timer_lag_seconds_count",]) == (3, 1)
        assert seen["croupier_commit_seconds_count",] >= 4

        room = (tmp_path / "data" / "croupier.db-wal").stat().st_size
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        await until_health(port, 503, gateway=True, store=False)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await discord.gateway.go_down()
        await until_health(port, 503, gateway=False, store=True)
        assert await bot.stop() == 0
    lines = [json.loads(line) for line in bot.log.splitlines()]
    assert [line["verdict"] for line in lines if "verdict" in line] == ["done", "done", "refused"]
