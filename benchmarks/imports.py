"""A whole process that refuses a hostile upload, against one that reads a clean file of three rows."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure
from benchmarks.import_files import GUILD, HEADER, HOSTILE, ORDINARY, content_of, csv_of

_RUNS = 3


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "file")
        file.write_text(HEADER + csv_of(3), "utf-8")
        base_seconds, base_megabytes = _cost(file, refused=False)
        yield Figure("Reading three rows", f"{base_seconds:.2f} s and {base_megabytes:.0f} MB")
        for name, make in (ORDINARY | HOSTILE).items():
            file.write_bytes(content_of(make))
            seconds, megabytes = _cost(file, refused=name in HOSTILE)
            slower, larger = seconds / base_seconds, megabytes / base_megabytes
            measured = f"{slower:.2f}x the time and {larger:.2f}x the memory"
            if name in HOSTILE:
                yield Figure(f"Refusing {name}", measured, "3x and 2x or less", slower <= 3 and larger <= 2)
            else:
                yield Figure(f"Reading {name}", measured)


def _cost(file: Path, *, refused: bool) -> tuple[float, float]:
    """The median of the seconds, and of the peak megabytes."""
    seconds, megabytes = zip(*(_run(file, refused=refused) for _ in range(_RUNS)), strict=True)
    return statistics.median(seconds), statistics.median(megabytes)


def _run(file: Path, *, refused: bool) -> tuple[float, float]:
    command = [sys.executable, "-m", "benchmarks.import_process", "import", str(file), "--guild", str(GUILD)]
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: S603
    seconds = time.perf_counter() - started
    assert done.returncode == refused, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return seconds, int(done.stdout.split()[-1]) / 1024
