"""How much of everything a sweep has, and who is who in it."""

from dataclasses import dataclass

from bot.core.table import MOST_SEATS

SERVER, BYSTANDERS_SERVER = 1, 2
GUILD = SERVER << 22
"""The ID of the server on which every action is taken."""
ADMIN, VETERAN, BYSTANDER = 1, 2, 3
"""The admin owns the server, the veteran has the long ledger, and the bystander bets on another server."""
NEWCOMER = -1
"""Stands for a new user at each try, for what nobody can do twice."""
FIRST_PLAYER = 10**17
"""The players' IDs count up from this, and are as long as Discord's."""
CHIPS = 1_000_000


@dataclass(frozen=True)
class Size:
    """1 is a usual server. Each seat of a full table has 40 bets at every size."""

    scale: float

    def of(self, usual: int) -> int:
        return max(1, round(usual * self.scale))

    @property
    def players(self) -> range:
        """Those who fill a table, open its felts and enter a tournament."""
        return range(FIRST_PLAYER, FIRST_PLAYER + max(4, min(self.of(20), MOST_SEATS)))

    @property
    def wallets(self) -> range:
        return range(FIRST_PLAYER, FIRST_PLAYER + self.of(1_000))

    @property
    def early_wallets(self) -> range:
        """Those that were reset before the API's payments."""
        return self.wallets[: self.of(25)]

    @property
    def payments(self) -> int:
        return 2 * self.of(5_000)

    @property
    def veterans_transfers(self) -> int:
        return 2 * self.of(10_000)

    @property
    def other_servers(self) -> range:
        """Each has a few wallets and an open table."""
        return range(BYSTANDERS_SERVER + 1, BYSTANDERS_SERVER + 1 + self.of(20))
