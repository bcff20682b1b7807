"""Running `croupier` as a host would in a shell."""

import asyncio
import sys
from tempfile import TemporaryFile

from benchmarks.sweep.recipe import NotMeasured
from loopback.server import Discord, environment, megabytes_of

_TALK_TO_DISCORD = ("doctor", "run")


async def croupier(discord: Discord, database: str, *arguments: str) -> float:
    """Run a command to its end in the bot's folder, and return its peak memory in megabytes."""
    settings, module = environment({"CROUPIER_DATABASE": database}), ["bot"]
    if arguments[0] in _TALK_TO_DISCORD:
        module = ["loopback.launcher", discord.url, "bot"]
    else:
        # The launcher would add discord.py's import to the time. With no token, nothing can log in.
        del settings["DISCORD_TOKEN"]
    with TemporaryFile() as output:
        process = await asyncio.create_subprocess_exec(
            sys.executable,
            "-m",
            *module,
            *arguments,
            cwd=discord.folder,
            env=settings,
            stdout=output,
            stderr=output,
        )
        peak, ended = 0.0, asyncio.create_task(process.wait())
        try:
            while not ended.done():
                peak = max(peak, megabytes_of(process.pid, "VmHWM"))
                await asyncio.wait([ended], timeout=0.02)
        finally:
            if process.returncode is None:
                process.kill()
        if process.returncode:
            output.seek(0)
            raise NotMeasured(output.read().decode()[-500:])
    return peak
