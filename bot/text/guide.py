"""/help"""

from collections.abc import Sequence

from bot.language import _, listed
from bot.text.machine.panel import OPEN
from bot.text.machine.words import MachineWords
from bot.text.message import GREEN, Button, Card, Message, Style
from bot.text.table.game_words import GameWords

TAUGHT = 2
"""This many games fill a screen. The rest are only named."""


def guide(games: Sequence[GameWords], more: Sequence[Button] = ()) -> Message:
    cards = [Card(title=_(words.title), description=_(words.guide), colour=GREEN) for words in games[:TAUGHT]]
    if others := games[TAUGHT:]:
        ways = listed((f"`/help game:{words.game.name}`" for words in others), "or")
        cards.append(
            Card(title=listed(words.title for words in others), description=f"See {ways}.", colour=GREEN)
        )
    cards[-1].footer = (
        "/bet takes a bet as you would say it, such as 25 on red. "
        "/balance shows your chips, /daily gives more, and /leaderboard ranks them. "
        "They are for play only. See also /shop, /tournament, /give, /verify and /privacy. "
        "Admins: start with /casino setup."
    )
    rows = [_play_button(words) for words in games], more
    return Message("", tuple(cards), rows=rows, private=True)


def _play_button(words: GameWords) -> Button:
    verb = OPEN if isinstance(words, MachineWords) else "stay"
    return Button(f"Play {words.game.name}", (words.game.name, verb), Style.PRIMARY)
