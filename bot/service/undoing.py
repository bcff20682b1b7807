"""Reversing an admin action: which one, and what that does to each wallet."""

from collections.abc import Sequence
from functools import partial

from bot.core.chips import HIGHEST_TALLY, WALLET_CAP, Reason
from bot.core.refusal import Refusal
from bot.service.accounts import mint
from bot.service.admin import void
from bot.service.deeds import begin
from bot.service.floor import Floor
from bot.service.reports import Caller, Report
from bot.store import bulk
from bot.store.draft import Draft
from bot.store.records import Deed, Kind, Minted
from bot.store.writer import Writer

UNDOABLE = (Kind.RESET, Kind.SET, Kind.GIVE, Kind.TAKE, Kind.IMPORT)
_ROWS_A_LOOK = 1_000


async def replacement(writer: Writer, caller: Caller, number: int) -> int | None:
    """If later actions have replaced every wallet that this one changed, the latest of them."""

    async def look(after: int, draft: Draft) -> list[Minted]:
        return await draft.stored.minted_by(draft.guild_id, number, after, _ROWS_A_LOOK)

    latest = after = 0
    while rows := await writer.submit(caller.guild_id, None, partial(look, after)):
        if not all(row.replaced_by for row in rows):
            return None
        latest, after = max(latest, *(row.replaced_by or 0 for row in rows)), rows[-1].transfer_id
    return latest or None


async def start(caller: Caller, number: int | None, replaced_by: int | None, draft: Draft) -> Deed:
    """Mark the action as undone, and return the undo, or refuse."""
    stored, guild_id = draft.stored, draft.guild_id
    old = await (stored.latest_deed(guild_id, UNDOABLE) if number is None else stored.deed(guild_id, number))
    if old is None:
        raise Refusal("There is no such action to undo. `/casino audit` lists the latest.")
    if old.kind not in UNDOABLE or (old.undone and not await stored.minted_by(guild_id, old.number, 0, 1)):
        cause = "is undone already" if old.undone else "is not a reset, set, give, take or import"
        raise Refusal(f"Action #{old.number} {cause}. `/casino audit` lists the latest.")
    season = await stored.latest_deed(guild_id, [Kind.SEASON])
    if season and season.number > old.number:
        raise Refusal(
            f"Action #{old.number} was before this season began, "
            f"and a season cannot be undone. Nothing was changed."
        )
    if replaced_by and (later := await stored.deed(guild_id, replaced_by)):
        raise Refusal(
            f"Action #{later.number} ({later.kind}) has since replaced what action #{old.number} changed, "
            f"so nothing is left to reverse. To go back further, undo #{later.number} first."
        )
    draft.put_deed(old._replace(undone=1))
    return await begin(draft, caller, Kind.UNDO, target=old.target, amount=old.number, detail=old.kind)


async def reverse(
    draft: Draft, floor: Floor, undo: Deed, rows: Sequence[Minted]
) -> tuple[Deed, list[Report]]:
    """Reverse some of an action's transfers. Returns the undo with its counts, and the tables it voided."""
    gains = {row.account: row.gain for row in rows if not row.replaced_by}
    await draft.load(list(gains))
    players = (await draft.players(gains)).values()
    parked = {
        player.account for player in players if player.staked and player.balance < gains[player.account]
    }
    tables = await void(draft, floor, parked) if parked else []
    short = capped = 0
    for account, gain in gains.items():
        player = await draft.player(account)
        room = max(0, WALLET_CAP - player.balance)
        # Nobody is behind an erased account to give chips back to.
        change = max(-player.balance, min(-gain, room)) if player.user_id else 0
        mint(draft, player, change, Reason.UNDO, undo.number)
        short += max(0, gain + change)
        capped += max(0, -gain - room) if player.user_id else 0
    draft.run(*bulk.note_spared(draft.guild_id, undo.amount, rows))
    undo = undo._replace(
        short=min(undo.short + short, HIGHEST_TALLY),
        capped=min(undo.capped + capped, HIGHEST_TALLY),
        spared=undo.spared + len(rows) - len(gains),
    )
    return undo, tables


async def earlier_import(number: int, draft: Draft) -> int | None:
    """The import before this action, if it stands and no reset of everyone came between."""
    kinds = Kind.IMPORT, Kind.RESET, Kind.SEASON
    earlier = await draft.stored.latest_bulk_deed(draft.guild_id, kinds, before=number)
    return earlier.number if earlier and earlier.kind == Kind.IMPORT else None
