"""Running any `croupier` command as a process of its own, on the loopback Discord."""

import asyncio
import os
import sys
from pathlib import Path

from loopback.server import Bot

ROOT = Path(__file__).parents[2]


async def launch(server, *command, **settings):
    """`command` starts with a module or a file. No setting is given unless it is named."""
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("CROUPIER_", "DISCORD_"))}
    environment = inherited | {"PYTHONPATH": str(ROOT)} | settings
    log_file = server.folder / f"shell-{len(server.bots)}.log"
    arguments = (sys.executable, "-m", "loopback.launcher", server.url, *command)
    with log_file.open("wb") as log:
        process = await asyncio.create_subprocess_exec(
            *arguments, cwd=server.folder, env=environment, stdout=log, stderr=log
        )
    server.bots.append(Bot(process, log_file))
    return server.bots[-1]
