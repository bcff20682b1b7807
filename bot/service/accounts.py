"""Opening wallets and minting chips, for any action that needs to."""

from dataclasses import replace

from bot.core.chips import MINT, Reason, Transfer
from bot.service.reports import Member
from bot.store.draft import Draft
from bot.store.records import Player


async def player_for(draft: Draft, member: Member) -> Player:
    """The member's account, opened with the starting chips if they are new."""
    player = await draft.find_player(member.user_id)
    if player is None:
        player = draft.name_player(Player(draft.next_number(), member.user_id, member.name))
        return mint(draft, player, draft.house.starting_chips, Reason.WELCOME)
    return player if player.name == member.name else draft.name_player(replace(player, name=member.name))


async def player_or_stand_in(draft: Draft, member: Member) -> Player:
    """The member's account, or what it would be if it were opened. Stores nothing."""
    player = await draft.find_player(member.user_id)
    return replace(player, name=member.name) if player else Player(0, *member, draft.house.starting_chips)


def mint(draft: Draft, player: Player, change: int, reason: Reason) -> Player:
    """Give a player new chips, or with a negative change, melt some of theirs."""
    if not change:
        return player
    source, target = (MINT, player.account) if change > 0 else (player.account, MINT)
    return draft.post(Transfer(source, target, abs(change), player.account, reason), player)


def staked_by(draft: Draft, account: int) -> int:
    """The player's chips on all of this server's tables."""
    return sum(seat.staked for table in draft.tables().values() if (seat := table.state.seat_of(account)))
