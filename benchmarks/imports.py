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
        clean, file = Path(folder, "clean"), Path(folder, "file")
        clean.write_text(HEADER + csv_of(3), "utf-8")
        seconds, megabytes = _cost(clean, refused=False)
        yield Figure("Reading three rows", f"{seconds:.2f} s and {megabytes:.0f} MB")
        for name, make in (ORDINARY | HOSTILE).items():
            file.write_bytes(content_of(make))
            runs = [_ratios(file, clean, refused=name in HOSTILE) for _ in range(_RUNS)]
            slower, larger = map(statistics.median, zip(*runs, strict=True))
            measured = f"{slower:.2f}x the time and {larger:.2f}x the memory"
            if name in HOSTILE:
                yield Figure(f"Refusing {name}", measured, "3x and 2x or less", slower <= 3 and larger <= 2)
            else:
                yield Figure(f"Reading {name}", measured)


def _ratios(file: Path, baseline: Path, *, refused: bool) -> tuple[float, float]:
    base_seconds, base_megabytes = _cost(baseline, refused=False)
    seconds, megabytes = _cost(file, refused=refused)
    return seconds / base_seconds, megabytes / base_megabytes


def _cost(file: Path, *, refused: bool) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    command = [sys.executable, "-m", "benchmarks.import_process", "import", str(file), "--guild", str(GUILD)]
    started = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, check=False)  # noqa: S603
    seconds = time.perf_counter() - started
    assert done.returncode == refused, done.stdout + done.stderr
    assert "Traceback" not in done.stderr, done.stderr
    return seconds, int(done.stdout.split()[-1]) / 1024
