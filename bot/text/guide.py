"""/help"""

from collections.abc import Sequence

from bot.language import _, game_label, listed
from bot.text.machine.words import OPEN, MachineWords
from bot.text.message import GREEN, Button, Card, Message, Style
from bot.text.table.game_words import GameWords

TAUGHT = 2
"""This many games fill a screen. The rest are only introduced."""
_EXPLAINED = ("help", "bet", "balance", "daily", "leaderboard", "casino")


def guide(games: Sequence[GameWords], commands: Sequence[str], more: Sequence[Button] = ()) -> Message:
    """Teach the games, and name the other `commands` that are installed."""
    cards = [Card(title=_(words.title), description=_(words.guide), colour=GREEN) for words in games[:TAUGHT]]
    cards += map(_introduction, games[TAUGHT:])
    cards[-1].footer = _(
        "/bet takes a bet as you would say it, such as 25 on red. "
        "/balance shows your chips, /daily gives more, and /leaderboard ranks them. "
        "They are for play only. See also {commands}. "
        "Admins: start with /casino setup.",
        commands=listed(f"/{name}" for name in commands if name not in _EXPLAINED),
    )
    rows = [_play_button(words) for words in games], more
    return Message("", tuple(cards), rows=rows, private=True)


def _introduction(words: GameWords) -> Card:
    more = _("`/help game:{game}` teaches it.", game=words.game.name)
    return Card(title=_(words.title), description=f"{_(words.guide).splitlines()[0]} {more}", colour=GREEN)


def _play_button(words: GameWords) -> Button:
    verb = OPEN if isinstance(words, MachineWords) else "stay"
    return Button(_("Play {game}", game=game_label(words.game.name)), (words.game.name, verb), Style.PRIMARY)
