"""What the API takes and gives. These validate each request, and the OpenAPI document is made from them."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, field_validator
from pydantic_core import PydanticCustomError

from bot.core.chips import WALLET_CAP
from bot.core.parsing.durations import HOUR
from bot.features.api.commands import LARGEST_PAGE
from bot.features.api.transfers import REMEMBERED_SECONDS
from bot.service.access import LONGEST_REASON

LAST_PAGE = 1_000_000
_SCORE = "What they are ranked by: `balance` and `staked` together, less their net gifts from members."

# The pattern stops short of 2**63, which the database could not hold.
Snowflake = Annotated[
    str,
    Field(
        pattern=r"^([1-9][0-9]{0,17}|[1-8][0-9]{18})$",
        description="A Discord ID. It is a string, because JavaScript would round the number.",
    ),
]


class GuildPath(BaseModel):
    guild: Snowflake


class UserPath(GuildPath):
    user: Snowflake


class PageQuery(BaseModel):
    model_config = ConfigDict(extra="forbid")

    page: int = Field(default=1, ge=1, le=LAST_PAGE, description="A page past the end is empty.")
    per_page: int = Field(default=10, ge=1, le=LARGEST_PAGE)


class TransferHeaders(BaseModel):
    idempotency_key: str = Field(
        alias="Idempotency-Key",
        pattern=r"^[!-~]{1,255}$",
        description="Unique to this transfer on this server, such as a UUID. Send the same one with each "
        f"retry. It is remembered for at least {REMEMBERED_SECONDS // HOUR} hours.",
    )


class NewTransfer(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    amount: int = Field(
        ge=-WALLET_CAP,
        le=WALLET_CAP,
        description="Chips to give, or if negative, to take.",
        examples=[50],
        json_schema_extra={"not": {"const": 0}},
    )
    reason: str = Field(
        default="", max_length=LONGEST_REASON, description="For the admin log.", examples=["Won the quiz"]
    )

    @field_validator("amount", mode="before")
    @classmethod
    def _whole(cls, amount: object) -> object:
        """Accept an amount such as 50.0, which JSON Schema counts as an integer."""
        return int(amount) if isinstance(amount, float) and amount.is_integer() else amount

    @field_validator("amount")
    @classmethod
    def _moves_chips(cls, amount: int) -> int:
        if not amount:
            raise PydanticCustomError("zero", "Input should not be 0")
        return amount


class Transfer(BaseModel):
    action: int = Field(description="The number of the admin action, for `/casino undo`.")
    user_id: Snowflake
    amount: int
    balance: int = Field(description="The wallet just after this transfer.")


class User(BaseModel):
    user_id: Snowflake
    name: str | None = Field(description="Their display name when last seen. Null if they have no wallet.")
    has_wallet: bool = Field(description="If false, `balance` is what they would start with.")
    balance: int = Field(description="The chips that they can spend, or that can be taken.")
    staked: int = Field(description="The chips that they have in live bets and tournament entries.")
    score: int = Field(description=_SCORE)
    rank: int | None = Field(description="Null if they are not on the leaderboard.")


class Leader(BaseModel):
    rank: int = Field(description="Players with equal scores share a rank.")
    user_id: Snowflake
    name: str
    balance: int
    staked: int
    score: int = Field(description=_SCORE)


class Leaderboard(BaseModel):
    page: int
    pages: int
    players: int = Field(description="How many are on all of the pages.")
    entries: list[Leader] = Field(description="Highest `score` first.")


class Error(BaseModel):
    code: str = Field(description="Stable, for a program to act on.")
    message: str = Field(description="A sentence for a person. Its wording may change.")
