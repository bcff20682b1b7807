"""What a newcomer to roulette is taught, and when."""

from bot.core.lessons import Lesson

LESSONS: tuple[Lesson, ...] = ()
