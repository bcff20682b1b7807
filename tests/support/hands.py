"""Playing blackjack on a Host."""

from bot.core.actions import PlaceBets
from bot.games.blackjack.rules.game import BLACKJACK
from bot.service.commands import Play
from bot.store.records import TableKey

HAND = TableKey(1, 1, "blackjack")
SEED = "4b227777d4dd1fc61c6f884f48641d02b4d121d3fd328cb08b5531fcacdabf8a"
"""With user 1's first two requests as IDs 1 and 2, it deals four different cards that are safe to hit."""


async def deal(host, users=(1,), cards=None):
    """Deal each user a hand for 100: these cards, or else those of SEED."""
    if cards:
        host.results.queue(HAND, *BLACKJACK.read_next(f"cards {cards}"))
    else:
        new_seed, host.results.new_seed = host.results.new_seed, lambda: SEED
    for user in users:
        await host.submit(Play("blackjack", PlaceBets("100", "")), user=user)
    if not cards:
        host.results.new_seed = new_seed
    for user in users:
        await move(host, "deal", user)
    assert host.services.cache.table(HAND).state.awaited


async def move(host, name, user=1):
    return (await host.submit(Play("blackjack", BLACKJACK.moves[name]), user=user)).value
