"""/help"""

from collections.abc import Sequence

from bot.core.settings import GuildSettings
from bot.language import _, game_label, listed
from bot.text.machine.words import OPEN, MachineWords
from bot.text.message import GREEN, Button, Card, Message, Style
from bot.text.table.game_words import GameWords

TAUGHT = 2
"""This many games fill a screen. The rest are only introduced."""
_EXPLAINED = ("help", "bet", "balance", "daily", "leaderboard", "casino")


def guide(
    games: Sequence[GameWords], settings: GuildSettings, commands: Sequence[str], more: Sequence[Button] = ()
) -> Message:
    """Teach those of the games that are on, and name the other `commands` that are installed."""
    on = [words for words in games if settings.offers(words.game.name)]
    cards = [Card(title=_(words.title), description=_(words.guide), colour=GREEN) for words in on[:TAUGHT]]
    cards += map(_introduction, on[TAUGHT:])
    cards = cards or [Card(description=_("Every game is turned off on this server."), colour=GREEN)]
    others = listed(f"/{name}" for name in commands if name not in _EXPLAINED)
    footer = [
        # The example may be of a game that is off.
        _("/bet takes a bet as you would say it, such as 25 on red.")
        if len(on) == len(games)
        else _("/bet takes a bet as you would say it."),
        _("/balance shows your chips, /daily gives more, and /leaderboard ranks them.")
        if settings.daily_chips
        else _("/balance shows your chips, and /leaderboard ranks them."),
        _("They are for play only. See also {commands}. Admins: start with /casino setup.", commands=others),
    ]
    cards[-1].footer = " ".join(footer)
    rows = [_play_button(words) for words in on], more
    return Message("", tuple(cards), rows=rows, private=True)


def _introduction(words: GameWords) -> Card:
    more = _("`/help game:{game}` teaches it.", game=words.game.name)
    return Card(title=_(words.title), description=f"{_(words.guide).splitlines()[0]} {more}", colour=GREEN)


def _play_button(words: GameWords) -> Button:
    verb = OPEN if isinstance(words, MachineWords) else "stay"
    return Button(_("Play {game}", game=game_label(words.game.name)), (words.game.name, verb), Style.PRIMARY)
