"""What a newcomer to craps is taught, and when."""

from bot.core.lessons import Lesson

LESSONS: tuple[Lesson, ...] = ()
