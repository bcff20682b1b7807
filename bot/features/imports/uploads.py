"""Reading the files that an admin gives, in a worker process."""

from collections.abc import Sequence
from functools import partial

from bot.core.refusal import Refusal
from bot.features.imports.readers.limits import Limits
from bot.features.imports.readers.opening import File
from bot.features.imports.readers.rows import Sheet
from bot.service.workers.priority_queue import Priority
from bot.service.workers.worker import Worker


async def read_in_worker(
    worker: Worker, files: Sequence[File], guild_id: int, limits: Limits, columns: Sequence[str]
) -> Sheet:
    """Read files as one import, in a process that is killed if they take too much memory or time."""
    memory = limits.memory_for(sum(len(content) for _, content in files))
    try:
        return await worker.submit(partial(_read, files, guild_id, limits, columns), Priority.NORMAL, memory)
    except Refusal as refusal:
        if refusal.code == "job_too_large":
            raise Refusal("import.too_much_memory", way_out=limits.way_out) from None
        raise


def _read(files: Sequence[File], guild_id: int, limits: Limits, columns: Sequence[str]) -> Sheet:
    from bot.features.imports.readers.reading import read_sheet  # noqa: PLC0415 - only a worker should load calamine

    return read_sheet(files, guild_id, limits, columns)
