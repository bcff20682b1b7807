"""The installed features, with stand-ins for what they need from Discord."""

from functools import partial

from bot.core.refusal import Refusal
from bot.features.shop.feature import Shop
from bot.features.tournaments.feature import Tournaments
from bot.features.tournaments.hosts import Organisers
from bot.installed import feature_makers
from bot.service.requests import Actor, Channel, Member
from bot.service.wallets.sessions import Visit


class KnownOrganisers(Organisers):
    """Everyone has Manage Server, unless a test gives them roles instead, or None for having left."""

    def __init__(self):
        self.roles, self.is_silent = {}, False

    async def find(self, night):
        if self.is_silent:
            raise Refusal("discord_unreachable")
        if (roles := self.roles.get(night.organiser, ())) is None:
            return None
        actor = Actor(Member(night.organiser, ""), frozenset(roles), night.organiser not in self.roles)
        return Visit(actor, Channel(night.guild_id, night.channel_id))


def features_with(roles, organisers=None):
    needs = {Shop: {"roles": roles}, Tournaments: {"organisers": organisers or KnownOrganisers()}}
    return [partial(make, **needs.get(make, {})) for make in feature_makers()]
