"""What an admin is asked before a season ends, and told after it."""

from bot.features.admin.words.actions import answer
from bot.features.admin.words.questions import Question
from bot.features.economy.commands import SeasonEnded
from bot.features.economy.words.standings import leaders
from bot.language import _
from bot.text.formatting import ChipName
from bot.text.message import Message
from bot.text.refusals import Phrasebook

UNCHECKED = "unchecked"


def question() -> Question:
    text = _(
        "This ends the season: the tables close and return their stakes, any tournament is cancelled, "
        "the standings are archived, and **every** wallet starts afresh. It cannot be undone."
    )
    return Question("season", text, {_("Start new season"): ""})


def season_again(why: str) -> Question:
    return Question("season", why, {_("Try again"): "", _("Start anyway"): UNCHECKED})


def season_ended(ended: SeasonEnded, chips: ChipName, phrasebook: Phrasebook) -> Message:
    if ended.standings is None:
        return answer(ended.acted, chips, phrasebook=phrasebook)
    winners = leaders(ended.standings, chips, sum(rank <= 3 for rank, _standing in ended.standings.rows))
    return answer(ended.acted, chips, _("**The winners:**"), *winners, phrasebook=phrasebook)
