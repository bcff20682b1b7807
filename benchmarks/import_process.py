"""`croupier import` under the limits of an upload. It ends by printing its peak memory in KB."""

from pathlib import Path
from unittest.mock import patch

from bot.cli import main
from bot.features.imports.readers.limits import IN_DISCORD

if __name__ == "__main__":
    try:
        with patch("bot.cli.data.IN_SHELL", IN_DISCORD):
            main()
    finally:
        # Not ru_maxrss, which starts from the parent's memory.
        print(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
