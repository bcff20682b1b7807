"""Describing what a host watches, as plain data: /healthz, /metrics and the JSON log."""

import asyncio
import json

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.released.adapter import free_port, loopback_discord, until


async def monitoring(folder):
    """Runs `croupier run` on the loopback Discord, where it plays and then loses the gateway."""
    port = free_port()
    async with loopback_discord(folder) as server:
        channel = server.add_channel()
        bot = await server.start(CROUPIER_HEALTH_PORT=str(port), CROUPIER_LOG_FORMAT="json")
        await server.ask(1, channel, "daily")
        await server.ask(1, channel, "roulette spin")
        await until(lambda: bot.log.count('"verdict"') == 2)
        async with asyncio.timeout(60):
            while (health := await _get(port, "/healthz"))[0] != 200:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        _, metrics = await _get(port, "/metrics")
        await server.gateway.go_down()
        await until(lambda: "Traceback" in bot.log)
        await bot.stop()
    lines = [json.loads(line) for line in bot.log.splitlines()]
    return {
        "healthz": json.loads(health[1]),
        "metrics": _metrics(metrics),
        "log": {
            "every line": sorted(set.intersection(*map(set, lines))),
            "an action": sorted(next(line for line in lines if "verdict" in line)),
            "an error": sorted(next(line for line in lines if "Traceback" in str(line))),
        },
    }


async def _get(port, path):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}{path}") as response:
        return response.status, await response.text()


def _metrics(text):
    """The values of each sample's labels. A histogram's buckets are tuning, and are left out."""
    found = {}
    for family in text_string_to_metric_families(text):
        for sample in family.samples:
            if sample.name.startswith("croupier_") and not sample.name.endswith("_created"):
                labels = found.setdefault(sample.name, {"type": family.type, "labels": {}})["labels"]
                for label, value in sample.labels.items():
                    labels[label] = [] if label == "le" else sorted({*labels.get(label, ()), value})
    return found
