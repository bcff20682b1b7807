"""/help"""

from collections.abc import Collection

from bot.text.machine.panel import OPEN
from bot.text.machine.words import MachineWords
from bot.text.message import GREEN, Button, Card, Message, Style
from bot.text.table.game_words import GameWords


def guide(games: Collection[GameWords]) -> Message:
    cards = tuple(Card(title=words.title, description=words.guide, colour=GREEN) for words in games)
    cards[-1].footer = (
        "/bet takes a bet as you would say it, such as 25 on red. "
        "/balance shows your chips, /daily gives more, and /leaderboard ranks them. "
        "See also /give, /verify and /privacy. They are for play only."
    )
    return Message("", cards, rows=([_play_button(words) for words in games],), private=True)


def _play_button(words: GameWords) -> Button:
    verb = OPEN if isinstance(words, MachineWords) else "stay"
    return Button(f"Play {words.game.name}", (words.game.name, verb), Style.PRIMARY)
