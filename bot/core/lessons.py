"""What a newcomer to a game is taught."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Lesson:
    name: str
