"""Taps that race each other, and taps on old messages, against the real process."""

import asyncio
from copy import deepcopy

from loopback import payloads
from loopback.server import loopback_discord, until
from tests.support.live import rows


async def test_double_taps_and_stale_buttons_act_once_and_leave_one_refusal(tmp_path):
    database = tmp_path / "data" / "croupier.db"

    async def taps(label, count=2, on=None):
        message = on or await showing(label)
        asked = [await discord.press(1, channel, label, message) for _ in range(count)]
        await asyncio.wait_for(asyncio.gather(*(one.answer for one in asked)), 60)
        return message

    async def showing(label):
        def live():
            shown = ((m, b) for m in channel.messages.values() for b in payloads.components_in(m))
            return [m for m, button in shown if button.get("label") == label and not button.get("disabled")]

        await until(live)
        return deepcopy(live()[-1])

    async def count(table):
        return (await rows(database, f"SELECT COUNT(*) FROM {table}"))[0][0]

    async with loopback_discord(tmp_path) as discord:
        channel = discord.add_channel()
        discord.admins.add(1)
        await discord.start()
        await discord.ask(1, channel, "roulette bet", amount="10", on="red")
        old = await taps("Spin")
        assert await count("rounds") == 1
        await taps("Rebet")
        await taps("Black", on=old)
        assert await rows(database, "SELECT staked FROM wallets") == [(10,)]

        await discord.ask(1, channel, "craps bet", amount="10", on="field")
        await taps("Roll", count=3)
        assert await count("rounds") == 2

        await discord.ask(1, channel, "slots spin", amount="1")
        await taps("Spin again")
        assert await count("rounds") == 4

        question = await discord.slash(1, channel, "casino reset")
        await question.answer
        await taps("Reset everyone", on=deepcopy(question.reply))
        assert await count("admin_actions") == 1
