"""All that concerns the HTTP API: what an admin asks about its key, and what the key's holder may ask."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bot.core.refusal import Refusal
from bot.core.settings import GuildSettings
from bot.features.economy.queries import Standing
from bot.service.access import check_may_manage_key
from bot.service.events import AdminActed
from bot.service.requests import Actor, AdminCommand, CasinoCommand, R
from bot.store.records import AdminKind, Player

LARGEST_PAGE = 100


@dataclass(frozen=True)
class NewApiKey:
    acted: AdminActed
    key: str = field(repr=False)


class RankedWallet(NamedTuple):
    player: Player
    """If the user has no wallet, this is the one that they would get, with the account number 0."""
    rank: int | None


class Ranking(NamedTuple):
    players: int
    """How many players are on the whole leaderboard."""
    rows: list[tuple[int, Standing]]


class Transferred(NamedTuple):
    action: int
    balance: int


@dataclass(frozen=True)
class KeyCommand(AdminCommand[R]):
    def check_manager(self, manager: Actor, settings: GuildSettings) -> None:
        check_may_manage_key(manager)


@dataclass(frozen=True)
class MakeApiKey(KeyCommand[NewApiKey]):
    """Make a new key. Any earlier key stops working."""


@dataclass(frozen=True)
class RevokeApiKey(KeyCommand[AdminActed]):
    pass


@dataclass(frozen=True)
class ApiCommand(CasinoCommand[R]):
    """A request to the API. It needs the actor that `ApiKeys.admit` gives."""

    def check_actor(self, actor: Actor) -> None:
        if not actor.api_key:
            raise Refusal("bad_api_key")


@dataclass(frozen=True)
class ReadWallet(ApiCommand[RankedWallet]):
    user_id: int


@dataclass(frozen=True)
class ReadRanking(ApiCommand[Ranking]):
    skip: int
    count: int


@dataclass(frozen=True)
class TransferChips(ApiCommand[Transferred]):
    """Give or take chips. A repeat with the same idempotency key moves nothing, and gets the same answer."""

    kind: Literal[AdminKind.GIVE, AdminKind.TAKE]
    user_id: int
    chips: int
    idempotency_key: str
