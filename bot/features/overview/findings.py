"""What deserves an admin's look among a period's gifts and grants."""

from collections import Counter, defaultdict

from bot.features.overview import queries
from bot.features.overview.commands import Fed, LargeGrant
from bot.service.admin_log import facts_of
from bot.store.reader import Reader
from bot.store.records import AdminKind
from bot.store.totals import day_of

FEWEST_FEEDERS = 2
LARGE_GRANT = 10
"""How many usual wallets a member's grants must come to."""
_ACTIONS_READ = 500
_MOST_GRANTS = 10


async def fed_members(reader: Reader, guild_id: int, period: range, least: int) -> list[Fed]:
    """Find the members who got at least `least` chips from several accounts that hardly play."""
    fed = [
        Fed(receiver, [giver for giver in givers if giver.hardly_plays])
        for receiver, givers in await queries.who_feeds_whom(reader.driver, guild_id, period)
    ]
    found = [one for one in fed if len(one.givers) >= FEWEST_FEEDERS and one.chips >= least]
    return sorted(found, key=lambda one: -one.chips)


async def large_grants(reader: Reader, guild_id: int, period: range, usual: int) -> list[LargeGrant]:
    """Find the members to whom the latest admin actions added many times a usual wallet."""
    added: Counter[int] = Counter()
    numbers = defaultdict(list)
    for action in reversed(await reader.latest_actions(guild_id, _ACTIONS_READ, by_the_api=False)):
        if action.target and not action.undone and day_of(action.at) in period:
            was = facts_of(action).get("was", 0) if action.kind == AdminKind.SET else 0
            if action.kind in (AdminKind.GIVE, AdminKind.SET) and action.amount > was:
                added[action.target] += action.amount - was
                numbers[action.target].append(action.number)
            elif action.kind in (AdminKind.TAKE, AdminKind.SET):
                added[action.target] = max(0, added[action.target] - abs(action.amount - was))
            elif action.kind == AdminKind.RESET:
                added[action.target], numbers[action.target] = 0, []
    large = [account for account, chips in added.most_common(_MOST_GRANTS) if chips >= LARGE_GRANT * usual]
    receivers = await queries.accounts(reader.driver, guild_id, large)
    return [LargeGrant(receivers[account], added[account], numbers[account], usual) for account in large]
