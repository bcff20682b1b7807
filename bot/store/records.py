"""What the store keeps, as values. Fields are named for their columns."""

from enum import StrEnum
from typing import Any, NamedTuple

from bot.core.actions import SavedBet
from bot.core.chips import Reason, Transfer
from bot.core.receipts import Receipt
from bot.core.settings import GuildSettings
from bot.core.table import Table

FORMER_PLAYER = "former player "
"""With a number after it, the code that is an erased player's name. `player_label` translates it."""
LEFT_SERVER = 1
LOST_SEED = ""
"""What stands for a seed that a restore has thrown away, or that another token locked."""


class TableKey(NamedTuple):
    """Where a table stands: a channel has at most one of each game."""

    guild_id: int
    channel_id: int
    game: str


class Server(NamedTuple):
    settings: GuildSettings = GuildSettings()
    serial: int = 0
    """The last number given to an account, table or transfer."""
    rounds: int = 0
    admin_actions: int = 0
    season: int = 1
    bulk_action: int | None = None
    """The admin action that is still going through the wallets."""
    removed_at: int | None = None


API_NAME = "the API"
"""The code in `admin_name` for a transfer by another bot, which has no user ID."""
API_MEMO = "api"
"""The memo of chips that another bot gave or took."""


class Player(NamedTuple):
    """A member's account on one server. An erased one has the user ID 0."""

    account: int
    user_id: int
    name: str
    balance: int = 0
    staked: int = 0
    chip: int = 10
    """What a bet button stakes."""
    coaching: str = "{}"
    """The player's progress in each game's lessons, as JSON."""
    absent: int = 0
    """LEFT_SERVER if they are known to have left, and otherwise 0."""
    wagered: int = 0
    won: int = 0
    net: int = 0
    best_win: int = 0
    longest_hand: int = 0
    gifted: int = 0
    """How much they gave on the day of `gift_at`."""
    daily_at: int | None = None
    """The last second of the day of their latest daily, so that moving the day's start brings no other."""
    rescue_at: int | None = None
    gift_at: int | None = None
    """The last second of the day of their latest gift."""
    banned_at: int | None = None
    excluded_until: int | None = None
    streak: int = 0
    """How many dailies they have taken in a row, up to their latest."""
    badges: str = ""
    """The names of their badges, oldest first, with spaces between."""
    tournament_chip: int = 0
    """What a bet button stakes in a tournament, or 0 if they have not chosen."""
    has_moved: int = 0
    """1 if their wallet has moved since the season began."""
    net_gifts: int = 0
    """What they have received from members less what they have given, since their wallet was replaced."""
    ban_action: int | None = None
    """The admin action of the ban that they are under."""
    active_day: int = 0
    """The latest day on which they were active, as `totals.py` counts days and activity."""

    @property
    def chips(self) -> int:
        """Their balance and their stakes together."""
        return self.balance + self.staked

    @property
    def score(self) -> int:
        """The player's chips less the gifts that they have received, by which the standings rank them."""
        return max(0, self.chips - max(0, self.net_gifts))

    @property
    def worth(self) -> int | None:
        """Their score, or None if the standings leave them out."""
        return self.score if self.has_moved and not self.absent and self.banned_at is None else None


WAITS = ("daily_at", "rescue_at", "gift_at", "gifted", "banned_at", "ban_action", "excluded_until")
"""The fields of a Player that outlast erasure."""


class Erased(NamedTuple):
    """All that stays of an erased player."""

    waits: dict[str, Any]
    after_action: int
    """The server's latest admin action at the time."""


class BuyIn(NamedTuple):
    """What is left of a buy-in whose seat has gone."""

    stack: int
    expires_at: float


class Session(NamedTuple):
    """A member's sign-in to one channel's web felt, or a link that can be traded for a sign-in."""

    guild_id: int
    id: str
    """The SHA-256 of its token."""
    account: int
    channel_id: int
    is_link: int
    expires_at: float


class Drawn(NamedTuple):
    """One value that a seed gave."""

    number: int
    """Which of its seed's draws it was, from 0."""
    inputs: int
    """How many of the round's interactions had come by then."""
    label: str
    queued: bool
    """Whether a script chose it."""


