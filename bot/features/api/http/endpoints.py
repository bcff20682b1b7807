"""The API's endpoints: the models of each, and how it turns them into a command and back."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

from pydantic import BaseModel

from bot.features.api.commands import ApiCommand, ReadRanking, ReadWallet, TransferChips
from bot.features.api.http import BASE_PATH, models
from bot.service.requests import R
from bot.store.records import AdminKind

Part = Literal["query", "header", "body"]


class Submit(Protocol):
    async def __call__(self, command: ApiCommand[R], reason: str = "") -> R:
        """Ask the casino, as the key's holder. Raises a Refusal."""


@dataclass(frozen=True, kw_only=True)
class Endpoint:
    method: Literal["GET", "POST"]
    route: str
    summary: str
    handler: Callable[..., Awaitable[BaseModel]]
    """The handler takes a Submit and the path, and each other part of the request by name."""
    path: type[models.GuildPath]
    parts: dict[Part, type[BaseModel]] = field(default_factory=dict)
    answer: type[BaseModel]


async def get_user(submit: Submit, path: models.UserPath) -> models.User:
    player, rank = await submit(ReadWallet(int(path.user)))
    return models.User(
        user_id=path.user,
        name=player.name if player.account else None,
        has_wallet=bool(player.account),
        balance=player.balance,
        staked=player.staked,
        score=player.score,
        rank=rank,
    )


async def get_leaderboard(
    submit: Submit, _path: models.GuildPath, query: models.PageQuery
) -> models.Leaderboard:
    players, rows = await submit(ReadRanking(skip=(query.page - 1) * query.per_page, count=query.per_page))
    entries = [
        models.Leader(
            rank=rank,
            user_id=str(one.user_id),
            name=one.name,
            balance=one.balance,
            staked=one.staked,
            score=score,
        )
        for rank, (score, _, one) in rows
    ]
    pages = max(1, -(-players // query.per_page))
    return models.Leaderboard(page=query.page, pages=pages, players=players, entries=entries)


async def create_transfer(
    submit: Submit, path: models.UserPath, header: models.TransferHeaders, body: models.NewTransfer
) -> models.Transfer:
    command = TransferChips(
        kind=AdminKind.GIVE if body.amount > 0 else AdminKind.TAKE,
        user_id=int(path.user),
        chips=abs(body.amount),
        idempotency_key=header.idempotency_key,
    )
    made = await submit(command, body.reason)
    return models.Transfer(action=made.action, user_id=path.user, amount=body.amount, balance=made.balance)


ENDPOINTS = (
    Endpoint(
        method="GET",
        route=f"{BASE_PATH}/guilds/{{guild}}/users/{{user}}",
        summary="A member's wallet and rank",
        handler=get_user,
        path=models.UserPath,
        answer=models.User,
    ),
    Endpoint(
        method="GET",
        route=f"{BASE_PATH}/guilds/{{guild}}/leaderboard",
        summary="A page of this season's leaderboard",
        handler=get_leaderboard,
        path=models.GuildPath,
        parts={"query": models.PageQuery},
        answer=models.Leaderboard,
    ),
    Endpoint(
        method="POST",
        route=f"{BASE_PATH}/guilds/{{guild}}/users/{{user}}/transfers",
        summary="Give chips to a member, or take some",
        handler=create_transfer,
        path=models.UserPath,
        parts={"header": models.TransferHeaders, "body": models.NewTransfer},
        answer=models.Transfer,
    ),
)
