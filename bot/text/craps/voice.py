"""The stickman's voice: calls for the table, and coaching for newcomers."""

from bot.text.craps.calls import headline
from bot.text.craps.coaching import coach

__all__ = ["coach", "headline"]