class OpenTable(NamedTuple):
    id: int
    version: int
    deadline: float
    seed: str
    """While this is LOST_SEED, the table lacks its hidden cards and takes no action."""
    inputs: tuple[str, ...]
    state: Table[Any]
    draws: tuple[Drawn, ...] = ()
    """The round's draws so far. They are as secret as the seed until the round ends."""
    damaged: bool = False
    """Whether the stored state cannot be read. `state` is then an empty table, and is never stored."""

    def __repr__(self) -> str:
        """Leave out the seed, which must reach no log."""
        return f"OpenTable(id={self.id}, version={self.version})"


class OwnMachine(NamedTuple):
    """One player's machine, in a game that has no table."""

    id: int
    """The account that its stakes pass through."""
    seed: str
    last_round: int
    """The number of its latest result, or 0."""

    def __repr__(self) -> str:
        """Leave out the seed, which must reach no log."""
        return f"OwnMachine(id={self.id}, last_round={self.last_round})"


class Round(NamedTuple):
    number: int
    at: int
    channel_id: int
    game: str
    rule_set: str
    result: str
    seed: str
    inputs: str
    """The interactions that went into it, with commas between."""
    draw: int
    """The number of its first draw. Only in a play-out is that above 0."""
    queued: int
    """1 if a script chose it."""
    draws: tuple[Drawn, ...]
    receipts: tuple[Receipt, ...] = ()
    tournament: int = 0
    """The ID of the tournament that it was played in, with that tournament's chips, or 0."""

    @property
    def is_proven(self) -> bool:
        """Whether someone acted between its hash and its first draw. A later move proves no earlier card."""
        return bool(self.inputs) and all(drawn.inputs for drawn in self.draws)


class SavedBets(NamedTuple):
    """Bets that a player has kept under a name."""

    id: int
    """Saving again under the name gives a new ID, so a control never stakes other bets than it showed."""
    name: str
    bets: tuple[SavedBet, ...]

    @property
    def total(self) -> int:
        return sum(bet.stake for bet in self.bets)


class FinalSeat(NamedTuple):
    """How a player stood when a game ended."""

    number: int
    account: int
    net: int
    wallet: int


class AdminKind(StrEnum):
    """What an admin action did. The values are stored. A feature may store kinds of its own."""

    SET = "set"
    GIVE = "give"
    TAKE = "take"
    RESET = "reset"
    IMPORT = "import"
    UNDO = "undo"
    SEASON = "season"
    BAN = "ban"
    UNBAN = "unban"
    CLOSE = "close"
    SETTINGS = "settings"
    PAYOUT = "payout"
    GIFTS_BACK = "gifts back"


class AdminAction(NamedTuple):
    number: int
    at: int
    admin_id: int | None
    """A user ID. None for the host in a shell, and 0 once the admin is erased and their name has gone."""
    admin_name: str
    kind: str
    reason: str = ""
    target: int | None = None
    """The account that the action was done to, if it was done to only one."""
    amount: int = 0
    """A number of chips. For an undo, the number of the action that it reverses."""
    detail: str = ""
    """The action's other facts, as JSON. `admin_log.facts_of` reads them."""
    cursor: int | None = None
    wallets: int = 0
    short: int = 0
    """What an undo could not take back."""
    undone: int = 0
    logged: int = 0
    last_account: int | None = None
    """Where a reset of everyone stops: later wallets were opened after it began."""
    spared: int = 0
    """How many wallets an undo left alone, because a later action had replaced them."""
    capped: int = 0
    """What an undo could not give back, because wallets were full."""


class Minted(NamedTuple):
    """What an admin action did to one wallet."""

    transfer_id: int
    account: int
    gain: int
    replaced_by: int | None
    """A later reset, set or import of that wallet, which still stands."""


class Outlay(NamedTuple):
    """A gift or a purchase from a wallet that an undo found short."""

    id: int
    """The transfer that took the chips out of the wallet."""
    account: int
    reason: str
    memo: str
    """The receiver's account, or the role."""
    amount: int
    returned: int
    """How much of a gift has been taken back."""

    @property
    def accounts(self) -> tuple[int, ...]:
        """The spender's account and, for a gift, the receiver's."""
        return (self.account, int(self.memo)) if self.reason == Reason.GIFT else (self.account,)


class Entry(NamedTuple):
    """A numbered line of a server's ledger."""

    guild_id: int
    id: int
    action_id: str
    at: int
    transfer: Transfer
