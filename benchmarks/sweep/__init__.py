"""Every action through every interface, at two sizes: its time, its memory, and how long others wait."""

from benchmarks.sweep.report import measure

__all__ = ["measure"]
