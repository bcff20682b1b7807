"""/help"""

from collections.abc import Collection

from bot.text.message import GREEN, Button, Card, Message, Style
from bot.text.table.game_words import GameWords


def guide(games: Collection[GameWords]) -> Message:
    cards = tuple(Card(title=words.title, description=words.guide, colour=GREEN) for words in games)
    cards[-1].footer = (
        "/bet takes a bet as you would say it, such as 25 on red. "
        "/balance shows your chips, /daily gives more, and /leaderboard ranks them. "
        "See also /give, /verify and /privacy. They are for play only."
    )
    buttons = [Button(f"Play {words.game.name}", (words.game.name, "stay"), Style.PRIMARY) for words in games]
    return Message("", cards, rows=(buttons,), private=True)
