"""Check that all that is locked installs from wheels, on every platform and every allowed Python.

Run it with `uv run python -m scripts.check_wheels`. It reads only the lock, so it downloads nothing.
"""

import itertools
import subprocess
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from packaging.specifiers import SpecifierSet

ROOT = Path(__file__).parent.parent
PLATFORMS = (
    # glibc 2.28 is that of Debian 10 and RHEL 8. Its wheels also run on every later one.
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
)


def allowed_pythons() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    allowed = SpecifierSet(project["requires-python"])
    if "3.99" in allowed:
        sys.exit("requires-python needs an upper bound, or uv will pick a Python that has no wheels yet.")
    return list(allowed.filter(f"3.{minor}" for minor in range(99)))


def uv(*arguments: str | Path) -> str | None:
    """Run uv, and return its error message if it fails."""
    command = ["uv", "--quiet", "--preview-features", "pylock", *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)  # noqa: S603
    return (done.stderr.strip() or "uv failed") if done.returncode else None


def main() -> None:
    pythons, failed = allowed_pythons(), False
    with TemporaryDirectory() as folder:
        # The dev group is in by default. `uv sync` would do, but it needs each Python to be installed.
        lock = Path(folder, "pylock.toml")
        if error := uv("export", "--locked", "--all-extras", "--no-emit-project", "--output-file", lock):
            sys.exit(error)
        install = ("pip", "install", "--dry-run", "--offline", "--no-build", "--target", folder, "-r", lock)
        for python, platform in itertools.product(pythons, PLATFORMS):
            if error := uv(*install, "--python-version", python, "--python-platform", platform):
                sys.stderr.write(f"Python {python} on {platform}: {error}\n")
                failed = True
    if failed:
        sys.exit("Lock a version that has these wheels, or narrow requires-python in pyproject.toml.")
    sys.stdout.write(
        f"Python {', '.join(pythons)}: every package has wheels for {len(PLATFORMS)} platforms.\n"
    )


if __name__ == "__main__":
    main()
