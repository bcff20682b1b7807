"""Which servers a process has. Discord deals them out by ID, so no stored row names a shard."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

MOST_SHARDS = 4_096


@dataclass(frozen=True)
class Shards:
    ids: tuple[int, ...]
    count: int

    @classmethod
    def parse(cls, typed: str | None, count: int) -> "Shards":
        """Read "0-3" or "0,2,4-5", or for None take them all. Raises ValueError."""
        ids: set[int] = set()
        for part in (f"0-{count - 1}" if typed is None else typed).split(","):
            ends = [end.strip() for end in part.split("-")]
            if len(ends) > 2 or not all(end.isascii() and end.isdigit() and len(end) < 9 for end in ends):
                raise ValueError("Name shards as in 0-3 or 0,2,4.")
            if not int(ends[0]) <= int(ends[-1]) < count:
                raise ValueError(f"With a count of {count}, shards go from 0 up to {count - 1}.")
            ids.update(range(int(ends[0]), int(ends[-1]) + 1))
        return cls(tuple(sorted(ids)), count)

    @classmethod
    def of_server(cls, guild_id: int, count: int) -> "Shards":
        return cls(((guild_id >> 22) % count,), count)

    def has(self, guild_id: int) -> bool:
        return (guild_id >> 22) % self.count in self.ids

    @property
    def condition(self) -> str:
        """An SQL condition: the row's server is on one of these shards."""
        return f"(guild_id >> 22) % {self.count} IN ({', '.join(map(str, self.ids))})"

    @property
    def share(self) -> float:
        return len(self.ids) / self.count

    def overlap(self, held: Iterable[tuple[int, int]]) -> tuple[int, int] | None:
        """Return the first (shard, count) pair that may have a server in common with these shards."""
        for shard, count in held:
            step = math.gcd(count, self.count)
            if any((shard - own) % step == 0 for own in self.ids):
                return shard, count
        return None


ALL = Shards((0,), 1)


@dataclass(frozen=True)
class OneServer:
    """What a shell command claims: the shard of this server, under the count that the bot is running with."""

    guild_id: int


Claim = Shards | OneServer
