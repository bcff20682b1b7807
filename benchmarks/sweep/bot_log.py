"""How actions ended, by the bot's JSON log. Nothing in a reply tells a refusal from an answer."""

import asyncio
import json
from contextlib import suppress
from typing import TextIO


class BotLog:
    def __init__(self, file: TextIO) -> None:
        self._file, self._unfinished = file, ""
        self.awaited = 0
        """How many commands and presses have been sent and are not logged yet."""

    async def faults(self) -> list[str]:
        """Wait for every action's record. Return the refusals and errors since the last call."""
        faults = self._read()
        with suppress(TimeoutError):
            async with asyncio.timeout(10):
                while self.awaited > 0:
                    await asyncio.sleep(0.002)
                    faults += self._read()
        unlogged, self.awaited = self.awaited, 0
        return faults + [f"{unlogged} actions were never logged"] * (unlogged > 0)

    def _read(self) -> list[str]:
        *lines, self._unfinished = (self._unfinished + self._file.read()).split("\n")
        records = [json.loads(line) for line in lines if line.startswith("{")]
        self.awaited -= sum("verdict" in record for record in records)
        return [
            f"{record['message']} {record.get('exception', '')}".strip()
            for record in records
            if record.get("verdict", "done") != "done" or record["level"] in ("ERROR", "CRITICAL")
        ]
