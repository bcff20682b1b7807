"""The words of the badges that a tournament awards."""

from bot.features.tournaments.rules import CHAMPION, ON_THE_PODIUM
from bot.language import N_
from bot.text.badges import Badge

BADGES = {
    CHAMPION: Badge("🏆", N_("Champion"), N_("for winning a tournament")),
    ON_THE_PODIUM: Badge("🎖️", N_("Podium"), N_("for second or third place in a tournament")),
}
