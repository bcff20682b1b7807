"""/help"""

from collections.abc import Sequence

import discord

from bot.ui.controls import Button
from bot.ui.notes import GREEN, Note
from bot.ui.views.base import GameView


def guide(views: Sequence[GameView]) -> Note:
    embeds = tuple(discord.Embed(title=view.title, description=view.guide, colour=GREEN) for view in views)
    embeds[-1].set_footer(
        text="/balance shows your chips, /daily gives more, and /leaderboard ranks them. "
        "See also /give, /verify and /privacy. "
        "They are for play only."
    )
    buttons = [
        Button(f"Play {view.game.name}", (view.game.name, "stay"), discord.ButtonStyle.primary)
        for view in views
    ]
    return Note("", embeds, rows=(buttons,), private=True)
