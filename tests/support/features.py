"""The installed features, with stand-ins for what they need from Discord."""

from functools import partial

from bot.features.shop.feature import Shop
from bot.installed import feature_makers


def features_with(roles):
    return [partial(Shop, roles=roles) if make is Shop else make for make in feature_makers()]
