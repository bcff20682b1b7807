"""What admins do to one wallet or one channel. Whoever calls these has checked that the caller is one."""

from collections.abc import Collection

from bot.core.actions import Close, Void
from bot.core.amounts import amount_of, parse_amount
from bot.core.chips import WALLET_CAP, Reason, counted
from bot.core.refusal import Refusal
from bot.service.accounts import mint, onlooker_for, player_for
from bot.service.deeds import Done, Journal, begin, done
from bot.service.floor import Floor
from bot.service.reports import Caller, Member, Report
from bot.store.draft import Draft
from bot.store.records import Kind

_REASONS = {Kind.SET: Reason.SET, Kind.GIVE: Reason.GRANT, Kind.TAKE: Reason.TAKE}


class Admin:
    def __init__(self, journal: Journal, floor: Floor) -> None:
        self._journal, self._floor = journal, floor

    async def change_wallet(self, caller: Caller, kind: Kind, member: Member, amount: str) -> Done:
        """Set a wallet, or give to it or take from it."""
        sized = parse_amount(amount, allow_zero=kind is Kind.SET)

        async def decide(draft: Draft) -> Done:
            account = (await player_for(draft, member)).account
            deed = await begin(draft, caller, kind, target=account)
            player = await draft.player(account)
            most = {Kind.SET: WALLET_CAP, Kind.GIVE: WALLET_CAP - player.balance, Kind.TAKE: player.balance}[
                kind
            ]
            chips = amount_of(sized, on_hand=player.balance, most=most)
            if kind is Kind.TAKE and not 0 < chips <= most:
                staked = f", and {player.staked:,} at stake" if player.staked else ""
                raise Refusal(
                    f"That wallet holds {counted(most)}{staked}, "
                    f"so {chips:,} cannot be taken. `all` empties it."
                )
            if chips > most or (kind is Kind.GIVE and chips < 1):
                raise Refusal(
                    f"Grants are at least 1, and take a wallet to {WALLET_CAP:,} at most. "
                    f"Pick another amount."
                )
            change = {Kind.SET: chips - player.balance, Kind.GIVE: chips, Kind.TAKE: -chips}[kind]
            mint(draft, player, change, _REASONS[kind], deed.number)
            return await done(
                draft, draft.put_deed(deed._replace(amount=chips, detail=f"was {player.balance:,}"))
            )

        return await self._journal.submit(caller, decide)

    async def reset(self, caller: Caller, member: Member) -> Done:
        """Void a member's live bets, then set their wallet to the starting chips."""

        async def decide(draft: Draft) -> Done:
            account, chips = (await onlooker_for(draft, member)).account, draft.house.starting_chips
            deed = await begin(draft, caller, Kind.RESET, target=account, amount=chips)
            tables = await void(draft, self._floor, {account})
            player = await draft.player(account)
            mint(draft, player, chips - player.balance, Reason.RESET, deed.number)
            return await done(draft, deed, tables)

        return await self._journal.submit(caller, decide)

    async def set_ban(self, caller: Caller, member: Member, *, banned: bool) -> Done:
        """A ban returns the member's stakes and takes them off every table."""

        async def decide(draft: Draft) -> Done:
            player = await onlooker_for(draft, member)
            if (player.banned_at is not None) == banned:
                raise Refusal(
                    f"That player is {'already' if banned else 'not'} banned, so nothing was changed."
                )
            draft.amend(player, banned_at=int(draft.now) if banned else None)
            deed = await begin(draft, caller, Kind.BAN if banned else Kind.UNBAN, target=player.account)
            return await done(
                draft, deed, await void(draft, self._floor, {player.account}, eject=True) if banned else ()
            )

        return await self._journal.submit(caller, decide)

    async def close(self, caller: Caller) -> Done:
        """Close the tables in the caller's channel, and return every stake."""

        async def decide(draft: Draft) -> Done:
            places = [place for place in draft.tables() if place.channel_id == caller.channel_id]
            if not places:
                raise Refusal("No table is open in this channel. Use `/casino close` where the table is.")
            deed = await begin(draft, caller, Kind.CLOSE, detail=f"<#{caller.channel_id}>")
            tables = [await self._floor.enforce(draft, place, Close()) for place in places]
            return await done(draft, deed, tables)

        return await self._journal.submit(caller, decide)


async def void(
    draft: Draft, floor: Floor, accounts: Collection[int] | None, *, eject: bool = False
) -> list[Report]:
    """Return the stakes of these accounts, or of all, at every table that has any."""
    reports = []
    for place, table in draft.tables().items():
        playing = {seat.account for seat in table.state.seats if seat.wagers or (eject and seat.active)}
        if table.damaged:
            playing = set(await draft.stakes_at(table.id))
        if concerned := playing if accounts is None else playing.intersection(accounts):
            reports.append(await floor.enforce(draft, place, Void(frozenset(concerned), eject)))
    return reports
