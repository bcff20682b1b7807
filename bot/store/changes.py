"""What an action, or a batch of them, would write."""

from collections.abc import Iterable
from typing import Protocol

from bot.store.engines.driver import Statement
from bot.store.records import (
    AdminAction,
    BuyIn,
    Entry,
    Erased,
    OpenTable,
    OwnMachine,
    Player,
    Round,
    SavedBets,
    Server,
    TableKey,
)


class LiveRecord(Protocol):
    """A feature's record that stays in memory until it ends, so that an action reads it with no query."""

    @property
    def guild_id(self) -> int: ...

    @property
    def id(self) -> int:
        """A number from `UnitOfWork.next_number`, which no other record of the server has."""

    @property
    def ended_at(self) -> int | None: ...

    def saving(self) -> Iterable[Statement]: ...


class Changes:
    """What an action or a batch will write. Each tuple, as a key or in a list, starts with a server's ID."""

    def __init__(self) -> None:
        self.actions: dict[tuple[int, str], int] = {}
        self.servers: dict[int, Server] = {}
        self.players: dict[tuple[int, int], Player] = {}
        """The changed players, by account."""
        self.members: dict[tuple[int, int], int | None] = {}
        """The accounts, by user ID, that are new or renamed. None unlinks one."""
        self.erased: dict[tuple[int, str], Erased | None] = {}
        self.buy_ins: dict[tuple[TableKey, int], BuyIn | None] = {}
        """What is left of buy-ins, by table and account. None deletes one."""
        self.tables: dict[TableKey, OpenTable | None] = {}
        """The changed tables. None closes one."""
        self.live: dict[tuple[int, int], LiveRecord] = {}
        """The keys are a server's ID and a record's."""
        self.machines: dict[tuple[int, int, str], OwnMachine] = {}
        """The changed machines, by account and game."""
        self.last_results: dict[tuple[TableKey, int], tuple[int, int]] = {}
        """By table and account, the first and last round of a player's latest receipt."""
        self.saved_bets: dict[tuple[int, int, str], tuple[SavedBets, ...]] = {}
        """All the saved bets of each account and game whose list has changed."""
        self.messages: dict[TableKey, int | None] = {}
        self.rounds: dict[tuple[int, int], Round] = {}
        self.admin_actions: dict[tuple[int, int], AdminAction] = {}
        self.notes: dict[str, str] = {}
        self.bands: list[tuple[int, int, int]] = []
        """A band of worth, and how many wallets it gains."""
        self.exposures: list[tuple[int, int, str, int]] = []
        """An account, terms, and the chips to add to what it has staked on them."""
        self.totals: list[tuple[int, str, int, str, int]] = []
        """A kind of daily total, a day, a name and the chips to add, beyond what `entries` add."""
        self.active: list[tuple[int, int, int, int]] = []
        """A day, the day on which a player was last active before it, and 1 for that player."""
        self.entries: list[Entry] = []
        self.statements: list[Statement] = []
        """SQL that is run last. Use it only for rows that no later action in the batch reads."""
        self.purged: list[int] = []
        self.drawn: list[TableKey] = []
        """The table of each value that was drawn, once for each draw."""

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def add(self, later: "Changes") -> None:
        own = vars(self)
        for name, part in vars(later).items():
            if part:
                if type(part) is list:
                    own[name] += part
                else:
                    own[name] |= part
