"""What a host may not do, and whether the organiser of a series may still run it."""

from bot.core.chips import HIGHEST_MAX_BET
from bot.core.parsing.durations import DAY
from bot.core.refusal import Refusal
from bot.core.settings import HOST_ROLE, GuildSettings, Setting, Takes
from bot.features.tournaments.events import Milestone
from bot.features.tournaments.queries import Tournament
from bot.language import N_
from bot.service.access import check_allowed, is_admin
from bot.service.requests import Actor
from bot.service.rights import check_admin
from bot.service.wallets.sessions import Visit
from bot.store.unit_of_work import UnitOfWork

HOST_PRIZE = Setting(
    "host_prize",
    Takes.CHIPS,
    1_000,
    bounds=(0, HIGHEST_MAX_BET),
    group=HOST_ROLE.group,
    label=N_("A host's largest prize"),
    help=N_("The most that a host may add to a tournament's pot."),
)


class Organisers:
    """Finds a series' organiser on Discord. This one, which a shell command has, reaches no server."""

    async def find(self, night: Tournament) -> Visit | None:
        """Return the organiser with the roles that they have now, and the night's channel.

        Returns None if either has gone, and raises a Refusal if Discord does not say.
        """
        raise Refusal("discord_unreachable")


def check_prize(settings: GuildSettings, actor: Actor, prize: int) -> None:
    if prize > settings[HOST_PRIZE] and not is_admin(actor, settings):
        raise Refusal("prize_too_large", most=settings[HOST_PRIZE])


def check_entrant(settings: GuildSettings, actor: Actor, tournament: Tournament) -> None:
    if tournament.prize and tournament.organiser == actor.member.user_id and not is_admin(actor, settings):
        raise Refusal("host_added_prize")


def check_early_start(unit: UnitOfWork, actor: Actor, night: Tournament, *, is_entrant: bool) -> None:
    """Keep a host from minting a series' prizes all at once, or from shutting others out of an admin's."""
    if is_admin(actor, unit.settings):
        return
    if night.prize > unit.settings[HOST_PRIZE] and (is_entrant or night.starts_at):
        raise Refusal("prize_needs_admin", most=unit.settings[HOST_PRIZE])
    earliest = (night.starts_at or 0) - night.repeat_days * DAY
    if night.repeat_days and night.prize and unit.now < earliest:
        raise Refusal("night_too_early", at=earliest)


async def objection_to(unit: UnitOfWork, night: Tournament, visit: Visit | None) -> Milestone | None:
    """Return why the organiser could not create this night now, if they could not."""
    if visit is None:
        return Milestone.NO_ORGANISER
    try:
        await check_admin(unit, visit.actor, or_host=True)
        check_prize(unit.settings, visit.actor, night.prize)
        check_allowed(unit.settings, visit.channel)
    except Refusal as refusal:
        return Milestone.WRONG_CHANNEL if refusal.code == "wrong_channel" else Milestone.NO_ORGANISER
    return None
